"""Operators that the languages share. None of them can make a huge value at one go."""

import operator
import re
from typing import Any

from rollwork.wrong_line.imitation.world import MOST_ITEMS, Rules

_MOST_BITS = 128
_FORMAT = re.compile(r"%[-0 ]?\d{0,2}(?:\.\d)?[lh]*([a-z%])")


def times(a: Any, b: Any) -> Any:
    """A long repetition is cut down, as short inputs use only the start of it."""
    if isinstance(a, int | float) and isinstance(b, int | float):
        if abs(product := a * b) > 2**_MOST_BITS:
            raise OverflowError
        return product
    items, count = (b, a) if isinstance(a, int) else (a, b)
    return items * min(count, MOST_ITEMS // (len(items) or 1))


def power(a: Any, b: Any) -> Any:
    if abs(b) > _MOST_BITS or abs(a) > 2**_MOST_BITS:
        raise OverflowError
    return times(a**b, 1)


def shifted(a: int, b: int) -> Any:
    return times(a, power(2, operator.index(b)))


def quotient(a: Any, b: Any) -> Any:
    """Of integers, rounded towards 0."""
    if isinstance(a, int) and isinstance(b, int):
        return a // b if (a < 0) == (b < 0) else -(-a // b)
    return a / b


def remainder(a: Any, b: Any) -> Any:
    return a % abs(b) if a >= 0 else -(-a % abs(b))


def formatted(form: str, values: list[Any], text_of: Any) -> str:
    """As `printf` does it."""
    waiting = iter(values)

    def filled(found: re.Match[str]) -> str:
        if (kind := found[1]) in "%n":
            return "%" if kind == "%" else "\n"
        value = next(waiting)
        return str(re.sub("[lh]", "", found[0]) % (text_of(value) if kind == "s" else value))

    return _FORMAT.sub(filled, form)


COMMON: Rules = {
    "+": operator.add,
    "-": operator.sub,
    "*": times,
    "**": power,
    "<<": shifted,
    ">>": operator.rshift,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "-x": operator.neg,
    "+x": operator.pos,
    "~x": operator.invert,
}
