"""Telling a solution's answer from the prompts and debug prints around it.

A line's *shape* is its text with the numbers, moves, spacing and case taken out. A line of no
answer's shape is a print. Among lines of the right shape only their place can tell, and a *place*
is a rule for that. No rule looks at which values are expected, so none can hide a wrong answer.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from rollwork.checking.verdicts import trimmed
from rollwork.sentences import Sentence, paragraph, tr

MUST_GO = tr(
    "The extra lines and prompts must go: the judge reads them as part of the answer. "
    "Standard error is safe for debug prints."
)

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_MOVES = re.compile(r"(?: [NSEW]\b)+")
_ZEROS = str.maketrans("123456789", "0" * 9)
"""Lines that differ only in their digits are then alike, and each kind is looked at once."""
_WORD_START = re.compile(r"(?<![\w.-])(?=[\w#-])")
_LONGEST_ANSWER_LINE = 2_000
_LONGEST_ENDING = 60
_MOST_COMPARED = 20


class Place(NamedTuple):
    pick: Callable[[int, int], slice]
    """Which lines are the answer, from how many have its shape and how many it should have."""
    said: Sentence | None = None
    shares_line: bool = False
    """Whether the answer may stand at the end of a line of other text."""


def _one_of_each_group(found: int, wanted: int, *, last: bool) -> slice:
    size = found // wanted if wanted and found % wanted == 0 else 1
    return slice(size - 1 if last else 0, None, size)


ANYWHERE = Place(lambda found, wanted: slice(None))
AFTER_TEXT = ANYWHERE._replace(shares_line=True)
_AT_THE_END = tr("The end of the output was taken as the answer.")
_IN_TURNS = tr("The answer was taken to be printed in turns with the extra lines.")
PLACES = (
    Place(lambda found, wanted: slice(found - wanted, None), _AT_THE_END),
    Place(lambda _, wanted: slice(wanted), tr("The start of the output was taken as the answer.")),
    Place(lambda found, wanted: _one_of_each_group(found, wanted, last=True), _IN_TURNS),
    Place(lambda found, wanted: _one_of_each_group(found, wanted, last=False), _IN_TURNS),
    Place(lambda found, wanted: slice(found - wanted, None), _AT_THE_END, shares_line=True),
)
"""Those that set aside lines of the answer's own shape."""


class Sifted(NamedTuple):
    answer: str
    prints: str


class Sieve(NamedTuple):
    shapes: frozenset[str] = frozenset()
    """Of lines that answer other inputs, such as `no` where this one expects `yes`."""
    place: Place = ANYWHERE
    is_needed: bool = False
    """Whether the solution has been seen to print more than its answer."""

    @property
    def note(self) -> Sentence:
        return paragraph(MUST_GO, self.place.said)

    def sift(self, expected: str, got: str) -> Sifted:
        wanted = lines_of(expected.translate(_ZEROS))
        own_shapes = frozenset(map(_shape, set(wanted)))
        shapes = self.shapes | own_shapes
        kinds = got.translate(_ZEROS).splitlines(keepends=True)
        start_of = {kind: self._start(kind, shapes) for kind in set(kinds)}
        starts = [start_of[kind] for kind in kinds]
        if len(starts) - starts.count(None) < len(wanted):
            start_of |= dict.fromkeys(_misspelt(start_of, own_shapes), 0)
            starts = [start_of[kind] for kind in kinds]
        kept = [at for at, start in enumerate(starts) if start is not None]
        if len(kept) > len(wanted):
            kept = kept[self.place.pick(len(kept), len(wanted))]
        if len(kept) == len(starts) and not any(starts):
            return Sifted(got, "")
        lines = got.splitlines(keepends=True)
        answer = "".join(lines[at][starts[at] :] for at in kept)
        for at in kept:
            lines[at] = lines[at][: starts[at]] + "\n" if starts[at] else ""
        prints = "".join(lines)
        return Sifted(answer, prints) if prints.strip() else Sifted(got, "")

    def _start(self, line: str, shapes: frozenset[str]) -> int | None:
        """Where the part of a line begins that could be an answer."""
        if len(line) < _LONGEST_ANSWER_LINE and _shape(line) in shapes:
            return 0
        if not self.place.shares_line:
            return None
        words = _WORD_START.finditer(line, max(0, len(line) - _LONGEST_ENDING))
        return next((w.start() for w in words if _shape(line[w.start() :]) in shapes), None)


def lines_of(output: str) -> list[str]:
    return trimmed(output).splitlines()


def shapes_of(outputs: Iterable[str]) -> frozenset[str]:
    kinds = {line for output in outputs for line in lines_of(output.translate(_ZEROS))}
    return frozenset(map(_shape, kinds))


@lru_cache(maxsize=4_096)
def _shape(line: str) -> str:
    return "".join(_NUMBER.sub("0", _MOVES.sub("N", line)).casefold().split())


def _misspelt(starts: Mapping[str, int | None], shapes: frozenset[str]) -> list[str]:
    """Where the answer lacks lines, those that look much like its own are part of it."""
    models = sorted(shapes)[:_MOST_COMPARED]
    others = {line: _shape(line[:_LONGEST_ANSWER_LINE]) for line in starts if starts[line] is None}
    alike = {shape for shape in set(others.values()) if get_close_matches(shape, models)}
    return [line for line, shape in others.items() if shape in alike]
