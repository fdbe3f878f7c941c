"""UVa 11459, Snakes and Ladders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rollwork.machines.board import GOAL, Game, Match, Move, Roll, Square
from rollwork.problems.boards import fast_turns
from rollwork.problems.boards.hand import editing_jumps, with_rolling
from rollwork.problems.boards.lines import JUMP_OUTLINE, START, JumpLines, write_jumps
from rollwork.problems.boards.moves import SQUARE, count_rolls, describe_move, move_event
from rollwork.problems.formats import Format
from rollwork.problems.judges import UVA
from rollwork.problems.models import Model
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.scenes import BoardScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.outline import COUNT, Outline
from rollwork.reading.reader import CASE_COUNT, Line, Number, Reader
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trc, trn

MILLION = 1_000_000
_MOST_PLAYERS_IN_ALL = 2 * MILLION
"""Each costs a line of output, but nothing in the input."""
_MOST_TOKENS = 8

_COUNTS = (
    Number(tr("the number of players"), least=1, limit=(1, MILLION)),
    Number(tr("the number of jumps")),
    Number(tr("the number of rolls"), limit=(0, MILLION)),
)
_PLAYER, _SQUARES = Name("player", tr("Player")), Name("squares", tr("Squares"))


def _game(case: Match) -> Game:
    return Game(dict(case.jumps), START, GOAL, "overshoot")


def _stopping_on_the_goal(game: Game, square: Square, roll: Roll) -> Move:
    return game.move(square, min(roll, game.goal - square))._replace(roll=roll)


@dataclass(frozen=True)
class TakingTurns(Model[Match]):
    start: Square = START
    move: Callable[[Game, Square, Roll], Move] = _stopping_on_the_goal
    ends_game: Callable[[Move], bool] = lambda move: move.end >= GOAL

    def play(self, case: Match) -> fast_turns.Positions:
        return fast_turns.play(fast_turns.hashable(case), self.start, self.move, self.ends_game)

    def answer(self, case: Match) -> str:
        return fast_turns.write_positions(self.play(case).in_order())

    def trace(self, case: Match) -> Trace:
        game, last = _game(case), self.play(case)

        def at(step: int) -> Step:
            squares, left = last.after(step), len(case.rolls) - step
            mover = max(step - 1, 0) % case.players
            move = self.move(game, last.log[step - 1], case.rolls[step - 1]) if step else None
            # The mover's group of players, so that the same tokens stay in view for a while.
            first = max(0, min(mover - mover % _MOST_TOKENS, case.players - _MOST_TOKENS))
            shown = range(1, case.players + 1)[first : first + _MOST_TOKENS]
            scene = BoardScene(
                case.jumps,
                tokens=[(player, squares[player]) for player in shown],
                mover=mover + 1,
                move=move,
                won=move is not None and self.ends_game(move),
                facts=((tr("Players"), f"{case.players:,}"), (tr("Rolls left"), f"{left:,}")),
                tokens_left_out=case.players - len(shown),
            )
            event = {_PLAYER: move and mover + 1, **move_event(move), SQUARE: move and move.end}
            place = Place(len(case.jumps) + step) if step else None
            return Step(scene, _caption(case, scene, left), event, {_SQUARES: squares}, place)

        return Trace(last.turns, at)


def _caption(case: Match, scene: BoardScene, left: int) -> Sentence:
    if not (move := scene.move):
        return trn(
            "{count:,} player starts on {square}: {rolls} to go.",
            "{count:,} players start on {square}: {rolls} to go.",
            case.players,
            square=scene.tokens[0][1],
            rolls=count_rolls(left),
        )
    ignored = trn("{count:,} more roll is ignored.", "{count:,} more rolls are ignored.", left)
    is_stopped = move.landed == GOAL < move.start + move.roll
    return paragraph(
        tr("Player {player:,}.", player=scene.mover),
        describe_move(move, _game(case), won=scene.won),
        tr("A roll past 100 stops there.") if is_stopped else None,
        ignored if scene.won and left else None,
    )


def _read(reader: Reader) -> Sequence[Match]:
    everyone = 0

    def read_case(reader: Reader) -> Match:
        nonlocal everyone
        line = reader.line(tr("the numbers of players, jumps and rolls"))
        players, jumps, rolls = line.numbers(*_COUNTS)
        jump_count = trn("{count:,} jump", "{count:,} jumps", jumps)
        both = tr("{first} and {second}", first=jump_count, second=count_rolls(rolls))
        reader.require_rows(jumps + rolls, both, line)
        if not (jumps and rolls):
            line.note("none", tr("this case has {both}; expected at least one of each", both=both))
        board = JumpLines(reader, ends=(START, GOAL)).read(jumps, "jump")
        case = Match(players, board, fast_turns.read_rolls(reader, rolls))
        if (everyone := everyone + players) > _MOST_PLAYERS_IN_ALL:
            message = tr(
                "this makes {players:,} players; expected at most {most:,} in all cases together",
                players=everyone,
                most=_MOST_PLAYERS_IN_ALL,
            )
            raise Line(reader, line.row).error(message)
        return case

    return reader.counted_cases(read_case, CASE_COUNT)


def _write(case: Match) -> str:
    counts = f"{case.players} {len(case.jumps)} {len(case.rolls)}\n"
    return counts + write_jumps(case.jumps) + fast_turns.write_rolls(case.rolls)


MODEL = TakingTurns()
_EDITING = editing_jumps(
    _game, lambda case: case.jumps, lambda case, jumps: case._replace(jumps=jumps), Match(2, (), ())
)
PROBLEM = Problem(
    id="uva-11459",
    judge=UVA,
    number="11459",
    title=trc("title of UVa 11459", "Snakes and Ladders"),
    machine="boards",
    statement=Statement(
        tr(
            "All players start on square 1 and take turns, from player 1 on. A roll moves the "
            "player's token forward, and **a roll past 100 stops on 100**. A token that lands "
            "where a snake or ladder starts goes to its other end. **The game ends as soon as "
            "anyone is on 100**, by a ladder too, and the rolls that remain are ignored. No square "
            "belongs to two jumps, and none starts on 100."
        ),
        tr(
            "The number of cases. Each case has a line `a b c`: the numbers of players, jumps and "
            "rolls, with up to 1,000,000 players and rolls. Then b lines `from to`, and c lines of "
            "one roll each."
        ),
        tr("For each player of each case, a line `Position of player N is P.`"),
    ),
    examples=(
        Example(
            tr("A ladder wins, with rolls left over"),
            "2\n3 4 10\n4 45\n7 62\n49 12\n67 100\n3\n6\n2\n4\n1\n1\n5\n4\n6\n2\n2 1 3\n6 30\n"
            "5\n2\n1\n",
        ),
        Example(tr("A roll past 100 stops on 100"), "1\n1 1 2\n4 99\n3\n6\n"),
    ),
    format=Format(
        _read,
        _write,
        "{}\n",
        outline=Outline([COUNT, rf"{COUNT} \d+ \d+", f"{JUMP_OUTLINE} +", "[1-6] +"], again_from=1),
    ),
    model=MODEL,
    hand=with_rolling(_EDITING, lambda case: MODEL.play(case).log[-1]),
    game=_game,
)
