"""JSON records in the browser's storage. Their format is in docs/links-and-drafts.md."""

import json
from collections.abc import Iterable, Mapping
from typing import Protocol


class Store(Protocol):
    def names(self) -> Iterable[str]: ...

    def get(self, name: str, /) -> str | None: ...

    def set(self, name: str, value: str, /) -> bool:
        """Whether it was stored."""

    def remove(self, name: str, /) -> None: ...


class MemoryStore(dict[str, str]):
    """For a page that is to store nothing."""

    def names(self) -> Iterable[str]:
        return list(self)

    def set(self, name: str, value: str) -> bool:
        self[name] = value
        return True

    def remove(self, name: str) -> None:
        self.pop(name, None)


class Records:
    """The records of one site, in one version of the format. Every field is text."""

    def __init__(self, store: Store, path: str, version: int) -> None:
        self._store = store
        self._version = version
        # Projects on GitHub Pages share an origin, and so they share one store.
        self._prefix = f"rollwork:{path.rpartition('/')[0]}/:"

    def names(self) -> list[str]:
        ours = (name for name in self._store.names() if name.startswith(self._prefix))
        return sorted(name.removeprefix(self._prefix) for name in ours)

    def read(self, name: str) -> dict[str, str]:
        """Empty if there is none, or it is damaged or of another version."""
        try:
            record = json.loads(self._store.get(self._prefix + name) or "")
        except (ValueError, RecursionError):
            return {}
        if not isinstance(record, dict) or record.get("version") != self._version:
            return {}
        return {field: value for field, value in record.items() if isinstance(value, str)}

    def write(self, name: str, fields: Mapping[str, str]) -> bool:
        record = json.dumps({"version": self._version, **fields})
        return self._store.set(self._prefix + name, record)

    def remove(self, name: str) -> None:
        self._store.remove(self._prefix + name)
