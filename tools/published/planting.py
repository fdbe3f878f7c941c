"""Choosing slips that give a wrong answer. The line finder has no say in which are kept."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from random import Random

from tools.published.programs import Program
from tools.published.quick_verdict import quick_verdict, stored_cases
from tools.published.slips import Slip, possible_slips

SLIPS_EACH = 3
_MOST_TRIES = 12


def plant(program: Program, source: str) -> list[Slip]:
    """Each has a line and a kind of its own. As it changes an answer, its line runs."""
    kept: list[Slip] = []
    shuffled = _in_turns(list(possible_slips(source, program.language)), Random(program.id))
    unlike_those_kept = (
        slip
        for slip in shuffled
        if all(slip.line != other.line and slip.kind != other.kind for other in kept)
    )
    cases = stored_cases(program.problem)
    for slip in islice(unlike_those_kept, _MOST_TRIES):
        verdict = quick_verdict(program.problem, program.language, slip.made_in(source), cases)
        if verdict == "wrong-answer":
            kept.append(slip)
        if len(kept) == SLIPS_EACH:
            break
    return kept


def _in_turns(slips: list[Slip], rng: Random) -> Iterator[Slip]:
    """The kinds take turns, as wrong variables would otherwise crowd out the rest."""
    by_kind = defaultdict(list)
    for slip in rng.sample(slips, len(slips)):
        by_kind[slip.kind].append(slip)
    kinds = rng.sample(sorted(by_kind), len(by_kind))
    kinds.sort(key=lambda kind: kind != "table")  # Few programs have one, so it goes first.
    for turn in zip_longest(*(by_kind[kind] for kind in kinds)):
        yield from filter(None, turn)
