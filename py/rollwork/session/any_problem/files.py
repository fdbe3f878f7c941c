"""The files of one problem: the collection's, and over them those that the user has brought."""

import io
import zipfile
from collections.abc import Mapping

from rollwork.sentences import tr
from rollwork.session.edit_run import EditRun
from rollwork.session.problem_ids import OWN
from rollwork.session.recent import Entry
from rollwork.session.session import Session
from rollwork.tasks.files import TESTLIB, in_natural_order
from rollwork.tasks.programs import includes_testlib

_MARK = "="
"""In front of a kept text, so that a file's removal can be kept too: as the mark alone."""


class ProblemFiles:
    """Each version of a brought file is an entry of Recent, and the newest counts."""

    def __init__(self, session: Session, id: str) -> None:
        self._session, self._recent, self.id = session, session.recent, id
        self.listed: Mapping[str, str] = {}
        """What the site's collection has."""
        self.is_looked_up = id.startswith(OWN)
        self.testlib = ""
        """The site's, once it is needed."""
        self._brought = {entry.detail: entry.text[1:] for entry in reversed(self._entries())}
        self._runs: dict[str, EditRun] = {}

    @property
    def texts(self) -> dict[str, str]:
        every = {**self.listed, **self._brought}
        names = sorted(every, key=in_natural_order)
        return {name: every[name] for name in names if self._brought.get(name) != ""}

    @property
    def with_testlib(self) -> dict[str, str]:
        is_added = self.testlib and self.lacks_testlib
        return {TESTLIB: self.testlib, **self.texts} if is_added else self.texts

    @property
    def lacks_testlib(self) -> bool:
        texts = self.texts
        return TESTLIB not in texts and any(map(includes_testlib, texts.values()))

    @property
    def is_changed(self) -> bool:
        return self.texts != self.listed

    @property
    def versions(self) -> list[Entry]:
        """The newest first."""
        return [entry for entry in self._entries() if entry.text != _MARK]

    def edit(self, name: str, text: str) -> None:
        """With no text, the problem no longer has that file."""
        was, self._brought[name] = self._brought.get(name, ""), text
        if name not in self._runs:
            self._runs[name] = EditRun(self._recent, "file")
        self._runs[name].type(_MARK + was, _MARK + text, self.id, name)

    def rename(self, name: str, new_name: str) -> None:
        if (text := self.texts.get(name)) and name != new_name:
            self.take({name: "", new_name: text})

    def take(self, texts: Mapping[str, str]) -> None:
        """A folder may hold megabytes of tests, so nothing older is dropped to make room."""
        is_all_stored = True
        for name, text in sorted(texts.items(), key=lambda file: len(file[1])):
            self._brought[name] = text
            if name in self._runs:
                self._runs[name].end()
            entry = self._recent.new_entry("file", _MARK + text, self.id, name)
            # Text that is kept already only moves up.
            entry = entry._replace(id=(self._recent.twin_of(entry) or entry).id)
            is_all_stored &= self._recent.try_to_keep(entry)
        self._recent.has_grown = True
        if not is_all_stored:
            self._session.notices.say(
                tr("This browser’s storage is blocked or full, so a reload would lose some files.")
            )

    def restore(self, entry_id: str) -> str | None:
        """Gives the file's name."""
        if not (entry := self._recent.get(entry_id)):
            return None
        self.take({entry.detail: entry.text[1:]})
        return entry.detail

    def as_zip(self) -> bytes:
        """The command line knows a Baekjoon problem by the two folders that it lies in."""
        folder, buffer = self.id.replace("boj-", "boj/", 1), io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, text in self.with_testlib.items():
                entry = zipfile.ZipInfo(f"{folder}/{name}")
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, text.encode(errors="replace"), zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    def _entries(self) -> list[Entry]:
        return [entry for entry in self._recent.newest_first("file") if entry.problem == self.id]
