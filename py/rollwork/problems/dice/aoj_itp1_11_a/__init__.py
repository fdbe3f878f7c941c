"""AOJ ITP1_11_A, Dice I."""

from rollwork.machines.die import STANDARD
from rollwork.problems.controls import Action, Hand, Played
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_a.format import FORMAT
from rollwork.problems.dice.rolling import ROLL_PAD, with_roll
from rollwork.problems.dice.top_face import RULES, Rolls, TopFaceModel
from rollwork.problems.judges import AOJ, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.reading.source import Place
from rollwork.sentences import paragraph, tr, trc


def _play(case: Rolls, step: int, action: Action) -> Played[Rolls]:
    if action.verb == "start":
        return Played(Rolls(aoj.die_of(*action.args), case.moves))
    return Played(Rolls(case.die, with_roll(case.moves, step, action)))


MODEL = TopFaceModel(lambda step: Place(1, step - 1) if step else Place(0), pips=False)
PROBLEM = Problem(
    id="aoj-itp1-11-a",
    listing=Listing(
        AOJ,
        trc("title of AOJ ITP1_11_A", "Dice I"),
        number="ITP1_11_A",
        other_titles=["サイコロ I", "サイコロ 1", "Dice 1", "ITP1_11_A"],
    ),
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
    format=FORMAT,
    model=MODEL,
    hand=Hand(
        lambda case: (ROLL_PAD, aoj.faces_control("start", tr("Start with"), case.die)),
        _play,
        blank=Rolls(STANDARD, ""),
    ),
)
