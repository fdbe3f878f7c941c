"""NPTEL, Snakes and Ladders I."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from rollwork.machines.board import Game, Jump
from rollwork.problems.boards import nptel
from rollwork.problems.boards.hand import editing_jumps
from rollwork.problems.boards.moves import count_ladders, count_snakes
from rollwork.problems.formats import Format, one_case
from rollwork.problems.judges import NPTEL
from rollwork.problems.models import Model
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.scenes import BoardScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.outline import Outline
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trc, trn

Pairs = Sequence[Jump]

_SNAKE, _LADDER = tr("snake"), tr("ladder")
_PAIR, _KIND = Name("pair", tr("Pair")), Name("kind", tr("Kind"))
_SNAKES, _LADDERS = Name("snakes", tr("Snakes")), Name("ladders", tr("Ladders"))


def _describe(jump: Jump, kind: Sentence | None) -> Sentence:
    if kind == _SNAKE:
        return tr("From {start} to {end} is a snake.", **jump._asdict())
    if kind == _LADDER:
        return tr("From {start} to {end} is a ladder.", **jump._asdict())
    return tr("A later pair starts on {start} too, and replaces this one.", start=jump.start)


@dataclass(frozen=True)
class Counting(Model[Pairs]):
    is_ladder: Callable[[Jump], bool] = lambda jump: jump.is_ladder

    def kinds(self, case: Pairs) -> list[Sentence | None]:
        """What each pair counts as. Of several with one start, only the last counts."""
        last = {jump.start: index for index, jump in enumerate(case)}
        return [
            (_LADDER if self.is_ladder(jump) else _SNAKE) if last[jump.start] == index else None
            for index, jump in enumerate(case)
        ]

    def answer(self, case: Pairs) -> str:
        kinds = Counter(self.kinds(case))
        return f"{kinds[_SNAKE]} {kinds[_LADDER]}"

    def trace(self, case: Pairs) -> Trace:
        kinds = self.kinds(case)
        tallies = [[0, *accumulate(int(k == kind) for k in kinds)] for kind in (_SNAKE, _LADDER)]

        def at(step: int) -> Step:
            snakes, ladders = (tally[step] for tally in tallies)
            state = {_SNAKES: snakes, _LADDERS: ladders}
            scene = BoardScene(case, facts=tuple((name.label, str(n)) for name, n in state.items()))
            if not step:
                pairs = trn("{count:,} pair", "{count:,} pairs", len(case))
                caption = tr("Nothing is counted yet: {pairs} to go.", pairs=pairs)
                return Step(scene, caption, {_PAIR: None, _KIND: None}, state)
            jump, kind = case[step - 1], kinds[step - 1]
            caption = paragraph(
                _describe(jump, kind),
                tr("That makes {a} and {b}.", a=count_snakes(snakes), b=count_ladders(ladders)),
            )
            event = {_PAIR: f"{jump.start}:{jump.end}", _KIND: kind}
            return Step(
                scene._replace(lit=step - 1), caption, event, state, Place(0, 2 * step - 2, 2)
            )

        return Trace(len(case), at)


def _game(case: Pairs) -> Game:
    return Game(dict(case))


MODEL = Counting()
PROBLEM = Problem[Pairs](
    id="nptel-snakes-1",
    judge=NPTEL,
    title=trc("title of NPTEL's first problem", "Snakes and Ladders I"),
    machine="boards",
    statement=Statement(
        tr(
            "A board is a list of jumps. One that leads to a lower square is a snake, and one that "
            "leads to a higher square is a ladder. Count both kinds."
        ),
        tr("One line of `from:to` pairs, separated by commas."),
        tr("The number of snakes, a space and the number of ladders, with **no final newline**."),
    ),
    examples=(
        Example(tr("Four snakes and six ladders"), nptel.SAMPLE_BOARD),
        Example(tr("Squares are numbers, not text"), "9:31, 16:6, 80:100, 8:12\n"),
        Example(tr("The Milton Bradley board"), nptel.MILTON_BRADLEY),
    ),
    format=Format(
        one_case(nptel.read_board), nptel.write_board, outline=Outline([nptel.PAIRS_OUTLINE])
    ),
    model=MODEL,
    hand=editing_jumps(_game, lambda case: case, lambda _, jumps: nptel.sorted_board(jumps), ()),
    game=_game,
)
