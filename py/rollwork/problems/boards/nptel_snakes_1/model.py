"""The rules of NPTEL I."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollwork.machines.board import Jump
from rollwork.problems.boards.moves import count_ladders, count_snakes
from rollwork.problems.models import SteppingModel
from rollwork.problems.scenes import BoardScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trn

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


class State(NamedTuple):
    snakes: int
    ladders: int


@dataclass(frozen=True)
class Counting(SteppingModel[Pairs, State, Sentence | None]):
    is_ladder: Callable[[Jump], bool] = lambda jump: jump.is_ladder

    def kinds(self, case: Pairs) -> list[Sentence | None]:
        """What each pair counts as. Of several with one start, only the last counts."""
        last = {jump.start: index for index, jump in enumerate(case)}
        return [
            (_LADDER if self.is_ladder(jump) else _SNAKE) if last[jump.start] == index else None
            for index, jump in enumerate(case)
        ]

    def first_state(self, case: Pairs) -> State:
        return State(0, 0)

    def commands_in(self, case: Pairs) -> list[Sentence | None]:
        return self.kinds(case)

    def step(self, state: State, command: Sentence | None) -> State:
        return State(state.snakes + (command == _SNAKE), state.ladders + (command == _LADDER))

    def answer(self, case: Pairs) -> str:
        kinds = Counter(self.kinds(case))
        return f"{kinds[_SNAKE]} {kinds[_LADDER]}"

    def trace(self, case: Pairs) -> Trace:
        kinds = self.kinds(case)
        states = list(self.states(case))

        def at(step: int) -> Step:
            snakes, ladders = states[step]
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


MODEL = Counting()
