"""Recent: the texts that the user has brought or made.

Each entry is a record of its own, which only the `EditRun` that began it ever changes. So no text
is overwritten by other text, however many tabs are open.
"""

from collections.abc import Callable
from random import getrandbits
from typing import Literal, NamedTuple

from rollwork.sentences import tr, trn
from rollwork.session.notices import Notices
from rollwork.session.storage import Records

VERSION = 2

Kind = Literal["input", "code", "output", "file"]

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
    """For an input, the picker's value; for code, its language; for an output, its input;
    for a problem's file, its name."""
    time: int
    """Milliseconds since 1970."""


class Recent:
    def __init__(self, records: Records, notices: Notices, clock: Callable[[], float]) -> None:
        self._records = records
        self._notices = notices
        self._clock = clock
        self._entries: dict[str, Entry] = {}
        self.changes = 0
        self.in_view: list[Callable[[], Entry | None]] = []
        """For each text box, the entry that it shows."""
        self.has_grown = False
        """Whether anything has been kept in this visit."""
        self._deleted: set[str] = set()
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
        self.has_grown = True
        was_unstored = entry.id in self._unstored
        if not (self.try_to_keep(entry) or was_unstored or self._make_room_for(entry)):
            self._notices.say(
                tr("This browser’s storage is blocked or full, so a reload would lose this text.")
            )

    def try_to_keep(self, entry: Entry) -> bool:
        """Gives whether it was stored. Nothing is dropped to make room."""
        self.changes += 1
        self._entries[entry.id] = entry
        self._deleted.discard(entry.id)
        is_stored = self._write(entry)
        (self._unstored.discard if is_stored else self._unstored.add)(entry.id)
        return is_stored

    def rescue(self, entry: Entry) -> Entry:
        """An entry with this text, even if another tab has since edited or dropped this one."""
        now = self.get(entry.id)
        if self.was_deleted(entry) or (now and now.text == entry.text):
            return entry
        if twin := self.twin_of(entry):
            return twin
        self.keep(copy := entry._replace(id=f"{entry.id}-{entry.time}"))
        return copy

    def delete(self, *entries: Entry) -> None:
        """With all that are like them, which the menus do not show."""
        doomed = set(map(_likeness, entries))
        for entry in [each for each in self._entries.values() if _likeness(each) in doomed]:
            self.discard(entry)

    def discard(self, entry: Entry) -> None:
        self.changes += 1
        self._records.remove(_PREFIX + entry.id)
        self._unstored.discard(entry.id)
        self._entries.pop(entry.id, None)
        self._deleted.add(entry.id)

    def was_deleted(self, entry: Entry) -> bool:
        """In this tab."""
        return entry.id in self._deleted

    def _write(self, entry: Entry) -> bool:
        fields = {name: str(value) for name, value in entry._asdict().items() if name != "id"}
        return self._records.write(_PREFIX + entry.id, fields)

    def _make_room_for(self, entry: Entry) -> bool:
        """The oldest go first, but none in view. If that is not enough, they are all put back."""
        if len(entry.text) > _LONGEST_TO_MAKE_ROOM_FOR:
            return False
        spared = self._unstored | {each.id for get in self.in_view if (each := get())}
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
