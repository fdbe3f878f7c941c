"""What the problems that ask whether dice are the same have in common."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, combinations, product
from operator import eq
from random import Random

from rollwork.machines.die import NAMES, Die, orientations
from rollwork.problems.dice import aoj, likeness
from rollwork.problems.dice.likeness import Pair
from rollwork.problems.dice.matching_mistakes import Comparison, comparing_mistakes
from rollwork.problems.dice.rolling import FACE_COLUMNS, mirrored, rolled, visible_faces
from rollwork.problems.generators.cuts import with_one_changed
from rollwork.problems.legacy import Mistake, Problem, Step, Trace
from rollwork.problems.scenes import DicePairScene
from rollwork.reading.source import Place

Dice = Sequence[Die]

RULES = (
    "Two dice are the same if one can be turned so that all six faces match the other's. **A "
    "mirror image is a different die**, unless some turn happens to match it too. **Numbers may "
    "repeat** on a die."
)

_COLUMNS = ("Turn", *FACE_COLUMNS, "Faces that agree", "Answer")
_PLAINEST_HANDED = aoj.die_of(0, 0, 1, 2, 1, 2)
"""No die with fewer or lower values differs from its mirror image."""


class MatchingProblem(Problem[Dice]):
    machine = "Dice"
    rows_before_dice: int
    if_matched: str
    if_unmatched: str

    def __init__(
        self,
        same: Comparison | None = None,
        pairs: Callable[[int], Iterable[Pair]] | None = None,
    ) -> None:
        """A mistaken form compares two dice in its own way, or compares only some pairs."""
        self._same = same
        self._pairs = pairs

    @abstractmethod
    def names(self, pair: Pair) -> tuple[str, str]: ...

    @abstractmethod
    def introduce(self, dice: Dice, pair: Pair, *, matched: bool) -> str:
        """A sentence on which two dice are on the stage."""

    def match(self, dice: Dice) -> Pair | None:
        if not (self._same or self._pairs):
            return likeness.first_pair(dice, likeness.signature)
        same = self._same or likeness.same
        pairs = self._pairs(len(dice)) if self._pairs else combinations(range(len(dice)), 2)
        return next(((a, b) for a, b in pairs if same(dice[a], dice[b])), None)

    def answer(self, case: Dice) -> str:
        return f"{self.if_matched if self.match(case) else self.if_unmatched}\n"

    def demonstration(self, dice: Dice) -> tuple[Pair, str, str]:
        """Two dice, the turns to give the second, and what that shows."""
        claimed = self.match(dice)
        real = likeness.first_pair(dice, likeness.signature)
        if claimed:
            route = orientations(dice[claimed[1]]).get(dice[claimed[0]])
            if route is None:
                return claimed, "", "They are taken for the same die"
            return claimed, route, "They are the same die"
        if real:
            return real, "", "They are taken for different dice"
        if len(dice) == 1:
            return (0, 0), "", "It has no other die to match"
        pair, reason = likeness.most_alike(dice)
        return pair, likeness.tour(dice[pair[1]]), f"No turn makes them match, because {reason}"

    def trace(self, case: Dice) -> Trace:
        pair, moves, finding = self.demonstration(case)
        matched, answer = bool(self.match(case)), self.answer(case).strip()
        first = case[pair[0]]
        turned = list(accumulate(moves, Die.roll, initial=case[pair[1]]))
        looks = len(set(turned))

        def at(step: int) -> Step:
            second, is_last = turned[step], step == len(moves)
            move = moves[step - 1] if step else None
            agreeing = sum(map(eq, first, second))
            lead = (
                f"Turn {NAMES[move]}:"
                if move
                else f"{self.introduce(case, pair, matched=matched)} As they lie,"
            )
            caption = f"{lead} {agreeing} of 6 faces {'agrees' if agreeing == 1 else 'agree'}."
            facts = []
            if moves and not matched:
                facts.append(("Ways tried", f"{len(set(turned[: step + 1]))} of {looks}"))
            if is_last:
                caption += f" {finding}. The answer is {answer}."
                facts.append(("Answer", answer))
            return Step(
                DicePairScene(first, second, self.names(pair), move, tuple(facts)),
                caption,
                (move or "", *visible_faces(second), agreeing, answer if is_last else ""),
                Place(self.rows_before_dice + pair[bool(step)]),
            )

        return Trace(len(moves), _COLUMNS, at, in_input_order=False)

    def edge_cases(self) -> Iterator[Sequence[Dice]]:
        """Pairs: the plainest dice, then every turn of a die, of its mirror image and of one
        with repeats, then near misses."""
        lone = [aoj.marked(), *map(aoj.marked, range(6))]
        yield from ([pair] for pair in product(lone, lone))
        twos = [aoj.marked(*positions) for positions in combinations(range(6), 2)]
        yield from ([pair] for pair in product([aoj.marked(4, 5), aoj.marked(2, 3)], twos))
        for die in (_PLAINEST_HANDED, aoj.COUNTING):
            for other in (*orientations(die), *orientations(mirrored(die))):
                yield [(die, other)]
        for faces in with_one_changed(aoj.COUNTING, lambda _: [aoj.VALUES[-1]]):
            yield [(aoj.COUNTING, Die(*faces))]
        # These two are equal as text once the spaces are gone.
        yield [(aoj.die_of(1, 23, 4, 5, 6, 7), aoj.die_of(12, 3, 4, 5, 6, 7))]

    def simpler(self, case: Dice) -> Iterator[Dice]:
        for labels in aoj.relabellings(case):
            yield [aoj.relabelled(die, labels) for die in case]
        for route in orientations(aoj.COUNTING).values():
            yield [rolled(die, route) for die in case]
        yield from with_one_changed(case, _plainer)

    def mistakes(self) -> Sequence[Mistake]:
        return comparing_mistakes(type(self))


def turned_at_random(rng: Random, die: Die) -> Die:
    return Die(*rng.choice(likeness.poses(die)))


def lookalike(rng: Random, die: Die) -> Die:
    """A die that is easy to mistake for this one, and now and then is the same."""
    faces = list(die)
    kind = rng.random()
    if kind < 0.5:
        faces = list(mirrored(die))
    elif kind < 0.75:
        rng.shuffle(faces)
    else:
        faces[rng.randrange(6)] = rng.choice([*faces, rng.choice(aoj.VALUES)])
    return turned_at_random(rng, Die(*faces))


def _plainer(die: Die) -> Iterator[Die]:
    yield aoj.marked()
    yield from sorted(orientations(die), key=aoj.listed)
    yield from (Die(*faces) for faces in with_one_changed(die, lambda _: (0, 1)))
