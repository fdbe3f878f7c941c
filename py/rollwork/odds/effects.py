"""What each snake and ladder does to the length of a game."""

from contextlib import suppress

from rollwork.machines.board import Game, Jump, as_jumps
from rollwork.odds.chain import NoOddsError, chain_of
from rollwork.odds.elimination import expectation_of
from rollwork.odds.pausable import Pausable


def effects(game: Game) -> Pausable[list[tuple[Jump, float | None]]]:
    """For each jump, the expected rolls with it minus those without; None if either is not finite.

    Raises `NoOddsError` for a board that has no odds at all.
    """
    with_all = yield from _expected(game)
    found = []
    for jump in as_jumps(game.jumps.items()):
        effect = None
        if with_all is not None:
            others = {start: end for start, end in game.jumps.items() if start != jump.start}
            with suppress(NoOddsError):
                without = yield from _expected(game._replace(jumps=others))
                effect = None if without is None else with_all - without
        found.append((jump, effect))
    return found


def _expected(game: Game) -> Pausable[float | None]:
    chain = chain_of(game)
    yield
    if chain.without_traps() != chain:
        return None
    return (yield from expectation_of(chain)).rolls if chain.ends else 0.0
