"""What is particular to the dice problems. Roll the Die! has more in a file of its own."""

from functools import reduce
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollwork
from rollwork.drawing.stage import draw
from rollwork.machines.die import MOVES, Die, orientations
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action, RefusedError
from rollwork.problems.dice import comparing
from rollwork.problems.dice.rolling import mirrored, rolled
from rollwork.problems.kits import KITS
from rollwork.sentences import Sentence
from tests.support import programs
from tests.support.problems import played, read, steps
from tests.support.robustness import exercise
from tests.support.runners import check, program_runner

A, B, C, D = (f"aoj-itp1-11-{letter}" for letter in "abcd")
COPYING, SCORING, GAME = "boj-14499", "boj-23288", "uva-10409"
ALL = [A, B, C, D, COPYING, SCORING, GAME, "zoj-1208"]
DIE = "1 2 3 4 5 6\n"

dice = st.builds(Die, *[st.integers(0, 5)] * 6)
routes = st.text(MOVES, max_size=12)


def generated(problem_id, size=0.4):
    rng = Random(0)
    return [KITS[problem_id].generator.random_input(rng, size)[0] for _ in range(200)]


@given(dice, routes)
def test_remembered_rolls_follow_the_rule(die, moves):
    assert rolled(die, moves) == reduce(Die.roll, moves, die)


@given(dice, st.data())
def test_signatures_are_equal_only_for_dice_that_can_be_turned_to_match(die, data):
    other = Die(*data.draw(st.permutations(die)))
    matches = other in orientations(die)
    assert (comparing.signature(die) == comparing.signature(other)) == matches


@given(dice)
def test_a_tour_shows_every_look_of_a_die_and_then_stops(die):
    moves = comparing.tour(die)
    seen = [rolled(die, moves[:number]) for number in range(len(moves) + 1)]
    assert set(seen) == set(orientations(die))
    assert seen[-1] not in seen[:-1]


@pytest.mark.parametrize(
    ("problem_id", "text", "place", "message"),
    [
        (COPYING, "2 3 2 0 1\n0 0 0\n0 0 0\n1\n", (1, 5), "no row 2; rows are numbered 0 to 1"),
        (COPYING, "1 2 0 0 2\n0 1\n1 5\n", (3, 3), "there is no command 5"),
        (COPYING, "1 2 0 0 3\n0 1\n1 2\n", (3, 4), "expected command 3 of 3"),
        (COPYING, "1 2 0 0 1\n0 1\n1 2\n", (3, 3), "expected the end of the line"),
        (COPYING, "2 2 0 0 1\n0 1\n1\n1\n", (3, 2), "expected a number on the map"),
        (COPYING, "1 999999999 0 0 1\n0\n1\n", (1, 3), "the number of columns, 1 to 200"),
        (SCORING, "2 2 999999999\n1 1\n1 1\n", (1, 5), "the number of moves, 0 to 100,000"),
        (SCORING, "1 2 1\n1 1\n", (1, 1), "the number of rows, 2 to 200"),
        (SCORING, "3 2 1\n1 1\n1 1\n", (1, 5), "this announces 3 rows"),
        (GAME, "2\nnorth\nesat\n0\n", (3, 1), 'found "esat"; expected a direction'),
        (GAME, "2\nnorth\n0\n", (3, 1), 'found "0"; expected a direction'),
        (GAME, "1\nnorth\neast\n0\n", (3, 1), "expected the number of rolls"),
        (A, DIE + "NEXT\n", (2, 3), 'found "X"; expected a move'),
        (A, "1 2 3 4 5\nNE\n", (1, 10), "expected the bottom face"),
        (B, DIE + "1\n1 6\n", (3, 3), "1 and 6 are opposite faces"),
        (B, DIE + "1\n2 2\n", (3, 3), "2 cannot be both on top and in front"),
        (B, DIE + "1\n7 1\n", (3, 1), "no face shows 7; expected one of 1, 2, 3, 4, 5, 6"),
        (B, "1 1 3 4 5 6\n1\n1 3\n", (3, 3), "fits this die in more than one way"),
        (B, "1 2 3 4 5\n1\n1 2\n", (1, 10), "expected the bottom face"),
        (C, "1 2 3 4 5\n" + DIE, (1, 10), "expected the bottom face"),
        (C, DIE + "1 2 3 x 5 6\n", (2, 7), "expected the left face"),
        (D, "3\n" + DIE * 2, (1, 1), "this announces 3 dice"),
    ],
)
def test_an_error_is_placed_and_explained(problem_id, text, place, message):
    for chosen in (problem_id, None):
        with pytest.raises(rollwork.InputError) as caught:
            rollwork.solve(text, chosen)
        assert (caught.value.line, caught.value.column) == place
        assert message in caught.value.message


@pytest.mark.parametrize(
    ("problem_id", "text", "output", "note"),
    [
        (COPYING, "1 2 0 0 1\n5 1\n1\n", "0\n", "the die starts on 5"),
        (COPYING, "1 3 0 1 3\n0 0 12\n1 2 2\n", "0\n0\n12\n", "limit is 0 to 9"),
        (COPYING, "1 1 0 0 0\n0\n", "", "the number of commands is 0"),
        (SCORING, "2 2 2000\n1 1\n1 1\n", "8000\n", "limit is 1 to 1,000"),
        (SCORING, "2 2 1\n1 0\n1 1\n", "0\n", "limit is 1 to 9"),
        (GAME, "1\nnorth\n", "5\n", "without the line 0"),
        (GAME, "1\nnorth\n0\n1\neast\n", "5\n", "ignored 2 lines"),
        (GAME, "1025\n" + "north\n" * 1025 + "0\n", "5\n", "limit is 1 to 1,024"),
        (GAME, "0\n", "", "the number of rolls is 0"),
        (A, DIE + "N" * 101, "2\n", "limit is 0 to 100"),
        (A, "1 101 3 4 5 6\nN\n", "101\n", "the front face is 101"),
        (B, "1 2 3 4 5 5\n1\n1 2\n", "3\n", "5 is on more than one face"),
        (B, DIE + "25\n" + "1 2\n" * 25, "3\n" * 25, "limit is 1 to 24"),
        (D, "101\n" + DIE * 101, "No\n", "limit is 2 to 100"),
        (D, "1\n" + DIE, "Yes\n", "limit is 2 to 100"),
    ],
    ids=lambda value: value[:24],
)
def test_what_the_judge_would_never_send_is_solved_with_a_note(problem_id, text, output, note):
    document = read(problem_id, text)
    assert document.output == output
    assert [note in each.message for each in document.notes] == [True]
    exercise(text, document.problem)


@pytest.mark.parametrize(
    ("problem_id", "text", "output"),
    [
        (A, DIE, "1\n"),
        (A, DIE + "n e\n", "4\n"),
        (GAME, "1\nNorth\n0\n", "5\n"),
        (COPYING, "1 3 0 1 3\n0 0 7\n1 2\n2\n", "0\n0\n7\n"),
    ],
    ids=["no rolls", "spaced rolls", "capitals", "wrapped commands"],
)
def test_harmless_variations_need_no_note(problem_id, text, output):
    assert rollwork.solve(text) == output
    assert read(problem_id, text).notes == []


def test_no_shrunk_input_of_dice_one_lacks_its_line_of_rolls():
    generator = KITS[A].generator
    assert all(simpler.moves for case in generated(A, 0) for simpler in generator.simpler(case))


def test_generated_trips_start_off_the_diagonal_and_bring_numbers_to_the_top():
    trips = generated(COPYING)
    assert sum(trip.row != trip.column for trip in trips) > 100
    assert sum(bool(PROBLEMS[COPYING].model.answer(trip).strip("0\n")) for trip in trips) > 80


@pytest.mark.parametrize("size", [0, 0.4, 1])
@pytest.mark.parametrize("problem_id", [C, D])
def test_generated_dice_give_both_answers_with_repeats_and_mirror_images(problem_id, size):
    cases = generated(problem_id, size)
    assert 70 < [PROBLEMS[problem_id].model.answer(case) for case in cases].count("Yes\n") < 130
    assert sum(any(len(set(die)) < 6 for die in case) for case in cases) > 50
    unmatched = [case for case in cases if not PROBLEMS[problem_id].model.match(case)]
    assert (
        sum(bool(comparing.first_pair(case, comparing.opposite_pairs)) for case in unmatched) > 10
    )


def test_a_bug_that_needs_the_last_of_a_hundred_dice_keeps_them_all():
    source = programs.correct(D).replace("range(i + 1, n)", "range(i + 1, min(n, 99))")
    report = check(PROBLEMS[D], program_runner(PROBLEMS[D], source))
    assert (report.input.split()[0], report.mistake) == ("100", None)


def test_missing_one_orientation_is_not_taken_for_a_known_mistake():
    source = programs.correct(C).replace(
        "if die == a", 'if die == a and (lift, _) != ("542310", 3)'
    )
    report = check(PROBLEMS[C], program_runner(PROBLEMS[C], source))
    assert (report.verdict, report.mistake) == ("wrong-answer", None)


@pytest.mark.parametrize("problem_id", ALL)
def test_every_mistake_can_be_drawn_on_its_counterexample(problem_id):
    """Some of these put the die off the map, or a negative number on a face."""
    forms = {mistake.id: mistake.models for mistake in KITS[problem_id].mistakes}
    for program in programs.mistaken(problem_id):
        cases = read(problem_id, program.smallest).cases
        for form in forms[program.name]:
            trace = form.trace_among(cases, len(cases) - 1)
            scenes = [trace.at(number).scene for number in range(trace.steps + 1)]
            for before, scene in pairwise([None, *scenes]):
                assert draw(scene, before=before, fraction=0.5, narrow=True).startswith("<svg")


def test_a_trip_shows_the_map_as_it_was_at_each_step():
    shown = steps(COPYING, "1 2 0 0 4\n0 7\n1 1 2 1\n")
    assert [list(step.scene.grid[0]) for step in shown] == [[0, 7], [0, 0], [0, 0], [0, 0], [0, 7]]
    assert [shown[number].caption for number in (1, 2, 4)] == [
        "Roll east: the bottom face takes the cell's 7, leaving 0 there. Print 0.",
        "Rolling east would leave the map, so it is skipped. Print nothing.",
        "Roll east: the cell held 0, so it takes the bottom face's 7. Print 0.",
    ]


def test_a_scoring_move_lights_its_region_and_explains_its_turn():
    _, first, second = steps(SCORING, "2 2 2\n1 3\n1 3\n")
    assert first.scene.lit == {(1, 0), (1, -1)}
    assert first.caption == (
        "Roll east onto 3, in a region of 2: add 6 to the score. "
        "The bottom face, 3, is equal to 3. Keep heading east."
    )
    assert second.caption.startswith("Reverse at the edge and roll west onto 1")
    assert second.caption.endswith("is greater than 1. Turn clockwise to head north.")


def test_a_question_says_which_rolls_bring_its_faces_round():
    assert [step.caption for step in steps(B, DIE + "3\n1 2\n2 6\n5 1\n")[1:]] == [
        "No roll: with 1 on top and 2 in front, 3 is on the right.",
        "Roll north: with 2 on top and 6 in front, 3 is on the right.",
        "Roll north, then north: with 5 on top and 1 in front, 3 is on the right.",
    ]


@given(dice, routes)
def test_dice_that_match_are_turned_until_they_do(die, moves):
    last = steps(C, PROBLEMS[C].format.write_case([die, rolled(die, moves)]))[-1]
    assert last.scene.first == last.scene.second
    assert last.caption.endswith("They are the same die. The answer is Yes.")


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        ("1 2 4 3 5 6", "they are mirror images"),
        ("2 1 3 4 5 6", "they have the same numbers, but not the same ones opposite each other"),
        ("1 2 3 4 5 7", "they do not have the same six numbers"),
    ],
)
def test_dice_that_differ_are_tried_all_24_ways_and_the_reason_is_given(second, reason):
    shown = steps(C, DIE + second)
    assert len({step.scene.second for step in shown}) == len(shown) == 24
    assert shown[-1].scene.facts == (("Ways tried", "24 of 24"), ("Answer", "No"))
    assert reason in shown[-1].caption


def test_among_many_dice_the_match_is_shown_or_else_the_nearest_miss():
    others = "4\n0 0 0 0 0 0\n" + DIE + "2 1 3 4 5 6\n"
    match, miss = steps(D, others + "2 6 3 4 1 5\n")[0], steps(D, others + "1 2 4 3 5 6\n")[0]
    assert match.scene.names == miss.scene.names == ("Die 2", "Die 4")
    assert match.scene.question == "Do all the dice differ?"
    assert "first match" in match.caption
    assert miss.caption.startswith("No match")
    assert miss.scene.second == mirrored(miss.scene.first)


def test_playing_by_hand_writes_each_problems_own_notation():
    north = MOVES.index("N")
    assert played(GAME, "2\neast\nwest\n0\n", 1, "roll", north) == "2\neast\nnorth\n0\n"
    assert played(A, DIE, 0, "roll", north) == DIE + "N\n"
    assert played(B, DIE + "1\n2 6\n", 1, "roll", north) == DIE + "2\n2 6\n6 5\n"
    assert played(C, DIE * 2, 0, "roll", north) == DIE + "2 6 3 4 1 5\n"
    assert played(COPYING, "1 1 0 0 1\n0\n1\n", 1, "roll", north) == "1 1 0 0 2\n0\n1 3\n"
    assert played(SCORING, "2 2 9\n1 1\n1 1\n", 3, "move") == "2 2 4\n1 1\n1 1\n"


def test_renumbering_a_face_keeps_the_questions_about_it():
    text = played(B, DIE + "1\n1 2\n", 0, "start", 9, 2, 3, 4, 5, 6)
    assert text == "9 2 3 4 5 6\n1\n9 2\n"


@pytest.mark.parametrize(
    ("problem_id", "text", "action", "reason"),
    [
        (B, DIE + "1\n1 2\n", ("ask", 1, 6), "opposite faces"),
        (B, DIE + "1\n1 2\n", ("start", 2, 2, 3, 4, 5, 6), "already shows 2"),
        (COPYING, "1 1 0 0 1\n0\n1\n", ("set", 0, 0, 5), "must hold 0"),
    ],
)
def test_playing_refuses_what_the_statement_rules_out(problem_id, text, action, reason):
    with pytest.raises(RefusedError, match=reason):
        played(problem_id, text, 0, *action)


@pytest.mark.parametrize("problem_id", ALL)
def test_any_action_on_the_blank_gives_readable_text_or_a_refusal(problem_id):
    hand, write = PROBLEMS[problem_id].hand, PROBLEMS[problem_id].format.write
    for control in hand.controls(hand.blank):
        fields = [(field.value, field.values[-1]) for field in control.fields]
        for values, args in product(product(*fields), [b.args for b in control.buttons] or [()]):
            try:
                case = hand.play(hand.blank, 0, Action(control.verb, (*values, *args))).case
            except RefusedError as refusal:
                assert isinstance(refusal.args[0], Sentence)
                assert refusal.args[0].endswith(".")
            else:
                assert write(read(problem_id, write([case])).cases) == write([case])


def test_a_state_holds_what_a_solution_must_keep():
    def last_state(problem_id, text):
        return {name.key: value for name, value in steps(problem_id, text)[-1].state.items()}

    assert last_state(COPYING, "2 1 0 0 1\n0\n7\n4\n") == {
        "row": 1,
        "column": 0,
        "die": Die(0, 7, 0, 0, 0, 0),
        "map": ((0,), (0,)),
    }
    assert last_state(SCORING, "2 2 1\n1 2\n1 2\n") == {
        "row": 0,
        "column": 1,
        "die": Die(top=4, bottom=3, north=2, south=5, east=1, west=6),
        "heading": "S",
        "score": 4,
    }
