"""How the text of one box gets into Recent, so that no edit loses what the user brought.

Text that *arrives*, by a paste or from a file, gets an entry that never changes. What is then typed
goes into a *draft*: another entry, which each further key updates.
"""

from rollwork.reading.changes import differing_stretch
from rollwork.session.recent import Entry, Kind, Recent

# These count characters other than white space, so indenting is never a paste or a loss.
_LONGEST_KEYSTROKE = {"input": 2, "output": 2, "code": 20, "file": 20}
"""More than this at once is a paste. Names are pasted in code too often to keep each version."""
_ALWAYS_A_CORRECTION = 3
_NEVER_A_CORRECTION = 80
_FIRST_KEY = 2


def replaces_most(old: str, new: str) -> bool:
    """As a paste does over a selection that just misses the end."""
    removed, added = _removed_and_added(old, new)
    return removed > len(_squeezed(old)) // 2 and added > 2


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _removed_and_added(old: str, new: str) -> tuple[int, int]:
    _, removed, added = differing_stretch(_squeezed(old), _squeezed(new))
    return len(removed), len(added)


def _is_more_than_a_correction(old: str, new: str) -> bool:
    removed, _ = _removed_and_added(old, new)
    most = min(len(_squeezed(old)) // 3, _NEVER_A_CORRECTION)
    return not new.strip() or removed > max(most, _ALWAYS_A_CORRECTION)


class EditRun:
    def __init__(self, recent: Recent, kind: Kind) -> None:
        self._recent = recent
        self._kind = kind
        self.entry: Entry | None = None
        """The entry that the box shows."""
        self._written: set[str] = set()
        self._is_draft = False
        self._before_deleting: Entry | None = None
        """The draft when it was last added to. None once that is safe in an entry of its own."""
        recent.in_view.append(lambda: self.entry)

    def end(self) -> None:
        """The entry stays as it is now, and the next edit begins another."""
        if self.entry:
            self.entry = self._recent.rescue(self.entry)
        self._is_draft, self._before_deleting = False, None

    def show(self, entry: Entry | None) -> None:
        """The box now shows a kept entry, or text that is not the user's."""
        self.end()
        self.entry = entry

    def begin(self, text: str, problem: str, detail: str) -> None:
        """Text has arrived."""
        self.show(None)
        if text.strip():
            entry = self._recent.new_entry(self._kind, text, problem, detail)
            twin = self._recent.twin_of(entry)
            # Text that is kept already only moves up. Another tab's entry is not even moved: that
            # tab may yet edit it.
            self._write(entry._replace(id=twin.id) if twin and twin.id in self._written else entry)

    def edit(self, text: str, problem: str, detail: str) -> None:
        """Put text in the draft, in place of what was there."""
        if not text.strip():
            self.show(None)
            return
        if not self._is_draft:
            self.show(None)
        id = self.entry.id if self.entry else ""
        self._write(self._recent.new_entry(self._kind, text, problem, detail, id))
        self._is_draft, self._before_deleting = True, self.entry

    def type(self, was: str, text: str, problem: str, detail: str) -> None:
        """Any change that is made in the box itself: a key, a cut, or a paste into the text."""
        _, added = _removed_and_added(was, text)
        if added > _LONGEST_KEYSTROKE[self._kind]:
            self.begin(text, problem, detail)
            return
        if len(_squeezed(was)) > _NEVER_A_CORRECTION and len(_squeezed(text)) <= _FIRST_KEY:
            self.end()  # All of it was selected. A draft made by deleting alone has no other copy.
        whole = self._before_deleting
        if whole and _is_more_than_a_correction(whole.text, text):
            self._recent.keep(whole._replace(id=f"{whole.id}-{whole.time}"))
            whole = None
        if not text.strip() and self._is_draft and self.entry:
            # The draft holds only the last scrap of a text that is kept whole.
            self._recent.discard(self.entry)
            self.entry = None
        self.edit(text, problem, detail)
        if not added:
            self._before_deleting = whole

    def _write(self, entry: Entry) -> None:
        self.entry = entry
        self._written.add(entry.id)
        self._recent.keep(entry)
