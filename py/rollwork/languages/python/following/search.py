"""Following a solution that searches for the fewest rolls.

A search may visit the squares in any order, leave some out, and improve on a number later. So just
two things are held against it: fewer rolls than a square can take, if its answer is too low, and
the loss of every best route, if its answer is too high.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rollwork.checking.own_states import write_distances
from rollwork.checking.recording import Recording, name_of
from rollwork.languages.python.following.claims import Claim, claims_in
from rollwork.languages.python.following.machine import Example, Mark
from rollwork.languages.python.following.notes import Notes, distances, learn_notes
from rollwork.languages.python.following.samples import numbers_in
from rollwork.languages.python.following.wording import Finding, after_line, right_to_the_end
from rollwork.languages.python.outline import Outline
from rollwork.machines.board import FACES, Game, Move, Square
from rollwork.problems.document import AnyDocument
from rollwork.problems.games import count_rolls
from rollwork.sentences import Sentence, paragraph, tr


async def follow_search(
    document: AnyDocument, outline: Outline, run: Recording, examples: Sequence[Example]
) -> tuple[list[Mark], Finding | None]:
    if not (game_of := document.problem.game) or len(document.cases) > 1:
        return [], None
    game, noted = game_of(document.cases[0]), claims_in(run)
    runs = [(game, noted)]
    for test, each in examples:
        await asyncio.sleep(0)
        runs.append((game_of(test.cases[0]), claims_in(each)))
    if not (reading := await learn_notes(runs)):
        return [], None
    claims = reading.claims(noted.get(reading.source, []), game)
    fewest = distances(game)
    answer = fewest.get(game.goal)
    marks = [(moment, 0, max(0, min(rolls, answer or 0))) for _, rolls, moment in claims]
    if not claims or len(printed := numbers_in(run.output or "")) != 1:
        return marks, None
    blame = _Blame(run, outline, game, reading, claims)
    is_low = printed[0] >= 0 and (answer is None or printed[0] < answer)
    finding = blame.too_few(fewest) if is_low else blame.lost_route(fewest)
    if finding:
        own = {square: rolls for square, rolls, _ in sorted(claims, key=lambda c: -c.rolls)}
        return marks, finding._replace(states=write_distances(0, {game.start: 0} | own))
    last = {square: rolls for square, rolls, _ in claims if square not in game.jumps}
    if game.goal in last and all(fewest.get(square) == n for square, n in last.items()):
        return marks, Finding(right_to_the_end([reading.source.path]), claims[-1].moment)
    return marks, None


class _Blame(NamedTuple):
    run: Recording
    outline: Outline
    game: Game
    reading: Notes
    claims: Sequence[Claim]

    def too_few(self, fewest: dict[Square, int]) -> Finding | None:
        for claim in self.claims:
            # Some solutions note where a roll lands, though the token cannot rest there.
            right = fewest.get(claim.square)
            if claim.square not in self.game.jumps and (right is None or claim.rolls < right):
                return self._at(claim, right)
        return None

    def lost_route(self, fewest: dict[Square, int]) -> Finding | None:
        """At the first roll that the solution misses of the best route that it keeps longest."""
        noted = {(square, rolls): moment for square, rolls, moment in reversed(self.claims)}
        layers = _best_moves(self.game, fewest)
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
        way = tr(
            "A best route gets there from {start}, with a {roll}.", start=move.start, roll=move.roll
        )
        later = [claim for claim in self.claims if claim.square == move.end]
        if later and move.end not in self.game.jumps:
            claim = min(later, key=lambda claim: claim.rolls)
            return self._at(claim, rolls + 1, way) if claim.rolls > rolls + 1 else None
        if later:
            return None
        if move.end == self.game.goal:  # No line is to blame: a search need not note the goal.
            sentence = tr(
                "`{name}` is right as far as square {start}, one roll from the goal. So the fault "
                "lies in that last roll, or in working out or printing the answer.",
                name=name_of(self.reading.source.path),
                start=move.start,
            )
            return Finding(sentence, since[move.start]) if kept else None
        lines = Counter(self.run.lines[claim.moment].number for claim in self.claims)
        line = lines.most_common(1)[0][0]
        loops = [first for first, last in self.outline.loops.items() if first <= line <= last]
        if not loops:
            return None
        sentence = tr(
            "An update is missing in the loop at line {line}: `{name}` never gets square {square}, "
            "which takes {right}.",
            line=max(loops),
            name=name_of(self.reading.source.path),
            square=move.end,
            right=count_rolls(rolls + 1),
        )
        return Finding(paragraph(sentence, way), since.get(move.start, 0), max(loops))

    def _at(self, claim: Claim, right: int | None, way: Sentence | None = None) -> Finding:
        said = {
            "name": name_of(self.reading.source.path),
            "square": claim.square,
            "own": count_rolls(claim.rolls),
        }
        if right is None:
            fact = tr("`{name}` has square {square} at {own}; no rolls lead there.", **said)
        else:
            fact = tr("`{name}` has square {square} at {own}; it takes {n}.", n=right, **said)
        line = self.run.lines[claim.moment].number
        return Finding(paragraph(after_line(line, fact), way), claim.moment, line)


def _best_moves(game: Game, fewest: dict[Square, int]) -> list[list[Move]]:
    """For each roll of a best route, the moves that some best route makes."""
    layers: list[list[Move]] = []
    ends = {game.goal}
    for rolls in reversed(range(fewest.get(game.goal, 0))):
        starts = (square for square, n in fewest.items() if n == rolls)
        moves = (game.move(square, roll) for square in starts for roll in FACES)
        layers.insert(0, [move for move in moves if move.end in ends])
        ends = {move.start for move in layers[0]}
    return layers
