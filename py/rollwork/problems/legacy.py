"""The inherited interface, until the dice and the boards are composed."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from rollwork.machines.board import Game
from rollwork.problems import controls, formats, judges, kit, models, problem, trace
from rollwork.problems.controls import Action, Control, RefusedError
from rollwork.reading.reader import Reader

Case = TypeVar("Case")


class Step(NamedTuple):
    scene: Any
    caption: str
    cells: Sequence[object]
    place: Any = None


class Trace(NamedTuple):
    steps: int
    columns: Sequence[str]
    at: Any
    in_input_order: bool = True


SMALL = 0.4
"""The size up to which a generated input can be followed by eye."""

UNKNOWN = " ?"
"""In a mistaken output, a value that depends on the program and matches any."""


class Example(NamedTuple):
    title: str
    text: str


class Statement(NamedTuple):
    """The problem in our own words. `Backticks` mark code and **stars** mark emphasis."""

    rules: str
    input: str
    output: str


class Harness(NamedTuple):
    """How the judge's site runs a solution, where that is more than stdin to stdout."""

    output_variable: str = ""
    """An environment variable naming a file that the solution may write its output to."""
    python_before: str = ""
    """Names that the site puts at a Python solution's disposal."""
    python_after: str = ""
    """The site's own code that reads the input, calls the solution and prints the result."""


class Mistake:
    """A known way to get a problem wrong. Each form is the problem with one rule changed."""

    def __init__(self, name: str, sentence: str, hint: str, *forms: "AnyProblem") -> None:
        self.name = name
        self.sentence = sentence
        self.hint = hint
        self.forms = forms


class Problem(ABC, Generic[Case]):
    """A judge problem. An input is a sequence of cases, which are immutable plain data."""

    id: str
    judge: str
    """The judge's name and its number for the problem."""
    title: str
    machine: Literal["Dice", "Gears", "Boards"]
    statement: Statement
    examples: Sequence[Example]
    """Inputs that teach something, as the judge would send them."""
    starter: str
    """Python that reads the input and does no more."""
    telltale = ""
    """A pattern that the first rows of this problem's input show even when mistyped."""
    seconds = 2.0
    harness = Harness()
    most_cases = 1
    """How many cases a generated input may hold."""
    filler = ""
    """A token that stands for nothing, and so does not make an input any less simple."""
    full_size_tests = 20
    """How many of a check's random tests are as large as the judge allows."""

    @property
    def name(self) -> str:
        return f"{self.judge} {self.title}"

    # Text to cases, and back

    def read(self, reader: Reader) -> Sequence[Case]:
        """Read all cases. Whatever the judge would never send must earn an error or a note:
        the checker gives a solution only what reads back without either."""
        return [reader.case(self.read_case)]

    @abstractmethod
    def read_case(self, reader: Reader) -> Case: ...

    def write(self, cases: Sequence[Case]) -> str:
        """The input as the judge would send it."""
        return "".join(map(self.write_case, cases))

    @abstractmethod
    def write_case(self, case: Case) -> str: ...

    # Running

    def output(self, cases: Sequence[Case]) -> str:
        return "".join(map(self.answer, cases))

    @abstractmethod
    def answer(self, case: Case) -> str:
        """One case's share of the output."""

    @abstractmethod
    def trace(self, case: Case) -> Trace: ...

    def trace_among(self, cases: Sequence[Case], index: int) -> Trace:
        """Only a mistake lets one case affect the next."""
        return self.trace(cases[index])

    def game(self, case: Case) -> Game | None:
        """The board under this problem's rules, if it has one to take the odds of."""
        return None

    # Playing by hand

    def controls(self, case: Case) -> Sequence[Control]:
        return ()

    def play(self, case: Case, step: int, action: Action) -> tuple[Case, int]:
        """The case after an action taken at `step`, and the step to show then.

        A move replaces the steps after `step`, and is animated because it returns `step + 1`.
        """
        raise RefusedError("This problem cannot be played by hand; edit its input instead.")

    # Checking

    @abstractmethod
    def edge_cases(self) -> Iterable[Sequence[Case]]:
        """Inputs designed to expose mistakes, simplest first: a few hundred at most."""

    def generate(self, seed: int, *, largest: bool = False) -> str:
        """A legal input: one to follow by eye, or one at the judge's limits."""
        return self.write(self.random_input(Random(seed), 1 if largest else SMALL))

    def random_input(self, rng: Random, size: float) -> Sequence[Case]:
        """An input between tiny (size 0) and the largest that the judge allows (size 1)."""
        number = scaled(rng, size, 1, self.most_cases)
        return [self.random_case(rng, size) for _ in range(number)]

    @abstractmethod
    def random_case(self, rng: Random, size: float) -> Case: ...

    @abstractmethod
    def simpler(self, case: Case) -> Iterator[Case]:
        """Cases that might fail as this one does, boldest cuts first.

        The shrinker discards those that are not legal or not shorter, so they need not be.
        """

    @abstractmethod
    def mistakes(self) -> Sequence[Mistake]: ...


AnyProblem = Problem[Any]


def scaled(rng: Random, size: float, least: int, most: int) -> int:
    """A count for a generated input. It grows geometrically with `size`, to `most` at size 1."""
    if size >= 1:
        return most
    ceiling = min(most, least + round((most - least + 1) ** size))
    return rng.randint(least, ceiling)


def converted(old: Any) -> Any:
    def at(n: int) -> Any:
        scene, caption, cells, place = old.at(n)
        state = {trace.Name(c, c): v for c, v in zip(old.columns, cells, strict=True)}
        return trace.Step(scene, caption, {}, state, place)

    return trace.Trace(old.steps, at, old.in_input_order)


class _Model(models.Model[Any]):
    def __init__(self, old: Any) -> None:
        self.old = old
        self.output = old.output

    def answer(self, case: Any) -> Any:
        return self.old.answer(case)

    def trace(self, case: Any) -> Any:
        return converted(self.old.trace(case))

    def trace_among(self, cases: Any, index: int) -> Any:
        return converted(self.old.trace_among(cases, index))


def composed(old: Any) -> Any:
    name, _, number = old.judge.partition(" ")
    return problem.Problem(
        id=old.id,
        judge=getattr(judges, name.upper()),
        number=number,
        title=old.title,
        seconds=2,
        machine=old.machine.lower(),
        statement=old.statement,
        examples=old.examples,
        format=formats.Format(
            old.read,
            old.write_case,
            "{}\n" * (old.write([]) == "0\n" and old.id != "uva-10409"),
            "0\n" * (old.id == "uva-10409"),
            old.telltale,
        ),
        model=_Model(old),
        hand=controls.Hand(
            old.controls,
            lambda *a: controls.Played(old.play(*a)[0]),
            next(iter(old.edge_cases()))[0],
        ),
        game=old.game if old.machine == "Boards" else None,
        asks_fewest_rolls=hasattr(old, "places"),
    )


def kit_of(new: Any) -> Any:
    old = new.model.old
    generator = kit.Generator(
        old.edge_cases, old.random_input, old.simpler, old.full_size_tests, old.filler
    )
    mistakes = [
        kit.Mistake(m.name, m.sentence, m.hint, *map(_Model, m.forms)) for m in old.mistakes()
    ]
    return kit.CheckKit(new, generator, mistakes)
