"""How far the user has got with each problem: whether it has passed, and what it has failed on."""

from collections.abc import Callable

from rollwork.session.storage import Records

_PASSED, _KEPT = "passed:", "kept:"


class Progress:
    """Each problem has records of its own. What the store refuses lasts for the visit."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._known: dict[str, dict[str, str]] = {}
        self._unstored: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        """Take in what other tabs have done."""
        names = (name for name in self._records.names() if name.startswith((_PASSED, _KEPT)))
        unstored = {name: self._known[name] for name in self._unstored}
        self._known = {name: self._records.read(name) for name in names} | unstored

    @property
    def is_empty(self) -> bool:
        return not self._known

    @property
    def passed(self) -> set[str]:
        return {name.removeprefix(_PASSED) for name in self._known if name.startswith(_PASSED)}

    def tick(self, problem: str) -> None:
        self._write(_PASSED + problem, {})

    def kept(self, problem: str) -> dict[str, str]:
        return self._known.get(_KEPT + problem, {})

    def keep(self, problem: str, fields: dict[str, str]) -> None:
        self._write(_KEPT + problem, fields)

    def delete(self) -> Callable[[], None]:
        """Gives the way to put it all back."""
        known, self._known, self._unstored = self._known, {}, set()
        for name in known:
            self._records.remove(name)

        def put_back() -> None:
            for name, fields in known.items():
                self._write(name, fields)

        return put_back

    def _write(self, name: str, fields: dict[str, str]) -> None:
        self._known[name] = fields
        is_stored = self._records.write(name, fields)
        (self._unstored.discard if is_stored else self._unstored.add)(name)
