"""Finding a problem by its number, title or address."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from heapq import nsmallest
from typing import Any, Literal, NamedTuple

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.mentions import mentioned
from rollwork.sentences import Sentence, translated
from rollwork.session.problem_ids import name_of

MOST_SHOWN = 30

_ON_BAEKJOON = re.compile(
    r"(?:acmicpc\.net/(?:problem|submit)|boj\.kr|noj\.am|icpc\.me|testcase\.ac/problems(?:/boj)?)"
    r"/(\d{1,9})\b"
)
_BAEKJOON = re.compile(r"baekjoon|백준|\bboj")
_FILLER = re.compile(r"(?<=\d)번(?:\s*문제)?")
_WORD = re.compile(r"\d+|[^\W\d_]+|[+*=!?<>^%]")


class Found(NamedTuple):
    id: str
    name: Sentence
    kind: Literal["built-in", "ready", "needs-files", "missing"]


class Search:
    def __init__(self, index: Iterable[Sequence[Any]] = ()) -> None:
        """`index` is as `tasks.packed` describes it."""
        self._rows = list(index)
        # A word is looked for in one text, where a space marks the start of each part of the id.
        self._keys = [
            f" {id.replace('-', ' ')} |{_squeezed(title)}" for id, title, *_ in self._rows
        ]

    def find(self, query: str) -> list[Found]:
        """The built-in problems first, then the closest."""
        query = query.strip()[:400]
        number = _ON_BAEKJOON.search(query)
        if "://" in query and not number:
            at = [row for row in self._rows if row[3] and row[3].rstrip("/") == query.rstrip("/")]
            return [*_built_in(query, []), *map(_found, at[:MOST_SHOWN])]
        words = ["boj", number[1]] if number else _words(query)
        places = self._matching(words) if words else []
        found = [*_built_in(query, words), *(_found(self._rows[at]) for at in places)]
        rest = [word for word in words if word != "boj"]
        if len(rest) == 1 and rest[0].isascii() and rest[0].isdecimal() and len(rest[0]) < 10:
            id = f"boj-{int(rest[0])}"
            if number:
                found = [each for each in found if each.id == id or each.kind == "built-in"]
            if len(rest[0]) > 3 and all(each.id != id for each in found):
                found.append(Found(id, name_of(id), "missing"))
        return found

    def _matching(self, words: list[str]) -> list[int]:
        keys = self._keys
        places: Iterable[int] = range(len(keys))
        for word in words:
            places = [at for at in places if word in keys[at]]
        rest = [word for word in words if word != "boj"] or words
        title, whole, start = "|" + "".join(rest), [f" {word} " for word in rest], f" {rest[0]}"

        def distance(at: int) -> int:
            key = keys[at]
            if whole[0] in key and all(word in key for word in whole):
                return 0
            return 1 if key.endswith(title) else 2 if start in key or title in key else 3

        return nsmallest(MOST_SHOWN, places, key=distance)


def _built_in(query: str, words: list[str]) -> list[Found]:
    named, found = mentioned(query), []
    for problem in PROBLEMS.values():
        matching = []
        for listing in problem.listing, *problem.twins:
            own = problem.id if listing is problem.listing else ""
            names = own, listing.name, translated(listing.name), *listing.other_titles
            has = _words(" ".join(names))
            # A number must begin one, or any digit would bring up half of them.
            if words and all(
                any(each.startswith(word) for each in has)
                if word.isdecimal()
                else word in "".join(has)
                for word in words
            ):
                matching.append(listing)
        if matching or problem in named:
            found.append(Found(problem.id, [*matching, problem.listing][0].name, "built-in"))
    return sorted(found, key=lambda each: PROBLEMS[each.id] not in named)


def _found(row: Sequence[Any]) -> Found:
    id, title, is_checkable, _ = row
    return Found(id, name_of(id, title), "ready" if is_checkable else "needs-files")


def _words(text: str) -> list[str]:
    return _WORD.findall(_FILLER.sub(" ", _BAEKJOON.sub(" boj ", _plain(text))))


def _squeezed(title: str) -> str:
    return _plain(title).replace(" ", "")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
