"""Recent: the texts that the user has brought or made.

Each entry is a record of its own, which only the run of edits that began it ever writes. So no
text is overwritten by other text, however many tabs are open.
"""

from collections.abc import Callable
from random import getrandbits
from typing import Literal, NamedTuple

from rollwork.reading.changes import differing_stretch
from rollwork.sentences import tr, trn
from rollwork.session.notices import Notices
from rollwork.session.storage import Records

VERSION = 2

Kind = Literal["input", "code", "output"]

_PREFIX = "recent:"
_LONGEST_TO_MAKE_ROOM_FOR = 2_000_000
"""Browsers store about five million characters. One huge input must not cost all the rest."""


class Entry(NamedTuple):
    id: str
    kind: str
    text: str
    problem: str
    """The id of the problem that it was last taken to be for, if any."""
    detail: str
    """For an input, the picker's value; for code, its language; for an output, its input."""
    time: int
    """Milliseconds since 1970."""


class Recent:
    def __init__(self, records: Records, notices: Notices, clock: Callable[[], float]) -> None:
        self._records = records
        self._notices = notices
        self._clock = clock
        self._entries: dict[str, Entry] = {}
        self.changes = 0
        self.runs: list[EditRun] = []
        self._unstored: set[str] = set()
        """What the store refused stays in memory, so that it lasts for the visit at least."""
        self.refresh()

    def refresh(self) -> None:
        """Take in what other tabs have done."""
        self.changes += 1
        self._entries = {id: self._entries[id] for id in self._unstored}
        for name in self._records.names():
            id = name.removeprefix(_PREFIX)
            if id != name and id not in self._unstored:
                record = self._records.read(name)
                fields = [record.get(field, "") for field in ("kind", "text", "problem", "detail")]
                if record.get("text") and record.get("time", "").isdecimal():
                    self._entries[id] = Entry._make([id, *fields, int(record["time"][:18])])

    def get(self, id: str) -> Entry | None:
        return self._entries.get(id)

    def everything(self) -> list[Entry]:
        return list(self._entries.values())

    def newest_first(self, kind: Kind) -> list[Entry]:
        """Of entries that are alike, only the newest."""
        distinct: dict[object, Entry] = {}
        for entry in sorted(self._entries.values(), key=lambda entry: -entry.time):
            if entry.kind == kind:
                distinct.setdefault(_likeness(entry), entry)
        return list(distinct.values())

    def new_entry(self, kind: Kind, text: str, problem: str, detail: str, id: str = "") -> Entry:
        latest = max((entry.time for entry in self._entries.values()), default=0)
        time = max(int(self._clock() * 1000), latest + 1)
        return Entry(id or f"{getrandbits(48):012x}", kind, text, problem, detail, time)

    def twin_of(self, entry: Entry) -> Entry | None:
        return next((e for e in self._entries.values() if _likeness(e) == _likeness(entry)), None)

    def keep(self, entry: Entry) -> None:
        was_unstored = entry.id in self._unstored
        if not (self.try_to_keep(entry) or was_unstored or self._make_room_for(entry)):
            self._notices.say(
                tr("This browser’s storage is blocked or full, so a reload would lose this text.")
            )

    def try_to_keep(self, entry: Entry) -> bool:
        """Gives whether it was stored. Nothing is dropped to make room."""
        self.changes += 1
        self._entries[entry.id] = entry
        is_stored = self._write(entry)
        (self._unstored.discard if is_stored else self._unstored.add)(entry.id)
        return is_stored

    def delete(self, *entries: Entry) -> None:
        self.changes += 1
        doomed = set(map(_likeness, entries))
        for entry in [each for each in self._entries.values() if _likeness(each) in doomed]:
            self._records.remove(_PREFIX + entry.id)
            self._unstored.discard(entry.id)
            del self._entries[entry.id]

    def _write(self, entry: Entry) -> bool:
        fields = {name: str(value) for name, value in entry._asdict().items() if name != "id"}
        return self._records.write(_PREFIX + entry.id, fields)

    def _make_room_for(self, entry: Entry) -> bool:
        """The oldest go first, but none in view. If that is not enough, they are all put back."""
        if len(entry.text) > _LONGEST_TO_MAKE_ROOM_FOR:
            return False
        spared = self._unstored | {run.entry.id for run in self.runs if run.entry}
        stored = [each for each in self._entries.values() if each.id not in spared]
        stored.sort(key=lambda each: each.time)
        for count, oldest in enumerate(stored, 1):
            self._records.remove(_PREFIX + oldest.id)
            if self.try_to_keep(entry):
                for gone in stored[:count]:
                    del self._entries[gone.id]
                self._notices.say(
                    trn(
                        "Storage was full, so the oldest entry of Recent was dropped.",
                        "Storage was full, so the {count} oldest entries of Recent were dropped.",
                        count,
                    )
                )
                return True
        for each in stored:
            self.try_to_keep(each)
        return False


def _likeness(entry: Entry) -> object:
    return entry.text if entry.kind == "input" else entry[1:-1]


def replaces_most(old: str, new: str) -> bool:
    """As a paste does over a selection that just misses the end."""
    _, removed, _ = differing_stretch(old, new)
    return len(removed) > max(1, len(old) // 2)


class EditRun:
    """One text box's way into Recent: a run of edits updates the entry that it began."""

    def __init__(self, recent: Recent, kind: Kind) -> None:
        self._recent = recent
        self._kind = kind
        self.entry: Entry | None = None
        """The entry that the box shows."""
        self._begun: set[str] = set()
        self._is_ours = False
        self._before_deleting: Entry | None = None
        recent.runs.append(self)

    def show(self, entry: Entry | None) -> None:
        """End the run: the box now shows a kept entry, or text that is not the user's."""
        left, now = self.entry, self.entry and self._recent.get(self.entry.id)
        if left and now and now.text != left.text and not self._recent.twin_of(left):
            # Another tab has gone on editing what stood here.
            self._recent.keep(left._replace(id=f"{left.id}-{left.time}"))
        self.entry, self._is_ours, self._before_deleting = entry, False, None

    def begin(self, text: str, problem: str, detail: str) -> None:
        """Other text has taken the place of what was there."""
        self.show(None)
        if text.strip():
            self.entry = self._recent.new_entry(self._kind, text, problem, detail)
            twin = self._recent.twin_of(self.entry)
            self._is_ours = twin is None
            # Text that is kept already only moves up, and its entry is not this run's to change.
            # Another tab's entry is not even moved: that tab may yet edit it.
            if twin and twin.id in self._begun:
                self.entry = self.entry._replace(id=twin.id)
            self._begun.add(self.entry.id)
            self._recent.keep(self.entry)

    def edit(self, text: str, problem: str, detail: str) -> None:
        if not (self._is_ours and self.entry) or replaces_most(self.entry.text, text):
            self.begin(text, problem, detail)
        elif not text.strip():
            # Text that was rubbed out key by key is kept whole, as it is when it is cleared.
            whole, self.entry = self._before_deleting or self.entry, None
            self._recent.keep(whole)
            self.show(None)
        else:
            is_deleting = len(text) < len(self.entry.text)
            self._before_deleting = (self._before_deleting or self.entry) if is_deleting else None
            self.entry = self._recent.new_entry(self._kind, text, problem, detail, self.entry.id)
            self._recent.keep(self.entry)
