"""Telling a solution's answer from the prompts and debug prints around it.

A line's *shape* is its text with the numbers, moves, spacing and case taken out. A line of no
answer's shape is a print. Among lines of the right shape only their place can tell, and a *place*
is a rule for that. No rule looks at which values are expected, so none can hide a wrong answer.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from rollwork.checking.verdicts import trimmed

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_MOVES = re.compile(r"(?: [NSEW]\b)+")
_ZEROS = str.maketrans("123456789", "0" * 9)
"""Lines that differ only in their digits are then alike, and each kind is looked at once."""
_WORD_START = re.compile(r"(?<![\w.-])(?=[\w#-])")
_LONGEST_ANSWER_LINE = 2_000
_LONGEST_ENDING = 60
_MOST_COMPARED = 20


PlaceName = Literal[
    "anywhere", "after text", "end", "start", "last of each", "first of each", "end of line"
]


def _one_of_each_group(found: int, wanted: int, *, last: bool) -> slice:
    size = found // wanted if wanted and found % wanted == 0 else 1
    return slice(size - 1 if last else 0, None, size)


PICKS: dict[PlaceName, Callable[[int, int], slice]] = {
    "end": lambda found, wanted: slice(found - wanted, None),
    "start": lambda found, wanted: slice(wanted),
    "last of each": partial(_one_of_each_group, last=True),
    "first of each": partial(_one_of_each_group, last=False),
    "end of line": lambda found, wanted: slice(found - wanted, None),
}
"""The places that set aside lines of the answer's own shape. Each picks the answer's lines, from
how many have its shape and how many it should have."""
_SHARING_A_LINE = "after text", "end of line"


class Split(NamedTuple):
    answer: str
    prints: str


class AnswerFilter(NamedTuple):
    shapes: frozenset[str] = frozenset()
    """Of lines that answer other inputs, such as `no` where this one expects `yes`."""
    place: PlaceName | None = "anywhere"
    """None if there are extra lines that cannot be told from the answer."""
    print_shapes: frozenset[str] = frozenset()
    """Of lines that the solution has been seen to print beside a whole answer."""

    @property
    def has_prints(self) -> bool:
        return bool(self.print_shapes)

    @property
    def prints_look_like_answers(self) -> bool:
        """A printed row of numbers is like an answer wherever the row is short enough."""
        is_numbers = (
            any(set(s) == {"0"} for s in each) for each in (self.shapes, self.print_shapes)
        )
        return self.place not in PICKS and all(is_numbers)

    def giving_up(self) -> "AnswerFilter":
        return AnswerFilter(place=None)

    def may_hold_prints(self, expected: str, answer: str) -> bool:
        return self.prints_look_like_answers and _surplus(expected, answer) > 0

    def is_misplaced(self, expected: str, answer: str) -> bool:
        return self.place in PICKS and _surplus(expected, answer) > 0

    def is_in_doubt(self, expected: str, got: str) -> bool:
        """Where the answer lacks lines, an unfamiliar print may be meant as one of them."""
        answer, prints = self.split(expected, got)
        return _surplus(expected, answer) < 0 and not shapes_of([prints]) <= self.print_shapes

    def split(self, expected: str, got: str) -> Split:
        if self.place is None:
            return Split(got, "")
        wanted = lines_of(expected.translate(_ZEROS))
        own_shapes = frozenset(map(_shape, set(wanted)))
        shapes = self.shapes | own_shapes
        kinds = got.translate(_ZEROS).splitlines(keepends=True)
        start_of = {kind: self._start(kind, shapes) for kind in set(kinds)}
        starts = [start_of[kind] for kind in kinds]
        if len(starts) - starts.count(None) < len(wanted):
            start_of |= dict.fromkeys(self._misspelt(start_of, own_shapes), 0)
            starts = [start_of[kind] for kind in kinds]
        kept = [at for at, start in enumerate(starts) if start is not None]
        if len(kept) > len(wanted) and self.place in PICKS:
            kept = kept[PICKS[self.place](len(kept), len(wanted))]
        if len(kept) == len(starts) and not any(starts):
            return Split(got, "")
        lines = got.splitlines(keepends=True)
        answer = "".join(lines[at][starts[at] :] for at in kept)
        for at in kept:
            lines[at] = lines[at][: starts[at]] + "\n" if starts[at] else ""
        prints = "".join(lines)
        return Split(answer, prints) if prints.strip() else Split(got, "")

    def _start(self, line: str, shapes: frozenset[str]) -> int | None:
        """Where the part of a line begins that could be an answer."""
        if len(line) < _LONGEST_ANSWER_LINE and _shape(line) in shapes:
            return 0
        if self.place not in _SHARING_A_LINE:
            return None
        words = _WORD_START.finditer(line, max(0, len(line) - _LONGEST_ENDING))
        return next((w.start() for w in words if _shape(line[w.start() :]) in shapes), None)

    def _misspelt(self, starts: Mapping[str, int | None], shapes: frozenset[str]) -> list[str]:
        """Where the answer lacks lines, those that look much like its own are part of it."""
        models = sorted(shapes)[:_MOST_COMPARED]
        others = {
            line: _shape(line[:_LONGEST_ANSWER_LINE]) for line in starts if starts[line] is None
        }
        unfamiliar = set(others.values()) - self.print_shapes
        alike = {shape for shape in unfamiliar if get_close_matches(shape, models)}
        return [line for line, shape in others.items() if shape in alike]


def lines_of(output: str) -> list[str]:
    return trimmed(output).splitlines()


def shapes_of(outputs: Iterable[str]) -> frozenset[str]:
    kinds = {line for output in outputs for line in lines_of(output.translate(_ZEROS))}
    return frozenset(map(_shape, kinds))


@lru_cache(maxsize=4_096)
def _shape(line: str) -> str:
    return "".join(_NUMBER.sub("0", _MOVES.sub("N", line)).casefold().split())


def _surplus(expected: str, answer: str) -> int:
    return len(lines_of(answer)) - len(lines_of(expected))
