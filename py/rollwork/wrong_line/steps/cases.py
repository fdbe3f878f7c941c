"""One case of a run, cut into its steps, and each step judged alone.

The solution's own state before a step is put through the right rule, and compared with its state
after. So one wrong step spoils no other.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from rollwork.machines.board import GOAL
from rollwork.machines.gears import TEETH
from rollwork.problems.models import SteppingModel
from rollwork.wrong_line.loops import Ends
from rollwork.wrong_line.runs import Run
from rollwork.wrong_line.state_parts import HEADING, Part, Plain, State, parts_in, with_parts
from rollwork.wrong_line.steps.readings import Reading

Followed = Mapping[Part, Reading]


class Step(NamedTuple):
    """After the loop has made so many passes."""

    passes: int
    before: Any
    """The model's state, with the solution's values."""
    state: Any
    """What the right rule makes of that."""
    right: State
    own: State
    wrong: list[Part]


class FollowedCase:
    def __init__(
        self,
        run: Run,
        index: int,
        model: SteppingModel[Any, Any, Any],
        keys: Sequence[str],
        ends: Ends,
        after: int,
    ) -> None:
        """`after` is the moment at which the case before this one ended."""
        self.after = after
        self.run, self.index, self.model, self.keys, self.ends = run, index, model, keys, ends
        self.first = model.first_state(run.cases[index])
        self.commands = model.commands_in(run.cases[index])
        self.start = parts_in(self.first, keys)
        self.values = cache(self._values)
        self._at = [cache(partial(run.flow.run.at, moment=end)) for end in ends]

    def _values(self, reading: Reading) -> list[Plain | None]:
        """At the start of the loop, and after each pass."""
        return [reading.value(at, self.start) for at in self._at]

    def value(self, reading: Reading, passes: int) -> Plain | None:
        return reading.value(self._at[passes], self.start)

    def steps(self, followed: Followed) -> Iterator[Step]:
        """As far as the solution's state can be carried on from."""
        series = {part: self.values(r) for part, r in followed.items() if part in self.start}
        before = self.first
        for passes in range(len(self.ends)):
            state = self.stepped(before, passes) if 0 < passes <= len(self.commands) else before
            if state is None:
                return
            right = parts_in(state, self.keys)
            own = {part: v for part, values in series.items() if (v := values[passes]) is not None}
            differing = {part: value for part, value in own.items() if value != right[part]}
            wrong = [
                p
                for p in right
                if p in differing and self._matters(p, own[p], right[p], state, passes)
            ]
            yield Step(passes, before, state, right, own, wrong)
            if any(part.kind == "gear" and not _is_gear(v) for part, v in differing.items()):
                return
            before = with_parts(state, differing) if differing else state

    def stepped(self, state: Any, passes: int) -> Any:
        """None for a state that the rule has no meaning in, such as a die off its map."""
        try:
            return self.model.step(state, self.commands[passes - 1])
        except LookupError:
            return None

    def _matters(self, part: Part, own: Plain, right: Plain, state: Any, passes: int) -> bool:
        if part == HEADING:
            # A solution may reverse at the edge before the step that needs it.
            ways = (with_parts(state, {part: way}) for way in (own, right))
            one, other = (self.stepped(each, passes + 1) for each in ways)
            return bool(one and other) and parts_in(one, self.keys) != parts_in(other, self.keys)
        # Where a token may pass the goal, it is as good to stop it there.
        return not (part.kind == "token" and own == GOAL < int(str(right)))


def _is_gear(value: Plain) -> bool:
    return len(str(value)) == TEETH and not str(value).strip("01")
