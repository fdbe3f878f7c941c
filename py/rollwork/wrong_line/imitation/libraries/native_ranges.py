"""The functions of C++ that look through a range, or move an iterator."""

from collections.abc import Callable
from typing import Any

from rollwork.wrong_line.imitation.libraries.native_methods import cells_in, span
from rollwork.wrong_line.imitation.libraries.typed_values import Pointer
from rollwork.wrong_line.imitation.world import Rules


def _moved(start: Any, steps: int = 1) -> Pointer:
    holder, at = span(start)
    return Pointer(holder, at + steps)


def _finding(place_in: Callable[..., int]) -> Callable[..., Pointer]:
    return lambda first, last, *more: _moved(first, place_in(cells_in(first, last), *more))


def _iota(first: Any, last: Pointer, value: int) -> None:
    cells, start = span(first)
    cells[start : last.key] = range(value, value + len(cells_in(first, last)))


def _next_permutation(first: Any, last: Pointer) -> bool:
    (holder, start), cells = span(first), cells_in(first, last)
    rise = max((at for at in range(1, len(cells)) if cells[at - 1] < cells[at]), default=0)
    if rise:
        above = max(at for at in range(rise, len(cells)) if cells[rise - 1] < cells[at])
        cells[rise - 1], cells[above] = cells[above], cells[rise - 1]
    holder[start : last.key] = cells[:rise] + cells[rise:][::-1]
    return bool(rise)


RANGE_FUNCTIONS: Rules = {
    "next": _moved,
    "prev": lambda start, steps=1: _moved(start, -steps),
    "distance": lambda first, last: span(last)[1] - span(first)[1],
    "find": _finding(lambda cells, value: [*cells, value].index(value)),
    "min_element": _finding(lambda cells: cells.index(min(cells))),
    "max_element": _finding(lambda cells: cells.index(max(cells))),
    "lower_bound": _finding(lambda cells, value: sum(cell < value for cell in cells)),
    "upper_bound": _finding(lambda cells, value: sum(not value < cell for cell in cells)),
    "binary_search": lambda first, last, value: value in cells_in(first, last),
    "count": lambda first, last, value: cells_in(first, last).count(value),
    "accumulate": lambda first, last, start: sum(cells_in(first, last), start),
    "iota": _iota,
    "next_permutation": _next_permutation,
}
