"""Following a solution that searches for the fewest rolls.

A search may visit the squares in any order, leave some out, and improve on a number later. So just
two things are held against it: fewer rolls than a square can take, if its answer is too low, and
the loss of every best route, if its answer is too high. The earliest entry that shows it is blamed.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rollwork.checking.recording import Outline, Recording, name_of
from rollwork.machines.board import FACES, Game, Move, Square
from rollwork.problems.document import Document
from rollwork.problems.games import count_rolls
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, paragraph, tr
from rollwork.wrong_line.claims import Claim, claims_in
from rollwork.wrong_line.distance_store import DistanceStore, distances, learn_store
from rollwork.wrong_line.own_states import write_distances
from rollwork.wrong_line.samples import numbers_in
from rollwork.wrong_line.simulation import Example, Mark
from rollwork.wrong_line.wording import Finding, after_line, right_to_the_end


async def follow_search(
    document: Document[Case], outline: Outline, run: Recording, examples: Sequence[Example[Case]]
) -> tuple[list[Mark], Finding | None]:
    if not (game_of := document.problem.game) or len(document.cases) > 1:
        return [], None
    game, noted = game_of(document.cases[0]), claims_in(run)
    runs = [(game, noted)]
    for test, each in examples:
        await asyncio.sleep(0)
        runs.append((game_of(test.cases[0]), claims_in(each)))
    if not (store := await learn_store(runs)):
        return [], None
    claims = store.claims(noted.get(store.source, []), game)
    fewest = distances(game)
    answer = fewest.get(game.goal)
    marks = [(moment, 0, max(0, min(rolls, answer or 0))) for _, rolls, moment in claims]
    if not claims or len(printed := numbers_in(run.output or "")) != 1:
        return marks, None
    blame = _Blame(run, outline, game, store, claims)
    is_low = printed[0] >= 0 and (answer is None or printed[0] < answer)
    if fault := blame.too_few(fewest) if is_low else blame.too_many(fewest):
        finding, square, step = fault
        own = blame.held(finding.moment)
        states = write_distances({game.start: 0} | own, square, step)
        return [*marks, (finding.moment, 0, step)], finding._replace(states=states)
    last = {square: rolls for square, rolls, _ in claims if square not in game.jumps}
    if game.goal in last and all(fewest.get(square) == n for square, n in last.items()):
        return marks, Finding(right_to_the_end([store.source.path]), claims[-1].moment)
    return marks, None


class _Fault(NamedTuple):
    finding: Finding
    square: Square | None
    step: int
    """The fewest rolls after which the solution and the right search differ on the square."""


class _Blame(NamedTuple):
    run: Recording
    outline: Outline
    game: Game
    store: DistanceStore
    claims: Sequence[Claim]

    def held(self, moment: int) -> dict[Square, int]:
        """A table's entries as they stand then, and later ones as they are first made. A queue
        keeps all of its entries for a square, and the least counts."""
        source, claims = self.store.source, self.claims
        if source.fields or source.counter:
            claims = sorted(claims, key=lambda claim: -claim.rolls)
        else:
            claims = [*reversed(claims), *(claim for claim in claims if claim.moment <= moment)]
        return {square: rolls for square, rolls, _ in claims}

    def too_few(self, fewest: dict[Square, int]) -> _Fault | None:
        for claim in self.claims:
            # Some solutions note where a roll lands, though the token cannot rest there.
            right = fewest.get(claim.square)
            if claim.square not in self.game.jumps and (right is None or claim.rolls < right):
                return self._at(claim, right)
        return None

    def too_many(self, fewest: dict[Square, int]) -> _Fault | None:
        """An entry that is too high and never mended may come before the last best route goes."""
        if not (lost := self._lost_route(fewest)) or not lost.square:
            return lost
        least = {c.square: c.rolls for c in sorted(self.claims, key=lambda c: -c.rolls)}
        for claim in self.claims:
            square, right = claim.square, fewest.get(claim.square, claim.rolls)
            if claim.moment >= lost.finding.moment:
                break
            if square not in self.game.jumps and claim.rolls == least[square] > right:
                moves = _best_moves(self.game, fewest, square)[-1]
                move = min(moves, key=lambda move: least.get(move.start, 0) != right - 1)
                return self._overwritten(move.start, claim, fewest) or self._at(
                    claim, right, _way(move)
                )
        return lost

    def _overwritten(
        self, square: Square, later: Claim, fewest: dict[Square, int]
    ) -> _Fault | None:
        """Where the square before a wrong one was right, and has been given a higher number."""
        made = [c for c in self.claims if c.square == square and c.moment < later.moment]
        right = fewest[square]
        if square in self.game.jumps or all(claim.rolls != right for claim in made):
            return None
        return self._at(made[-1], right) if right < made[-1].rolls == later.rolls - 1 else None

    def _lost_route(self, fewest: dict[Square, int]) -> _Fault | None:
        """At the first roll that the solution misses of the best route that it keeps longest."""
        noted = {(square, rolls): moment for square, rolls, moment in reversed(self.claims)}
        layers = _best_moves(self.game, fewest, self.game.goal)
        for rolls in range(len(layers), 0, -1):
            kept = [
                move
                for move in layers[rolls - 1]
                if (move.end, rolls) in noted or (move.landed, rolls) in noted
            ]
            if kept:
                break
        else:
            rolls, kept = 0, []
        if rolls == len(layers):
            return None
        since = {m.end: noted.get((m.end, rolls)) or noted[m.landed, rolls] for m in kept}
        move = next(m for m in layers[rolls] if not kept or m.start in since)
        way = _way(move)
        later = [claim for claim in self.claims if claim.square == move.end]
        if later and move.end not in self.game.jumps:
            claim = min(later, key=lambda claim: claim.rolls)
            if claim.rolls <= rolls + 1:
                return None
            return self._overwritten(move.start, claim, fewest) or self._at(claim, rolls + 1, way)
        if later:
            return None
        if move.end == self.game.goal:  # No line is to blame: a search need not note the goal.
            sentence = tr(
                "`{name}` is right as far as square {start}, one roll from the goal. So the fault "
                "lies in that last roll, or in working out or printing the answer.",
                name=name_of(self.store.source.path),
                start=move.start,
            )
            return _Fault(Finding(sentence, since[move.start]), None, rolls) if kept else None
        lines = Counter(self.run.lines[claim.moment].number for claim in self.claims)
        line = lines.most_common(1)[0][0]
        loops = [first for first, last in self.outline.loops.items() if first <= line <= last]
        if not loops:
            return None
        sentence = tr(
            "An update is missing in the loop at line {line}: `{name}` never gets square {square}, "
            "which takes {right}.",
            line=max(loops),
            name=name_of(self.store.source.path),
            square=move.end,
            right=count_rolls(rolls + 1),
        )
        finding = Finding(paragraph(sentence, way), since.get(move.start, 0), max(loops))
        return _Fault(finding, move.end, rolls + 1)

    def _at(self, claim: Claim, right: int | None, way: Sentence | None = None) -> _Fault:
        said = {
            "name": name_of(self.store.source.path),
            "square": claim.square,
            "own": count_rolls(claim.rolls),
        }
        if right is None:
            fact = tr("`{name}` has square {square} at {own}; no rolls lead there.", **said)
        else:
            fact = tr("`{name}` has square {square} at {own}; it takes {n}.", n=right, **said)
        line = self.run.lines[claim.moment].number
        finding = Finding(paragraph(after_line(line), fact, way), claim.moment, line)
        return _Fault(finding, claim.square, min(claim.rolls, right or claim.rolls))


def _way(move: Move) -> Sentence:
    return tr(
        "A best route gets there from {start}, with a {roll}.", start=move.start, roll=move.roll
    )


def _best_moves(game: Game, fewest: dict[Square, int], goal: Square) -> list[list[Move]]:
    """For each roll of a best route, the moves that some best route makes."""
    layers: list[list[Move]] = []
    ends = {goal}
    for rolls in reversed(range(fewest.get(goal, 0))):
        starts = (square for square, n in fewest.items() if n == rolls)
        moves = (game.move(square, roll) for square in starts for roll in FACES)
        layers.insert(0, [move for move in moves if move.end in ends])
        ends = {move.start for move in layers[0]}
    return layers
