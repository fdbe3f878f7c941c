"""Drafts of input and of code. The format is described in docs/links-and-drafts.md."""

import json
from typing import Protocol

VERSION = 1

UNREAD = "unread"
"""The draft of text that was not read as any problem."""


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> bool:
        """Whether it was stored."""


class Drafts:
    """What the store refuses is kept in memory, so that it lasts for the visit at least."""

    def __init__(self, store: Store, path: str) -> None:
        self._store = store
        # Projects on GitHub Pages share an origin, and so they share one store.
        self._prefix = f"rollwork:{path.rpartition('/')[0]}/:"
        self._unstored: dict[str, dict[str, str]] = {}

    def input(self, name: str) -> str | None:
        return self._read(f"input:{name}").get("text")

    def save_input(self, name: str, text: str, *, is_supplied: bool = False) -> bool:
        """Supplied text, such as an example, is not worth setting aside in its turn."""
        key = f"input:{name}"
        if key not in self._unstored and self.input(name) == text:
            return True
        return self._write(key, text=text, source="page" if is_supplied else "user")

    def set_aside(self, problem: str) -> str | None:
        """Keep a problem's draft, if it is the user's own, before other text takes its place."""
        record = self._read(f"input:{problem}")
        if record.get("source") == "page" or not record.get("text"):
            return None
        self._write(f"earlier:{problem}", text=record["text"])
        return record["text"]

    def earlier(self, problem: str) -> str | None:
        return self._read(f"earlier:{problem}").get("text")

    def code(self, problem: str) -> str | None:
        return self._read(f"code:{problem}").get("text")

    def save_code(self, problem: str, text: str) -> bool:
        return self._write(f"code:{problem}", text=text)

    def last(self) -> tuple[str | None, str]:
        """The name of the draft that was last on the page, and the choice of problem."""
        record = self._read("last")
        return record.get("draft"), record.get("problem", "auto")

    def save_last(self, name: str, choice: str) -> bool:
        return self._write("last", draft=name, problem=choice)

    def _read(self, key: str) -> dict[str, str]:
        if key in self._unstored:
            return self._unstored[key]
        try:
            record = json.loads(self._store.get(self._prefix + key) or "")
        except (ValueError, RecursionError):
            return {}
        if not isinstance(record, dict) or record.get("version") != VERSION:
            return {}
        return {name: value for name, value in record.items() if isinstance(value, str)}

    def _write(self, key: str, **fields: str) -> bool:
        record = json.dumps({"version": VERSION, **fields})
        if self._store.set(self._prefix + key, record):
            self._unstored.pop(key, None)
            return True
        self._unstored[key] = fields
        return False
