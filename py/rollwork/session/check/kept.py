"""The inputs that a problem's solutions have failed on. They are run first in the next check."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, takewhile
from typing import NamedTuple

from rollwork.checking.result import Result
from rollwork.sentences import Sentence, listed, trn
from rollwork.session.progress import Progress

MOST = 12
"""Each one that hangs costs a whole time limit in every check."""
LONGEST = 100_000


class Kept(NamedTuple):
    input: str
    result: str = ""
    """In the last check: `passed`, `failed` or `illegal`. Empty until it has been in one."""


class KeptInputs:
    def __init__(self, progress: Progress, problem: str) -> None:
        self._progress, self._problem = progress, problem

    def all(self) -> list[Kept]:
        """The oldest first."""
        fields = self._progress.kept(self._problem)
        places = takewhile(lambda at: f"input{at}" in fields, count())
        return [Kept(fields[f"input{at}"], fields.get(f"result{at}", "")) for at in places]

    def add(self, new: Kept) -> None:
        """To make room the oldest goes, of those that pass if any does."""
        kept = self.all()
        if len(new.input) > LONGEST or any(each.input == new.input for each in kept):
            return
        if len(kept) >= MOST:
            kept.remove(min(kept, key=lambda each: each.result != "passed"))
        self.set_all([*kept, new])

    def drop(self, input: str) -> None:
        self.set_all([each for each in self.all() if each.input != input])

    def take_in(self, result: Result) -> None:
        now = dict(result.reruns)
        if kept := self.all():
            self.set_all([Kept(input, now.get(input, before)) for input, before in kept])
        if result.counterexample:
            self.add(Kept(result.counterexample.input, "failed"))
        elif result.verdict == "passed":
            self._progress.tick(self._problem)

    def set_all(self, kept: Sequence[Kept]) -> None:
        fields: dict[str, str] = {}
        for at, each in enumerate(kept):
            fields |= {f"input{at}": each.input, f"result{at}": each.result}
        self._progress.keep(self._problem, fields)


def news(before: Sequence[Kept], result: Result) -> Sentence | None:
    """What a check has changed, such as "1 fixed, 1 still fails, 1 new"."""
    was = dict(before)
    changes = Counter[tuple[str, str]]((was.get(input, ""), now) for input, now in result.reruns)
    totals = Counter(now for _, now in result.reruns)
    fixed, still, again = (
        changes[pair] for pair in [("failed", "passed"), ("failed", "failed"), ("passed", "failed")]
    )
    new = totals["failed"] - still - again
    if result.counterexample and result.counterexample.input not in dict(result.reruns):
        new += 1
    passing = totals["passed"] - fixed
    parts = [
        (fixed, trn("{count} fixed", "{count} fixed", fixed)),
        (still, trn("{count} still fails", "{count} still fail", still)),
        (again, trn("{count} fails again", "{count} fail again", again)),
        (new, trn("{count} new", "{count} new", new)),
    ]
    said = [sentence for number, sentence in parts if number]
    if passing and not said:
        said = [trn("{count} kept input passes", "{count} kept inputs pass", passing)]
    return listed(said) if said and totals["passed"] + totals["failed"] else None
