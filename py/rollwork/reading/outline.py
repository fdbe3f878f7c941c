"""What a format's lines look like, and how far a text is from that.

A reader stops at the first fault, which may be on line 1 of an input that is plainly its own. An
outline counts nothing, and so it can look past a fault at the lines that follow.

A *misfit* is about how many slips of the hand lie between a text and an outline.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import NamedTuple

ROWS_SEEN = 12
COUNT = r"[1-9]\d{0,6}"

_EXTRA_TOKEN = 1.3
_JOINED_LINES = _CUT_SHORT = 1.5
_OTHER_TOKEN = 1.75
_STRANGE_ROW = 3
_LONGEST_ROW = 100
_TOKEN = re.compile(r"[^\s,]+,?|,")
_SPACED_MARK = re.compile(r"\s*(:)\s*|\s+(?=[,\]}])|(?<=[\[{])\s+")


class Misfit(NamedTuple):
    total: float
    good_rows: int
    """How many rows come before the first that looks wrong."""


class Outline(NamedTuple):
    lines: Sequence[str]
    """Each is a pattern for each token, with spaces between. A pattern that is followed by ` ...`
    stands for any number of tokens. A line that ends in ` +` may be repeated."""
    again_from: int | None = None
    """The line with which a further case begins."""

    def is_ragged(self, rows: Sequence[str]) -> bool:
        """Whether it has a grid under its first line, and the rows there differ in length.
        `misfit` does not see that. The last row may be something other than the grid."""
        has_grid = any("..." in line and line.endswith("+") for line in self.lines[1:2])
        widths = {len(row.split(None, _LONGEST_ROW)) for row in rows[1:ROWS_SEEN][:-1]}
        return has_grid and len(widths) > 1

    def misfit(self, rows: Sequence[str]) -> Misfit:
        """The edit distance from the first rows to the lines."""
        lines = [line.removesuffix(" +") for line in self.lines]
        missing = [min(len(line.split()), _STRANGE_ROW) for line in lines]
        # costs[n] is the least misfit with which the rows so far are the first n lines.
        costs = list(accumulate(missing, initial=0.0))
        good_rows = 0
        for row in map(_shortened, rows[:ROWS_SEEN]):
            before, costs = costs, [costs[0] + _STRANGE_ROW]
            for n, line in enumerate(lines):
                start = min(before[n], before[-1]) if n == self.again_from else before[n]
                ways = [before[n + 1] + _STRANGE_ROW, costs[n] + missing[n]]
                if line != self.lines[n]:
                    start = min(start, before[n + 1])
                    ways.append(start + _joined_misfit(line, line, row))
                if n:
                    ways.append(before[n - 1] + _joined_misfit(lines[n - 1], line, row))
                costs.append(min(start + _row_misfit(line, row), *ways))
            good_rows += not min(costs)
        if len(rows) > ROWS_SEEN:
            return Misfit(min(costs), good_rows)
        return Misfit(min(costs[-1], min(costs) + _CUT_SHORT), good_rows)


def _shortened(row: str) -> str:
    """A long row without its middle, which only repeats."""
    if len(row) <= 2 * _LONGEST_ROW:
        return row
    start, end = row[:_LONGEST_ROW], row[-_LONGEST_ROW:]
    return re.sub(r"(?<=[\s,])[^\s,]*$", "", start) + re.sub(r"^[^\s,]*[\s,]+", "", end)


def _joined_misfit(first: str, second: str, row: str) -> float:
    return _JOINED_LINES if _row_misfit(f"{first} {second}", row) <= 1 else _STRANGE_ROW + 1


@lru_cache(maxsize=4000)
def _row_misfit(line: str, row: str) -> float:
    patterns, tokens = line.split(), _tokens(row)
    if "..." not in patterns:
        return _token_misfit(patterns, tokens)
    at = patterns.index("...")
    before, run, after = patterns[: at - 1], patterns[at - 1], patterns[at + 1 :]
    if "..." in after:
        return _STRANGE_ROW
    spare = len(tokens) - len(before) - len(after)
    lengths = {max(0, spare + slip) for slip in (-1, 0, 1)}
    return min(_token_misfit([*before, *[run] * length, *after], tokens) for length in lengths)


def _token_misfit(patterns: list[str], tokens: list[str]) -> float:
    """By what is left when the tokens that match at either end are taken away."""
    if abs(len(patterns) - len(tokens)) >= _STRANGE_ROW:
        return _STRANGE_ROW
    first = _matching(patterns, tokens)
    last = _matching(patterns[first:][::-1], tokens[first:][::-1])
    wanted, found = patterns[first : len(patterns) - last], tokens[first : len(tokens) - last]
    if len(wanted) == len(found) == 1:
        return 1 if _is_a_key_away(wanted[0], found[0]) else _OTHER_TOKEN
    if len(found) == 1 and not wanted:
        return 1 if tokens.count(found[0]) > 1 else _EXTRA_TOKEN
    if len(wanted) + len(found) == 3 and re.fullmatch("".join(wanted), "".join(found)):
        return 1  # Two tokens were joined, or one was split.
    return min(_STRANGE_ROW, max(len(wanted), len(found)))


@lru_cache(maxsize=100)
def _tokens(row: str) -> list[str]:
    return _TOKEN.findall(_SPACED_MARK.sub(r"\1", row))


def _matching(patterns: Sequence[str], tokens: Sequence[str]) -> int:
    return len(list(takewhile(bool, map(re.fullmatch, patterns, tokens))))


@lru_cache(maxsize=1000)
def _is_a_key_away(pattern: str, token: str) -> bool:
    edits = (
        token[:at] + key + token[at + replaced :]
        for at in range(min(len(token), 10) + 1)
        for key in ("", "1", "N", ",", ":")
        for replaced in (0, 1)
    )
    return any(map(re.compile(pattern).fullmatch, edits))
