"""Playing by hand never wipes out a run that the user did not mean to replace."""

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action
from rollwork.problems.games import route_trace
from rollwork.session.player import TemporaryView
from rollwork.session.presented_answer import presented_answer
from tests.support.tabs import Tab

NORTH, EAST = Action("roll", (0,)), Action("roll", (2,))


def tab_with(text):
    tab = Tab()
    tab.session.replace(text)
    return tab


def test_a_move_on_an_input_just_loaded_adds_to_its_end():
    tab = tab_with("1 2 S S")
    tab.hand.play(EAST)
    assert (tab.text, tab.player.step, tab.said) == ("1 2 S S E", 3, [])


def test_the_undo_beside_a_replacing_move_takes_back_that_move_and_not_the_last():
    tab = tab_with("1 2 S S S")
    tab.player.go_to(1)
    tab.hand.play(EAST)
    tab.hand.play(NORTH)
    assert (tab.text, tab.said) == ("1 2 S E N", ["That move replaced 2 later steps."])
    assert tab.recent == ["1 2 S E N", "1 2 S S S"]
    tab.session.notices.shown[0].action()
    assert tab.text == "1 2 S S S"


def test_after_redo_or_a_change_of_face_the_next_move_wipes_nothing():
    tab = tab_with("1 2 S")
    tab.hand.play(EAST)
    tab.session.undo()
    tab.session.undo(redo=True)
    assert tab.player.step == 2
    tab.hand.play(Action("start", (3, 1)))
    assert tab.player.step == 2
    tab.hand.play(NORTH)
    assert tab.text == "3 1 S E N"


def test_flipping_a_tooth_stays_on_the_step():
    tab = tab_with("00000000\n" * 4 + "2\n1 1\n1 1\n")
    tab.player.go_to(2)
    tab.hand.pick(Action("flip", (1, 2)))
    assert (tab.text[:8], tab.player.step) == ("10000000", 2)


def test_picking_two_squares_prompts_can_be_cancelled_and_says_what_it_replaced():
    tab = tab_with("6:14")
    tab.hand.pick(Action("jump", (3,)))
    assert tab.hand.prompt.startswith("From 3")
    tab.hand.cancel_pick()
    for square in 6, 20:
        tab.hand.pick(Action("jump", (square,)))
    assert (tab.text, tab.hand.prompt, len(tab.said)) == ("6:20", None, 1)
    tab.hand.pick(Action("jump", (3,)))
    tab.type(" ")
    assert tab.hand.prompt is None


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=list(PROBLEMS))
def test_an_empty_input_can_be_built_by_hand(problem):
    tab = Tab()
    tab.session.pick(problem.id)
    tab.session.replace("")
    controls = [each for each in tab.hand.controls if each.verb != "attempt"]
    control = next((each for each in controls if each.verb == "jump"), controls[0])
    fields = (field.value for field in control.fields)
    tab.hand.play(Action(control.verb, (*fields, *control.buttons[0].args)))
    document = tab.session.input.document
    assert document.problem is problem
    if problem.game:
        assert len(problem.game(document.cases[0]).jumps) == 1


def test_building_a_game_from_nothing_adds_no_ladder_and_tells_of_the_roll_that_it_adds():
    tab = Tab()
    tab.session.pick("nptel-snakes-2")
    tab.session.replace("")
    assert not tab.player.steps_at(0)[0].scene.jumps
    tab.hand.play(Action("roll", (4,)))
    assert tab.text == ""
    assert tab.said[-1].startswith("Add a snake or ladder first")
    tab.hand.play(Action("jump", (3, 40)))
    assert tab.text == "3:40\n1\n"
    assert tab.said[-1].endswith("it was given a roll of 1.")


@pytest.mark.parametrize("step", [2, 3])
def test_passing_through_an_impossible_top_and_front_wipes_no_moves(step):
    tab = tab_with("1 2 S S S")
    tab.player.go_to(step)
    tab.hand.play(Action("start", (2, 2)))
    tab.hand.play(EAST)
    assert tab.text == "2 2 S S S"
    tab.hand.play(Action("start", (2, 1)))
    tab.hand.play(EAST)
    assert tab.text == "2 1 S S S E"


def test_a_route_of_ones_own_is_compared_with_the_best_and_leaves_the_text_alone():
    tab = tab_with(text := "1 1\n2 88\n94 3\n")
    for roll in 1, 5, 2, 2, 3:
        tab.hand.play(Action("attempt", (roll,)))
    assert (tab.text, tab.player.step) == (text, 5)
    assert "1 more than a best route" in tab.player.captions[0]


def test_presenting_holds_back_the_fewest_rolls_until_the_last_step():
    player = tab_with("1 1\n2 88\n94 3\n").player
    player.is_presenting = True
    assert ("4" not in player.captions[0], player.steps_at(0)[0].scene.facts) == (True, ())
    player.go_to(4)
    assert player.steps_at(4)[0].scene.facts


def test_undo_and_redo_of_typing_do_not_count_as_stepping_back():
    tab = Tab()
    tab.session.replace("1 2 S S S S")
    tab.session.type("1 2 N S S S", 5)
    tab.session.undo()
    tab.session.undo(redo=True)
    tab.hand.play(Action("roll", (0,)))
    assert tab.text.startswith("1 2 N S S S ")


def test_another_case_ends_a_route_of_ones_own():
    tab = Tab()
    tab.session.replace("2\n1\n3 90\n1\n95 4\n1\n5 60\n1\n70 8")
    tab.hand.play(Action("attempt", (2,)))
    tab.player.go_to_case(1)
    assert (tab.player.temporary_view, tab.player.case) == (None, 1)


def test_undo_during_a_route_of_ones_own_takes_back_rolls_and_never_the_input():
    tab = tab_with(text := "1 1\n2 88\n94 3\n")
    for roll in 1, 5:
        tab.hand.play(Action("attempt", (roll,)))
    steps = []
    for redo in False, False, False, True, True, True:
        tab.hand.undo(redo=redo)
        steps.append(tab.player.last_step)
    assert (tab.text, steps) == (text, [1, 0, 0, 1, 2, 2])
    assert tab.player.steps_at(2)[0].scene.tokens == [(0, 93)]
    tab.player.close_temporary_view()
    tab.hand.undo()
    assert tab.text != text


def test_presenting_a_route_of_ones_own_never_tells_the_fewest_rolls():
    tab = tab_with("1 1\n2 88\n94 3\n")
    player, tab.player.is_presenting = tab.player, True
    for roll in 1, 5, 2, 2, 3:
        tab.hand.play(Action("attempt", (roll,)))
        assert presented_answer(player) is None
    for step in range(6):
        (shown,) = player.steps_at(step)
        assert (shown.scene.facts, "best" in shown.caption) == ((), False)
    assert player.captions[0].endswith("That took 5 rolls, but there is a shorter route.")


@pytest.mark.parametrize(
    ("players", "answer"),
    [
        (2, "Answer: \nPosition of player 1 is 100.\nPosition of player 2 is 1."),
        (9, "The answer has 9 lines. The last is: Position of player 9 is 1."),
    ],
)
def test_present_never_passes_off_the_last_line_as_the_answer(players, answer):
    player = tab_with(f"1\n{players} 1 1\n4 100\n3\n").player
    player.is_presenting = True
    assert presented_answer(player) is None
    player.go_to(1)
    assert presented_answer(player) == answer


def test_the_shortest_game_has_no_answer_and_ends_when_the_finishing_rule_changes():
    tab = tab_with("6:14")
    player, document = tab.player, tab.player.document
    game = document.problem.game(document.cases[0])
    trace = route_trace(game, game.best_route())
    player.show(TemporaryView("", document, trace, finish=game.finish), step=trace.steps)
    player.is_presenting = True
    tab.session.choose_finish(game.finish)
    assert (bool(player.temporary_view), presented_answer(player)) == (True, None)
    tab.session.choose_finish("bounce")
    assert (player.temporary_view, player.is_playing) == (None, False)


@pytest.mark.parametrize("text", ["1\n1 1 4\n6 100\n2\n3\n1\n1\n", "6:100\n2, 4, 1, 1"])
def test_rolls_after_the_end_of_a_game_count_among_those_replaced(text):
    tab = tab_with(text)
    tab.player.go_to(1)
    tab.hand.play(Action("roll", (1,)))
    assert tab.said == ["That move replaced 3 later steps."]
