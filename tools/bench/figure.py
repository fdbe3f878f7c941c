from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_missed(self) -> bool:
        most = self.value if self.at_most is None else self.at_most
        return not (self.at_least or 0) <= self.value <= most

    def __str__(self) -> str:
        target = f"at most {self.at_most:g}" if self.at_most is not None else ""
        target = f"at least {self.at_least:g}" if self.at_least else target
        verdict = "MISSED" if self.is_missed else "ok" if target else ""
        return f"{self.name:66}{self.value:9.2f} {self.unit:5}{target:14}{verdict}".rstrip()
