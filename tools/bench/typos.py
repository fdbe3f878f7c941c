"""Which problem a generated input with one mistyped token is taken for."""

from collections.abc import Iterator

from tests.support.typos import tally
from tools.bench.figure import Figure

INPUTS_EACH = 150


def measure() -> Iterator[Figure]:
    outcomes = tally(INPUTS_EACH)
    total = outcomes.total()
    yield Figure("Typos: tried", total, "")
    yield Figure("Typos: legal input for another problem", outcomes["legal for another"], "")
    yield Figure("Typos: answered as another problem", outcomes["answered as another"], "", 0)
    share = 100 * outcomes["blamed wrongly"] / total
    yield Figure("Typos: not blamed on their own problem", share, "%", at_most=2)
