"""Adding and removing jumps by hand, and rolling the die."""

from collections.abc import Callable, Sequence
from random import choice
from typing import Literal

from rollwork.machines.board import FACES, GOAL, Game, Jump, Match, Roll, Square
from rollwork.problems.boards.moves import name_of
from rollwork.problems.controls import Action, Button, Control, Field, Hand, Played, RefusedError
from rollwork.problems.models import Case
from rollwork.sentences import tr, trc, verbatim

_MOST_LISTED = 400

ROLL_PAD = Control(
    "roll",
    trc("to roll a die", "Roll"),
    buttons=[
        Button(trc("any face", "Any"), (0,), tr("Roll any face, at random"), key="R"),
        *(Button(verbatim(n), (n,), tr("Roll {face}", face=n), key=str(n)) for n in FACES),
    ],
    effect="move",
)


def chosen_roll(action: Action) -> Roll:
    """The face that a press on `ROLL_PAD` asks for."""
    return action.args[0] or choice(FACES)


def editing_jumps(
    game: Callable[[Case], Game],
    jumps_of: Callable[[Case], Sequence[Jump]],
    with_jumps: Callable[[Case, Sequence[Jump]], Case],
    blank: Case,
    effect: Literal["edit", "restart"] = "edit",
) -> Hand[Case]:
    def controls(case: Case) -> Sequence[Control]:
        goal, jumps = game(case).goal, jumps_of(case)[:_MOST_LISTED]
        squares, hint = range(1, goal + 1), tr("Or click two squares in the picture.")
        ends = Field(tr("From"), squares, 2), Field(tr("To"), squares, goal - 1)
        names = [tr("{kind} {start} → {end}", kind=name_of(j), **j._asdict()) for j in jumps]
        which = Field(tr("Jump"), range(len(jumps)), 0, names)
        add = Control("jump", tr("Snake or ladder"), ends, [Button(tr("Add"))], hint, effect)
        remove = Control("remove", verbatim(""), [which], [Button(tr("Remove"))], effect=effect)
        return [add, remove] if jumps else [add] if goal > 1 else []

    def play(case: Case, step: int, action: Action) -> Played[Case]:
        jumps, first = jumps_of(case), action.args[0]
        if action.verb == "remove":
            return Played(with_jumps(case, (*jumps[:first], *jumps[first + 1 :])))
        added = Jump(*action.args)
        if added.start == game(case).goal:
            raise RefusedError(tr("No jump can start on {goal}, where the game ends.", goal=first))
        if added.start == added.end:
            raise RefusedError(tr("A snake or ladder needs two different squares."))
        edited = with_jumps(case, (*(jump for jump in jumps if jump.start != first), added))
        if (end := dict(jumps).get(first, added.end)) == added.end:
            return Played(edited)
        return Played(
            edited, tr("That replaced the jump from {start} to {end}.", start=first, end=end)
        )

    return Hand(controls, play, blank)


def with_rolling(
    hand: Hand[Match],
    last_square: Callable[[Match], Square],
    steps: Callable[[Match], int] = lambda case: len(case.rolls),
) -> Hand[Match]:
    def play(case: Match, step: int, action: Action) -> Played[Match]:
        if action.verb != ROLL_PAD.verb:
            return hand.play(case, step, action)
        so_far = case.rolls[:step]
        if last_square(case._replace(rolls=so_far)) >= GOAL:
            raise RefusedError(tr("The game is won. Step back to play it differently."))
        played = case._replace(rolls=(*so_far, chosen_roll(action)))
        return Played(played, unplayed=len(case.rolls) - steps(case))

    return Hand(lambda case: [ROLL_PAD, *hand.controls(case)], play, hand.blank)
