"""What the gear problems have in common: all but their formats and what a gear is worth."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from random import Random
from typing import NamedTuple

from rollwork.machines import gears
from rollwork.machines.gears import JUDGES_RULES, TEETH, Command, Gear, Pole, Rules, Train
from rollwork.problems.base import Mistake, Problem, scaled
from rollwork.problems.controls import Action, Button, Control, Field
from rollwork.problems.cuts import halvings, with_one_changed, without_runs
from rollwork.problems.gears.captions import describe
from rollwork.problems.gears.mistakes import turning_mistakes
from rollwork.problems.scenes import GearScene
from rollwork.problems.trace import Step, Trace
from rollwork.reading.errors import counted
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place

RULES = (
    "Each gear has 8 teeth, each a north (`0`) or south (`1`) pole. A gear's 3 o'clock tooth "
    "faces the 9 o'clock tooth of the gear to its right. A command turns one gear by one tooth. "
    "Its neighbour turns the opposite way if their facing poles differ, and so on outward; equal "
    "poles stop the motion on that side. **All poles are compared before anything turns.**"
)
COMMANDS = "`gear direction`, where `1` is clockwise and `-1` anticlockwise"

_MOST_GEARS_IN_TABLE = 8
_WHAT_MOVED = "First turned", "Last turned", "Driven gear"
"""The columns of a train too long to have one for each gear."""
_CLOCK = ("12:00", "1:30", "3:00", "4:30", "6:00", "7:30", "9:00", "10:30")


class Turns(NamedTuple):
    train: Train
    commands: Sequence[Command]


class GearProblem(Problem[Turns]):
    machine = "Gears"
    most_commands: int
    edge_lengths: Sequence[int] = (4,)
    """The lengths of train for which every pattern of contacts is tested."""

    def __init__(
        self, rules: Rules = JUDGES_RULES, *, scoring_pole: Pole = 1, weights: Sequence[int] = ()
    ) -> None:
        self.rules = rules
        self.scoring_pole = scoring_pole
        self._weights = weights

    def worths(self, train: Train) -> Sequence[int]:
        return self._weights or (1, 2, 4, 8)

    @abstractmethod
    def rows_before_commands(self, case: Turns) -> int: ...

    def read_count(self, reader: Reader, most: int | None = None) -> int:
        field = Number("the number of commands", most=most, limit=(1, self.most_commands))
        return reader.count(field, "command")

    def _after(self, train: Train, commands: Sequence[Command]) -> Train:
        for command in commands:
            train = gears.obey(train, command, self.rules)
        return train

    def score(self, case: Turns) -> int:
        train = self._after(*case)
        return sum(GearScene(train, self.worths(train), None, self.scoring_pole).points)

    def answer(self, case: Turns) -> str:
        return f"{self.score(case)}\n"

    def trace(self, case: Turns) -> Trace:
        trains = list(
            accumulate(
                case.commands,
                lambda train, command: gears.obey(train, command, self.rules),
                initial=case.train,
            )
        )
        worths = self.worths(case.train)
        is_long = len(case.train) > _MOST_GEARS_IN_TABLE

        def at(step: int) -> Step:
            if step:
                command = case.commands[step - 1]
                motion = gears.plan(trains[step - 1], command, self.rules)
                caption, written = describe(motion), _write_command(command)
                place = Place(self.rows_before_commands(case) + step - 1)
            else:
                motion, written, place = None, "", None
                caption = f"The gears at the start: {counted(len(case.commands), 'command')} to go."
            scene = GearScene(trains[step], worths, motion, self.scoring_pole)
            state = _what_moved(scene) if is_long else map(gears.poles, scene.train)
            return Step(scene, caption, (written, *state, sum(scene.points)), place)

        every_gear = (f"Gear {index + 1}" for index in range(len(case.train)))
        columns = "Command", *(_WHAT_MOVED if is_long else every_gear), "Score"
        return Trace(len(case.commands), columns, at)

    def controls(self, case: Turns) -> Sequence[Control]:
        gear = Field("Gear", range(1, len(case.train) + 1), 1)
        spins = Button("↺", (-1,), "Turn anticlockwise"), Button("↻", (1,), "Turn clockwise")
        tooth = Field("Tooth", range(TEETH), 0, _CLOCK)
        return (
            Control("turn", "Turn", [gear], spins),
            Control(
                "flip",
                "Starting pole",
                [gear, tooth],
                [Button("Flip")],
                hint="Or click a tooth or an arrow in the picture.",
            ),
        )

    def play(self, case: Turns, step: int, action: Action) -> tuple[Turns, int]:
        gear = action.args[0] - 1
        if action.verb == "turn":
            commands = (*case.commands[:step], Command(gear, action.args[1]))
            return Turns(case.train, commands), step + 1
        # The tooth is named by where it is now, so wind its gear back to the start.
        tooth, train = action.args[1], case.train
        for command in case.commands[:step]:
            tooth -= gears.plan(train, command, self.rules).spins.get(gear, 0)
            train = gears.obey(train, command, self.rules)
        start = bytearray(case.train)
        start[gear] = gears.flipped(start[gear], tooth % TEETH)
        return Turns(bytes(start), case.commands), 0

    def edge_cases(self) -> Iterator[Sequence[Turns]]:
        """Every pattern of contacts with every command, twice: a lone S on either side of
        12 o'clock makes the score show which way each gear went."""
        yield [Turns(bytes(self.edge_lengths[0]), [Command(0, 1)])]
        for length, marker in product(self.edge_lengths, (0b00000001, 0b01000000)):
            for unlike in product((0, 1), repeat=length - 1):
                train = bytes([*(marker | differs << 5 for differs in unlike), marker])
                for gear, spin in product(range(length), (1, -1)):
                    yield [Turns(train, [Command(gear, spin)])]
        # The score changes with every command here, so that dropping the last one shows.
        yield [Turns(bytes([0b01010101, 0, 0, 0]), [Command(0, 1)] * self.most_commands)]

    def random_train(self, rng: Random, size: float) -> Train:
        return rng.randbytes(4)

    def random_case(self, rng: Random, size: float) -> Turns:
        train = self.random_train(rng, size)
        number = scaled(rng, size, 1, self.most_commands)
        commands = [Command(rng.randrange(len(train)), rng.choice((1, -1))) for _ in range(number)]
        return Turns(train, commands)

    def simpler(self, case: Turns) -> Iterator[Turns]:
        train, commands = case
        for folded in halvings(len(commands)):
            yield Turns(self._after(train, commands[:folded]), commands[folded:])
        for fewer in without_runs(commands):
            yield Turns(train, fewer)
        yield Turns(train, [Command(0, 1)] * len(commands))
        for plainer in with_one_changed(train, _with_fewer_south_poles):
            yield Turns(bytes(plainer), commands)
        for changed in with_one_changed(commands, lambda c: (Command(0, 1), Command(c.gear, 1))):
            yield Turns(train, changed)

    def mistakes(self) -> Sequence[Mistake]:
        variant = type(self)
        found = turning_mistakes(variant)
        found.append(
            Mistake(
                "scoring-north",
                "The score counts gears with N at 12 o'clock instead of S.",
                "Which digit stands for S?",
                variant(scoring_pole=0),
            )
        )
        if self.worths(bytes(4)) == (1, 2, 4, 8):
            wrong = (1, 2, 3, 4), (8, 4, 2, 1), (2, 4, 8, 16), (1, 1, 1, 1), (0, 1, 4, 9)
            found.append(
                Mistake(
                    "weights",
                    "The gears turn correctly, but they are scored with the wrong weights.",
                    "Work out by hand what each of the four gears is worth, from the left.",
                    *(variant(weights=weights) for weights in wrong),
                )
            )
        return found


def read_gear(line: Line) -> Gear:
    """A gear as one word of digits."""
    expected = "a gear: 8 digits, each 0 or 1"
    line.expect_length(1)
    word = line.word(expected)
    if stray := word.lstrip("01"):
        raise line.unexpected(stray[0], expected, within=len(word) - len(stray))
    if len(word) != TEETH:
        raise line.error(f"found {counted(len(word), 'digit')}; expected {expected}")
    line.end()
    return int(word, 2)


def read_commands(reader: Reader, number: int, train: Train) -> list[Command]:
    refusal = f"there is no gear {{}}; gears are numbered 1 to {len(train)}"
    gear = Number("a gear's number", 1, len(train), refusal=refusal)
    direction = Number("a direction, 1 or -1", least=None)

    def read_command(line: Line) -> Command:
        line.expect_length(2)
        index, spin = line.number(gear) - 1, line.number(direction)
        if spin not in (1, -1):
            raise line.unexpected(str(spin), "a direction: 1 (clockwise) or -1 (anticlockwise)")
        line.end()
        return Command(index, spin)

    return reader.each(number, "a command", read_command)


def write_gears(train: Train) -> str:
    return "".join(gears.poles(gear) + "\n" for gear in train)


def write_commands(commands: Sequence[Command]) -> str:
    return "".join(_write_command(command) + "\n" for command in commands)


def _what_moved(scene: GearScene) -> tuple[object, ...]:
    if scene.motion is None:
        return "", "", ""
    turned, driven = scene.motion.spins, scene.motion.command.gear
    return min(turned) + 1, max(turned) + 1, gears.poles(scene.train[driven])


def _write_command(command: Command) -> str:
    return f"{command.gear + 1} {command.spin}"


def _with_fewer_south_poles(gear: Gear) -> Iterator[Gear]:
    yield 0
    for tooth in range(TEETH):
        yield min(gear, gears.flipped(gear, tooth))
