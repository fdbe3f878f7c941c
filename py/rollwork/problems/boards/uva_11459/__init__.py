"""UVa 11459, Snakes and Ladders."""

from rollwork.machines.board import Match
from rollwork.problems.boards.hand import editing_jumps, with_rolling
from rollwork.problems.boards.uva_11459.format import FORMAT
from rollwork.problems.boards.uva_11459.model import MODEL, game_of
from rollwork.problems.judges import UVA, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import tr, trc

_EDITING = editing_jumps(
    game_of,
    lambda case: case.jumps,
    lambda case, jumps: case._replace(jumps=jumps),
    Match(2, (), ()),
)
PROBLEM = Problem(
    id="uva-11459",
    listing=Listing(
        UVA,
        trc("title of UVa 11459", "Snakes and Ladders"),
        number="11459",
        in_addresses=["problem=2454"],
    ),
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
    format=FORMAT,
    model=MODEL,
    hand=with_rolling(
        _EDITING, lambda case: MODEL.play(case).log[-1], lambda case: MODEL.play(case).turns
    ),
    game=game_of,
)
