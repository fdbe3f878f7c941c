"""Sessions as a browser's tabs hold them, with no browser."""

from itertools import count

from rollwork.session.address import Address, new_visit
from rollwork.session.hand import Hand
from rollwork.session.session import Session
from rollwork.session.storage import MemoryStore

_clock = count(1_800_000_000)


class SmallStore(MemoryStore):
    room = 10**9

    def set(self, name, value):
        others = sum(len(other) for key, other in self.items() if key != name)
        return others + len(value) <= self.room and super().set(name, value)


class Tab:
    def __init__(self, store=None, fragment="", path="/rollwork/"):
        self.store = SmallStore() if store is None else store
        self._own, self._path = MemoryStore(), path
        self._start(fragment)

    def _start(self, fragment):
        self.session = Session(self.store, self._own, self._path, lambda: next(_clock))
        self.address, self.hand = Address(self.session), Hand(self.session)
        self.player = self.session.player
        self.visit = new_visit()
        self.address.arrive(self.visit, fragment)

    def reload(self, warned=True):
        """A tab that the browser has put to sleep is closed with no warning."""
        if warned:
            self.session.leave()
        self._start(self.address.current()[1])
        return self

    def go(self, fragment):
        self.address.arrive(new_visit(), fragment)

    def type(self, keys):
        """At the end of the text, and then a pause. `\\b` is a backspace."""
        for key in keys:
            text = self.text[:-1] if key == "\b" else self.text + key
            self.session.type(text, len(text))
        self.session.input.settle()

    def edit(self, text):
        """In the box, as by a paste at the caret or by deleting a selection."""
        self.session.type(text, len(text))
        self.session.input.settle()

    @property
    def text(self):
        return self.session.input.text

    @property
    def recent(self):
        return [entry.text for entry in self.session.recent.newest_first("input")]

    @property
    def said(self):
        return [notice.text for notice in self.session.notices.shown]
