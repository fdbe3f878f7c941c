"""What each snake and ladder does to the length of a game."""

from contextlib import suppress

from rollwork.machines.board import Game, Jump
from rollwork.odds.chain import NoOddsError, chain_of
from rollwork.odds.fate import fate
from rollwork.odds.work import Work


def effects(game: Game) -> Work[list[tuple[Jump, float | None]]]:
    """For each jump, the expected rolls with it minus those without; None if either is not finite.

    Raises `NoOddsError` for a board that has no odds at all.
    """
    with_all = yield from _expected(game)
    found = []
    for jump in map(Jump._make, game.jumps.items()):
        effect = None
        if with_all is not None:
            others = {start: end for start, end in game.jumps.items() if start != jump.start}
            with suppress(NoOddsError):
                without = yield from _expected(game._replace(jumps=others))
                effect = None if without is None else with_all - without
        found.append((jump, effect))
    return found


def _expected(game: Game) -> Work[float | None]:
    chain = chain_of(game)
    yield
    if chain.without_traps() != chain:
        return None
    return (yield from fate(chain)).rolls if chain.ends else 0.0
