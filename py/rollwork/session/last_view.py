"""What a tab has in view, recorded so that a reload brings back the same."""

from collections.abc import Collection, Mapping

from rollwork.session.input import SLOW_LENGTH
from rollwork.session.recent import Entry, Recent
from rollwork.session.storage import Records


class LastView:
    def __init__(self, own: Records, recent: Recent) -> None:
        """`own` are the records of this tab alone."""
        self._own, self._recent = own, recent
        self._written: dict[str, Mapping[str, str]] = {}

    def read(self, name: str) -> dict[str, str]:
        return self._own.read(name)

    def write(self, name: str, fields: Mapping[str, str], entry: Entry | None = None) -> bool:
        """Gives whether it is new. An entry's text is copied: another tab may go on editing it."""
        if entry:
            is_copied = len(entry.text) < SLOW_LENGTH and not self._recent.was_deleted(entry)
            fields = {**fields, "entry": entry.id, **({"text": entry.text} if is_copied else {})}
        if self._written.get(name) == fields:
            return False
        self._written[name] = fields
        if not self._own.write(name, fields):
            self._own.remove(name)
        return True

    def text_of(self, record: Mapping[str, str]) -> str | None:
        entry = self._recent.get(record.get("entry", ""))
        return record.get("text", entry.text if entry else None)

    def forget(self, texts: Collection[str]) -> None:
        """What the user deletes from Recent must not come back with a reload."""
        for name in self._own.names():
            record = self._own.read(name)
            if "entry" in record and record.pop("text", None) in texts:
                self._own.write(name, record)
