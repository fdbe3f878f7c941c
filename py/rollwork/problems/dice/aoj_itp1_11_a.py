"""AOJ ITP1_11_A, Dice I."""

from rollwork.machines.die import MOVES, STANDARD
from rollwork.problems.controls import Action, Hand, Played
from rollwork.problems.dice import aoj
from rollwork.problems.dice.rolling import ROLL_PAD, read_moves, with_roll
from rollwork.problems.dice.top_face import RULES, Rolls, TopFaceModel
from rollwork.problems.formats import Format, one_case
from rollwork.problems.judges import AOJ
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Reader
from rollwork.reading.source import Place
from rollwork.sentences import paragraph, tr, trc

MOST_ROLLS = 100

_ROLLS = tr("the rolls")


def _read(reader: Reader) -> Rolls:
    die = aoj.read_die(reader.line(aoj.EXPECTED))
    if not reader.rows_left:
        return Rolls(die, "")
    line = reader.line(_ROLLS)
    moves = read_moves(line)
    line.check_limit(tr("the number of rolls"), len(moves), (0, MOST_ROLLS))
    if reader.rows_left and not reader.source.rows[reader.row].upper().strip(MOVES + " \t"):
        raise reader.line(_ROLLS).error(tr("the rolls go on here; expected them all on one line"))
    return Rolls(die, moves)


def _play(case: Rolls, step: int, action: Action) -> Played[Rolls]:
    if action.verb == "start":
        return Played(Rolls(aoj.die_of(*action.args), case.moves))
    return Played(Rolls(case.die, with_roll(case.moves, step, action)))


MODEL = TopFaceModel(lambda step: Place(1, step - 1) if step else Place(0), pips=False)
PROBLEM = Problem(
    id="aoj-itp1-11-a",
    judge=AOJ,
    number="ITP1_11_A",
    title=trc("title of AOJ ITP1_11_A", "Dice I"),
    machine="dice",
    statement=Statement(
        paragraph(
            tr(
                "A die has a number on each face. **The numbers may repeat**, and opposite faces "
                "need not add up to anything."
            ),
            RULES,
        ),
        paragraph(
            tr("A line with a die. Then a line of up to 100 letters from `NSEW`, without spaces."),
            aoj.FACES,
        ),
        tr("One number: the one that ends on top."),
    ),
    examples=(
        Example(tr("Every face comes to the top"), "10 20 30 40 50 60\nNENENE\n"),
        Example(tr("Follow the one marked face"), "9 0 0 0 0 0\nENNW\n"),
        Example(tr("Round a square: home, but not the same way up"), "1 2 3 4 5 6\nNESW\n"),
    ),
    format=Format(
        one_case(_read),
        lambda case: aoj.write_dice(case.die) + (case.moves and case.moves + "\n"),
        outline=Outline([aoj.DIE_OUTLINE, "(?i:[NSEW]+) ... (?i:[NSEW]+)"]),
    ),
    model=MODEL,
    hand=Hand(
        lambda case: (ROLL_PAD, aoj.faces_control("start", tr("Start with"), case.die)),
        _play,
        blank=Rolls(STANDARD, ""),
    ),
)
