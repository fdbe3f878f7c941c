"""The list of published programs: where each one is, never its code."""

import json
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from rollwork.languages.base import LanguageId
from rollwork.languages.catalogue import LANGUAGES, by_suffix

LIST = Path(__file__).with_name("programs.jsonl")

Half = Literal["tuning", "held-out"]
HALVES: tuple[Half, Half] = "tuning", "held-out"


class Program(NamedTuple):
    repository: str
    """On GitHub, as owner/name."""
    commit: str
    path: str
    problem: str
    half: Half
    use: Literal["slips", "bug", "verdict"]
    """Slips are planted in it, it has a bug of its own, or it serves only to compare verdicts."""
    bug: str = ""
    """Model-labelled, as are its lines."""
    lines: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        place = f"{self.repository}/{self.commit}/{self.path}"
        return f"{self.problem}-{self.language}-{sha256(place.encode()).hexdigest()[:6]}"

    @property
    def language(self) -> LanguageId:
        language = by_suffix(PurePosixPath(self.path).name)
        if not language:
            raise ValueError(f"{self.path} is in none of Rollwork's languages")
        return language.id

    def file(self, stem: str = "solution") -> str:
        """Where it is kept in its half's folder."""
        return f"{self.id}/{stem}{LANGUAGES[self.language].suffixes[0]}"


def half_of(repository: str) -> Half:
    """By repository, as one author's programs, and a program's versions, resemble each other."""
    return HALVES[sha256(repository.lower().encode()).digest()[0] % 2]


def listed(path: Path = LIST) -> list[Program]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [Program(**{**row, "lines": tuple(row.get("lines", ()))}) for row in rows]
