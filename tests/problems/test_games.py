"""The search view, and routes of the user's own."""

from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.stage import draw
from rollwork.machines.board import Game
from rollwork.problems.controls import Action
from rollwork.problems.games import ROLL_PAD, attempt_trace, chosen_roll, search_trace
from rollwork.problems.table import row

DETOUR = Game({2: 60, 31: 98, 65: 30}, 1, 100, "exact")
CLOSED = Game(dict.fromkeys(range(40, 46), 2), 1, 100, "exact")


@st.composite
def games(draw):
    goal = draw(st.integers(2, 6)) ** 2
    jumps = draw(st.dictionaries(st.integers(2, goal - 1), st.integers(1, goal)))
    return Game(jumps, 1, goal, "exact")


def true_distances(game):
    """By relaxing every roll again and again, with no queue."""
    distances = {1: 0}
    for _ in range(game.goal):
        for square, rolls in list(distances.items()):
            for landed in range(square + 1, min(square + 6, game.goal) + 1):
                end = game.jumps.get(landed, landed)
                distances[end] = min(distances.get(end, rolls + 1), rolls + 1)
    return distances


def steps(trace):
    return [trace.at(step) for step in range(trace.steps + 1)]


@given(games())
def test_the_wave_gives_each_square_its_fewest_rolls_one_square_at_a_time(game):
    truth, known = true_distances(game), {}
    for step in steps(search_trace(game)):
        wave, move = step.scene.wave, step.scene.move
        assert known.items() <= wave.distances.items() <= truth.items()
        if move:
            assert move == game.move(wave.source, move.roll)
            assert wave.is_skipped == (move.end in known)
            assert wave.distances.keys() == {*known, move.end}
            order = list(wave.distances)
            assert order[-len(wave.queue) - 1 :] == [wave.source, *wave.queue]
        known = wave.distances
    # Without a route it must try everything, and with one all that is nearer than the goal.
    fewest = truth.get(game.goal, len(truth))
    assert {square for square, rolls in truth.items() if rolls < fewest} <= known.keys()


@given(games())
def test_the_search_tries_no_roll_after_it_has_reached_the_goal(game):
    ends = [step.scene.move.end for step in steps(search_trace(game)) if step.scene.move]
    assert game.goal not in ends[:-1]


def test_the_table_of_the_search_has_every_distance_and_the_whole_queue():
    shown = steps(search_trace(DETOUR))
    rows = [dict(row(step)) for step in shown]
    distances = {each["Ends on"]: each["Fewest rolls"] for each in rows if each["Ends on"]}
    assert distances == shown[-1].scene.wave.distances
    assert [each["Queue"] for each in rows[:4]] == ["1", "60", "60 3", "60 3 4"]
    stop = next(n for n, step in enumerate(shown) if "The search stops here" in step.caption)
    assert shown[stop - 1].caption.endswith("The goal is reached in 4 rolls.")
    for step, each in zip(shown[: stop + 1], rows, strict=False):
        assert each["Queue"].split() == list(map(str, step.scene.wave.queue))
    assert len(rows[stop]["Queue"].split()) > 8


@given(games())
def test_the_search_ends_by_reading_a_best_route_from_the_goal(game):
    routes = [step.scene.route for step in steps(search_trace(game)) if step.scene.route]
    assert len(routes) == true_distances(game).get(game.goal, 0)
    for length, route in enumerate(routes, 1):
        assert route == routes[-1][-length:]
    if routes:
        assert game.play(move.roll for move in routes[-1]) == routes[-1]
        assert routes[-1][-1].end == game.goal


def test_dull_skips_are_counted_in_place_of_being_shown():
    trace = search_trace(Game({}, 1, 400, "exact"))
    assert [trace.at(step).caption for step in (6, 7, 8, 9)] == [
        "A roll of 6: from 1 to 7. 7 is new: it takes 1 roll, and joins the queue.",
        "A roll of 1: from 2 to 3. 3 was already reached in 1 roll: skip it.",
        "4 rolls that reach no new square are not shown. A roll of 6: from 2 to 8. "
        "8 is new: it takes 2 rolls, and joins the queue.",
        "5 rolls that reach no new square are not shown. A roll of 6: from 3 to 9. "
        "9 is new: it takes 2 rolls, and joins the queue.",
    ]
    assert trace.steps == 399 + 1 + 1 + 67


def test_a_search_says_how_it_ends_and_every_step_can_be_drawn():
    for game, words in (DETOUR, "takes 4 rolls."), (CLOSED, "gets as far as 39"):
        shown = steps(search_trace(game))
        assert words in shown[-1].caption
        assert all(draw(step.scene).startswith("<svg") for step in shown)


def test_an_attempt_is_compared_with_the_best_route():
    def last(game, *rolls):
        return steps(attempt_trace(game, rolls))[-1]

    assert last(DETOUR, 1).caption.endswith("This can still be a best route.")
    assert last(DETOUR, 1, 6).caption.endswith("At best this now takes 8 rolls, instead of 4.")
    assert last(DETOUR, 1, 5, 1, 2).caption.endswith("That took 4 rolls, and no route is shorter.")
    assert last(CLOSED, 1).caption.endswith("No rolls lead from here to 100.")
    wasteful = last(DETOUR, 1, 5, 1, 6, 2, 3, 3)
    assert wasteful.caption.endswith("That took 5 rolls: 1 more than a best route.")
    assert wasteful.scene.facts == (("Rolls", "5"), ("Fewest", "4"))


def test_the_roll_pad_gives_the_face_pressed_or_any_face():
    anything, *faces = (Action(ROLL_PAD.verb, button.args) for button in ROLL_PAD.buttons)
    assert list(map(chosen_roll, faces)) == [1, 2, 3, 4, 5, 6]
    assert {chosen_roll(anything) for _ in range(500)} == {1, 2, 3, 4, 5, 6}
