"""UVa 11459, Snakes and Ladders."""

from collections.abc import Iterator, Sequence
from operator import add
from random import Random

from rollwork.machines.board import FACES, FINISHES, Game, Jump, Roll, Square
from rollwork.problems.boards import jumps, turns
from rollwork.problems.boards.lines import GOAL, START, JumpLines, write_jumps
from rollwork.problems.boards.turns import Match, Record, Rules
from rollwork.problems.controls import Action, Control, RefusedError
from rollwork.problems.generators.cuts import halvings, lower, with_one_changed, without_runs
from rollwork.problems.legacy import Example, Mistake, Problem, Statement, Step, Trace, scaled
from rollwork.problems.scenes import BoardScene
from rollwork.reading.errors import counted
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place

_MILLION = 1_000_000
_MOST_PLAYERS_IN_ALL = 2 * _MILLION
"""Each costs a line of output, but nothing in the input."""
_MOST_JUMPS = 49
_MOST_TOKENS = 8
_FEW = 20
_FACE_DIGITS = b"123456"

_CASES = Number("the number of cases", least=1)
_PLAYERS = Number("the number of players", least=1, limit=(1, _MILLION))
_JUMPS = Number("the number of jumps")
_ROLLS = Number("the number of rolls", limit=(0, _MILLION))
_ROLL = Number("a roll", limit=(1, 6))


class TakingTurns(Problem[Match]):
    id = "uva-11459"
    judge = "UVa 11459"
    title = "Snakes and Ladders"
    machine = "Boards"
    telltale = r"\A\S+\n\S+[ \t]+\S+[ \t]+\S+\W*\n"
    most_cases = 100
    full_size_tests = 1
    statement = Statement(
        rules="All players start on square 1 and take turns, from player 1 on. A roll moves the "
        "player's token forward, and **a roll past 100 stops on 100**. A token that lands where a "
        "snake or ladder starts goes to its other end. **The game ends as soon as anyone is on "
        "100**, by a ladder too, and the rolls that remain are ignored. No square belongs to two "
        "jumps, and none starts on 100.",
        input="The number of cases. Each case has a line `a b c`: the numbers of players, jumps "
        "and rolls, with up to 1,000,000 players and rolls. Then b lines `from to`, and c lines "
        "of one roll each.",
        output="For each player of each case, a line `Position of player N is P.`",
    )
    examples = (
        Example(
            "A ladder wins, with rolls left over",
            "2\n3 4 10\n4 45\n7 62\n49 12\n67 100\n3\n6\n2\n4\n1\n1\n5\n4\n6\n2\n2 1 3\n6 30\n"
            "5\n2\n1\n",
        ),
        Example("A roll past 100 stops on 100", "1\n1 1 2\n4 99\n3\n6\n"),
    )
    starter = (
        "import sys\n\n"
        "numbers = map(int, sys.stdin.buffer.read().split())\n"
        "for _ in range(next(numbers)):\n"
        "    a, b, c = next(numbers), next(numbers), next(numbers)\n"
        "    jumps = [(next(numbers), next(numbers)) for _ in range(b)]\n"
        "    rolls = [next(numbers) for _ in range(c)]\n"
    )

    def __init__(self, rules: Rules | None = None) -> None:
        self._rules = rules or Rules()
        self._last: tuple[Match, Record] | None = None

    def read(self, reader: Reader) -> Sequence[Match]:
        cases = []
        players = 0
        for _ in range(reader.count(_CASES, "case")):
            first_row = reader.row
            cases.append(reader.case(self.read_case))
            players += cases[-1].players
            if players > _MOST_PLAYERS_IN_ALL:
                raise Line(reader, first_row).error(
                    f"this makes {players:,} players; expected at most {_MOST_PLAYERS_IN_ALL:,} "
                    "in all cases together"
                )
        return cases

    def read_case(self, reader: Reader) -> Match:
        line = reader.line("the numbers of players, jumps and rolls")
        players, jump_count, roll_count = line.numbers(_PLAYERS, _JUMPS, _ROLLS)
        announced = f"{counted(jump_count, 'jump')} and {counted(roll_count, 'roll')}"
        reader.require_rows(jump_count + roll_count, announced, line)
        if not (jump_count and roll_count):
            line.note("none", f"this case has {announced}; expected at least one of each")
        board = JumpLines(reader, ends=(START, GOAL)).read(jump_count, "jump")
        return Match(players, board, _read_rolls(reader, roll_count))

    def write(self, cases: Sequence[Match]) -> str:
        return f"{len(cases)}\n{super().write(cases)}"

    def write_case(self, case: Match) -> str:
        lines = {roll: f"{roll}\n" for roll in set(case.rolls)}
        rolls = "".join(map(lines.__getitem__, case.rolls))
        counts = f"{case.players} {len(case.jumps)} {len(case.rolls)}\n"
        return counts + write_jumps(case.jumps) + rolls

    def game(self, case: Match) -> Game:
        return Game(dict(case.jumps), START, GOAL, "overshoot")

    def record(self, case: Match) -> Record:
        """The last is kept: the page asks twice, for the output and for the steps."""
        if self._last is None or self._last[0] is not case:
            self._last = case, turns.play(self.game(case), case.players, case.rolls, self._rules)
        return self._last[1]

    def answer(self, case: Match) -> str:
        return _positions(self.record(case).final_squares())

    def trace(self, case: Match) -> Trace:
        game, record = self.game(case), self.record(case)

        def tokens(mover: int, step: int) -> list[tuple[int, Square]]:
            """The mover's group of players, so that the same tokens stay in view for a while."""
            first = max(0, min(mover - mover % _MOST_TOKENS, case.players - _MOST_TOKENS))
            shown = range(case.players)[first : first + _MOST_TOKENS]
            return [(player + 1, record.square(player, step)) for player in shown]

        def at(step: int) -> Step:
            facts = ("Players", f"{case.players:,}"), ("Rolls left", f"{len(case.rolls) - step:,}")
            if not step:
                scene = BoardScene(case.jumps, tokens=tokens(0, 0), mover=1, facts=facts)
                caption = (
                    f"{counted(case.players, 'player starts', 'players start')} on {START}: "
                    f"{counted(len(case.rolls), 'roll')} to go."
                )
                return Step(scene, caption, ("", "", "", "", START))
            mover = (step - 1) % case.players
            move = self._rules.move(game, record.squares[step - 1], case.rolls[step - 1])
            won = self._rules.ends_game(game, move)
            scene = BoardScene(
                case.jumps, 10, tokens(mover, step), mover + 1, move, won=won, facts=facts
            )
            caption = f"Player {mover + 1:,}. {jumps.describe_move(move, game, won=won)}"
            if move.landed == GOAL < move.start + move.roll:
                caption += f" A roll past {GOAL} stops there."
            if won and (left := len(case.rolls) - step):
                caption += f" {counted(left, 'more roll is', 'more rolls are')} ignored."
            cells = mover + 1, *jumps.move_cells(move)
            return Step(scene, caption, cells, Place(len(case.jumps) + step))

        return Trace(record.turns, ("Player", *jumps.MOVE_COLUMNS), at)

    def controls(self, case: Match) -> Sequence[Control]:
        return [jumps.ROLL_PAD, *jumps.jump_controls(case.jumps)]

    def play(self, case: Match, step: int, action: Action) -> tuple[Match, int]:
        if action.verb != "roll":
            edited = case._replace(jumps=jumps.edited_short_of(GOAL, case.jumps, action))
            return edited, min(step, self.record(edited).turns)
        so_far = case.rolls[:step]
        if self.record(case._replace(rolls=so_far)).squares[-1] == GOAL:
            raise RefusedError("The game is won. Step back to play it differently.")
        return case._replace(rolls=(*so_far, jumps.chosen_roll(action))), step + 1

    def edge_cases(self) -> Iterator[Sequence[Match]]:
        def match(players: int, board: Sequence[tuple[int, int]], *rolls: Roll) -> Match:
            return Match(players, [Jump(*pair) for pair in board], rolls)

        plain = match(1, [(2, 1)], 1)
        yield [plain]
        yield [match(1, [(2, 3)], 1)]
        yield [match(3, [(2, 3)], 2)]
        yield [match(2, [(7, 1)], 6, 5, 4)]
        for top in (94, 95, 99):
            for total in range(max(99, top + 1), min(101, top + 6) + 1):
                yield [match(1, [(2, top)], 1, total - top)]
        yield [match(1, [(2, 99)], 1, 6)]
        yield [match(1, [(2, 98), (99, 3)], 1, 1, 1)]
        # Wins by a ladder, by an exact roll and by a roll too far, with more rolls to come.
        for top, last in (100, ()), (99, (1, 1)), (99, (1, 2)):
            for left in (0, 1, 2, 7):
                won = match(2, [(2, top)], 1, *last, *[1] * left)
                yield [won]
                yield [won, match(2, [(3, 9)], 1, 2, 3)]
        yield [match(1, [(2, 100)], 1, 1), plain]
        yield [match(2, [(2, 100)], 2, 1, 3)]
        # Whatever is left over from one case changes the answer to the next.
        yield [match(1, [(2, 9)], 1), match(1, [(3, 4)], 1)]
        yield [match(101, [(2, 9)], *FACES, *[1] * 100)]
        yield [match(1_001, [(2, 9)], 1)]

    def random_input(self, rng: Random, size: float) -> Sequence[Match]:
        """At full size, one case. Below it, many cases or long ones, but not both."""
        if size >= 1:
            return [self.random_case(rng, size)]
        number = scaled(rng, size**2, 1, self.most_cases) if rng.random() < 0.5 else 1
        return [self.random_case(rng, size / number**0.5) for _ in range(number)]

    def random_case(self, rng: Random, size: float) -> Match:
        board = jumps.random_jumps(rng, scaled(rng, size, 1, _MOST_JUMPS), range(START + 1, GOAL))
        if size >= 1:
            # A roll each: any fewer players, and one of them would soon win.
            return Match(_MILLION, board, rng.choices(FACES, k=_MILLION))
        if rng.random() < 0.4:
            # Small games seldom get as far as a win without a long ladder near the start.
            early = Jump(rng.randint(2, 7), rng.choice((GOAL, rng.randint(90, 99))))
            board = [early, *(jump for jump in board[1:] if set(early).isdisjoint(jump))]
        elif rng.random() < 0.2:
            board[0] = Jump(board[0].start, START)
        rng.shuffle(board)
        players = scaled(rng, size, 1, 200) + rng.randint(0, 2)
        rolls = scaled(rng, size, 1, 2_000) + rng.randint(0, 4 * min(players, 4))
        return Match(players, board, rng.choices(FACES, k=rolls))

    def simpler(self, case: Match) -> Iterator[Match]:
        players, board, rolls = case
        yield Match(players, board[:1], rolls[:1])
        for kept in lower(len(rolls), 1):
            yield Match(min(players, kept), board, rolls[:kept])
        for fewer in lower(players, 1):
            yield Match(fewer, board, rolls)
        if 1 < players <= len(rolls):
            # The player who moved last, alone or with one other.
            own = rolls[(self.record(case).turns - 1) % players :: players]
            yield Match(1, board, own)
            yield Match(2, board, [roll for roll in own for roll in (roll, 1)])
        yield from self._folded(case)
        for fewer_jumps in without_runs(board):
            yield Match(players, fewer_jumps, rolls)
        for shorter in without_runs(rolls):
            yield Match(players, board, shorter)
        # Fine cuts are many, and a run with a crowd is slow however short its input.
        if max(players, len(rolls)) <= _FEW:
            for smaller in with_one_changed(rolls, lambda roll: range(1, roll)):
                yield Match(players, board, smaller)
            for lowered in jumps.with_lower_squares(board):
                yield Match(players, lowered, rolls)
        else:
            yield Match(players, board, [1] * len(rolls))

    def _folded(self, case: Match) -> Iterator[Match]:
        """One ladder from square 2 stands in for the first turns."""
        record = self.record(case)
        for folded in halvings(record.turns):
            ladder = Jump(START + 1, record.squares[folded])
            rest = [jump for jump in case.jumps if set(ladder).isdisjoint(jump)]
            rolls = (*[1] * min(case.players, folded), *case.rolls[folded:])
            for kept in ([], rest):
                yield Match(case.players, (ladder, *kept), rolls)

    def mistakes(self) -> Sequence[Mistake]:
        return [
            Mistake(
                "plays-on",
                "The other players go on moving after someone has won.",
                "What happens to the rolls that come after the first token reaches 100?",
                TakingTurns(turns.PlayingOn()),
            ),
            Mistake(
                "ladder-win",
                "A ladder that ends on 100 does not end the game.",
                "When do you look for a winner: before the jump or after it?",
                TakingTurns(turns.WinningByRollOnly()),
            ),
            Mistake(
                "rolls-unread",
                "The rolls after a win are left unread, so they are taken for the next case.",
                "The game is over, but where in the input does the next case begin?",
                _LeavingRolls(),
            ),
            Mistake(
                "past-100",
                "A roll past 100 does not stop on 100.",
                "A token is on 99 and rolls a 6. Where do this problem's rules leave it?",
                *(TakingTurns(turns.Finishing(finish)) for finish in FINISHES),
                TakingTurns(turns.RunningOn("overshoot")),
            ),
        ]


def _read_rolls(reader: Reader, number: int) -> Sequence[Roll]:
    """Lines that hold a face and nothing else are converted all at once."""
    digits = "".join(reader.source.rows[reader.row : reader.row + number]).encode(errors="replace")
    if len(digits) == number and not digits.translate(None, _FACE_DIGITS):
        reader.row += number
        return digits.translate(bytes.maketrans(_FACE_DIGITS, bytes(FACES)))
    return reader.each(number, "a roll", lambda line: line.numbers(_ROLL)[0])


def _positions(squares: Sequence[Square]) -> str:
    """Writing a million numbers is slow, so each thousand shares its leading digits."""
    endings = {square: f" is {square}.\n" for square in set(squares)}
    parts = [f"Position of player {n}{endings[s]}" for n, s in enumerate(squares[:999], 1)]
    last_digits = [f"{n:03}" for n in range(1000)] if len(squares) > 999 else []
    for first in range(1000, len(squares) + 1, 1000):
        opening = f"Position of player {first // 1000}"
        rests = map(add, last_digits, map(endings.__getitem__, squares[first - 1 : first + 999]))
        parts.append(opening + opening.join(rests))
    return "".join(parts)


class _LeavingRolls(TakingTurns):
    """A program that reads number by number, and gets 0 once there are none left."""

    def _as_read(self, cases: Sequence[Match]) -> list[Match]:
        numbers = list(map(int, self.write(cases).split()))
        misread = []
        at = 1
        for _ in cases:
            players, jump_count, roll_count = (*numbers[at : at + 3], 0, 0, 0)[:3]
            first_roll = at + 3 + 2 * jump_count
            ends = numbers[at + 3 : first_roll]
            board = list(map(Jump, ends[::2], ends[1::2]))
            misread.append(Match(players, board, numbers[first_roll : first_roll + roll_count]))
            at = first_roll + self.record(misread[-1]).turns
        return misread

    def output(self, cases: Sequence[Match]) -> str:
        return super().output(self._as_read(cases))

    def trace_among(self, cases: Sequence[Match], index: int) -> Trace:
        return self.trace(self._as_read(cases)[index])
