"""What is particular to the Snakes and Ladders problems."""

import json
from itertools import islice, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollwork
from rollwork.machines.board import Game, Jump, Match
from rollwork.problems.boards.leetcode_909.model import Matrix
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action, RefusedError
from rollwork.problems.document import read_as
from rollwork.problems.games import route_trace
from rollwork.problems.kits import KITS
from rollwork.problems.starters import starter
from rollwork.tasks.built_in import built_in
from tests.support import programs
from tests.support.runners import program_runner

BOJ, HACKERRANK, LEETCODE, UVA = (
    PROBLEMS[name]
    for name in ("boj-16928", "hackerrank-quickest-way-up", "leetcode-909", "uva-11459")
)
NPTEL_1, NPTEL_2 = PROBLEMS["nptel-snakes-1"], PROBLEMS["nptel-snakes-2"]
BOARDS = [BOJ, HACKERRANK, LEETCODE, UVA, NPTEL_1, NPTEL_2]
PLAIN = "[[-1,-1],[-1,-1]]\n"


def name(value):
    return getattr(value, "id", None)


@pytest.mark.parametrize(
    ("problem", "text", "place", "words"),
    [
        (BOJ, "1 1\n2 101\n5 4\n", (2, 3), "there is no square 101"),
        (BOJ, "1 1\n2 30\n100 4\n", (3, 1), "no jump can start on 100"),
        (BOJ, "2 1\n2 30\n9 4\n", (1, 3), "announces 2 ladders and 1 snake"),
        (HACKERRANK, "1\n1\n2 30\n1\n9\n", (5, 2), "the line ends here"),
        (LEETCODE, "[[-1,-1],[-1,5]]", (1, 14), "there is no square 5"),
        (LEETCODE, "[[-1,-1],[-1,0]]", (1, 14), "there is no square 0"),
        (LEETCODE, "[[2,-1],[-1,-1]]", (1, 3), "no jump can start on 4"),
        (LEETCODE, "[[-1,-1],\n[-1]]", (2, 4), "closes after 1 number; expected 2"),
        (LEETCODE, "[[-1,-1],\n[-1,-1,3]]", (2, 8), "more than 2 numbers"),
        (LEETCODE, "[[-1,-1]]", (1, 9), "closes after 1 row"),
        (LEETCODE, "[[-1,-1],[-1 3]]", (1, 14), "a comma"),
        (LEETCODE, "[[-1,-1],[-1,3]", (1, 16), "a closing ]"),
        (LEETCODE, "[[" + "-1," * 200, (1, 302), "at most 100 numbers"),
        (UVA, "1\n1 1 2\n2 9\n1\nx\n", (5, 1), "expected a roll"),
        (UVA, "1\n1000000000000 1 1\n2 9\n1\n", (2, 1), "at most 2,000,000"),
        (UVA, "3\n" + "1000000 1 1\n2 9\n1\n" * 3, (8, 1), "3,000,000 players"),
    ],
    ids=lambda value: name(value) or "",
)
def test_an_error_points_at_its_cause(problem, text, place, words):
    for problem_id in (problem.id, None):
        with pytest.raises(rollwork.InputError) as caught:
            rollwork.solve(text, problem_id)
        assert (caught.value.line, caught.value.column) == place
        assert words in caught.value.message


def test_more_boards_than_can_be_searched_in_time_are_refused():
    with pytest.raises(rollwork.InputError, match="1 to 1,000"):
        rollwork.solve("1001\n" + "1\n2 9\n1\n5 4\n" * 1001, HACKERRANK.id)


@pytest.mark.parametrize(
    ("problem", "text", "output", "words"),
    [
        (BOJ, "1 0\n2 94\n", "2\n", "the judge's limit is 1 to 15"),
        (BOJ, "1 1\n2 100\n5 4\n", "1\n", "the judge's limit is 2 to 99"),
        (BOJ, "1 1\n1 99\n5 4\n", "17\n", "starts on 1"),
        (BOJ, "1 1\n5 4\n9 8\n", "17\n", "this ladder leads down"),
        (BOJ, "1 1\n2 94\n94 3\n", "2\n", "a move stops there"),
        (BOJ, "2 1\n2 94\n2 3\n9 8\n", "17\n", "the last one counts"),
        (BOJ, "2 1\n2 94\n3 94\n9 8\n", "2\n", "two jumps end on 94"),
        (BOJ, "1 6\n2 3\n" + "".join(f"2{n} 1{n}\n" for n in range(6)), "-1\n", "no rolls lead"),
        (HACKERRANK, "11\n" + "1\n2 100\n1\n5 4\n" * 11, "1\n" * 11, "limit is 1 to 10"),
        (NPTEL_1, "5:9, 5:2", "1 0", "the last one counts"),
        (NPTEL_1, "5:2, 7:1, 5:9", "1 1", "the last one counts"),
        (LEETCODE, "[[-1]]", "0\n", "limit is 2 to 20"),
        (LEETCODE, "[[-1,-1],[2,-1]]", "1\n", "starts on 1"),
        (UVA, "1\n1 1 1\n8 20\n7\n", "Position of player 1 is 20.\n", "limit is 1 to 6"),
        (UVA, "1\n1 0 1\n3\n", "Position of player 1 is 4.\n", "0 jumps"),
    ],
    ids=lambda value: name(value) or "",
)
def test_what_the_judge_would_not_send_is_solved_with_a_note(problem, text, output, words):
    document = read_as(problem, text)
    assert document.output == output
    assert [words in note.message for note in document.notes] == [True]


@pytest.mark.parametrize(
    "dress",
    [
        lambda rows: f"board = {rows}",
        lambda rows: f"Input: board = {rows},",
        lambda rows: f"board =\n{rows}",
        lambda rows: json.dumps(rows, indent=2),
        lambda rows: "[\n" + "".join(f"  {row},\n" for row in rows) + "]",
    ],
)
def test_a_matrix_may_be_laid_out_in_any_way(dress):
    text = dress(json.loads(LEETCODE.examples[0].text))
    assert rollwork.solve(text) == "3\n"
    document = read_as(LEETCODE, text)
    trace = LEETCODE.model.trace(document.cases[0])
    spans = [document.span(0, trace.at(step).place) for step in (1, 2, 3)]
    assert [text[start:end] for start, end in spans] == ["25", "20", "49"]


@pytest.mark.parametrize("problem", [BOJ, HACKERRANK], ids=name)
def test_a_step_points_at_the_jump_that_it_takes(problem):
    text = problem.examples[0].text
    document = read_as(problem, text)
    trace = problem.model.trace(document.cases[0])
    spans = [document.span(0, trace.at(step).place) for step in (1, 2, 3)]
    assert [text[start:end] for start, end in spans] == ["2 60", "65 30", "31 98"]
    assert [document.step_at(start, 0, trace) for start, _ in spans] == [1, 2, 3]


def test_a_pair_that_is_replaced_is_never_counted():
    trace = NPTEL_1.model.trace([Jump(5, 9), Jump(5, 2)])
    assert [list(trace.at(step).state.values()) for step in (1, 2)] == [[0, 0], [1, 0]]
    assert trace.at(1).caption.startswith("A later pair starts on 5 too")


def test_a_hackerrank_snake_may_end_on_1():
    document = read_as(HACKERRANK, "1\n1\n3 90\n1\n99 1\n")
    assert (document.output, document.notes) == ("3\n", [])


def test_a_route_starts_where_its_game_does():
    game = Game({3: 24}, start=0, goal=25)
    trace = route_trace(game, game.best_route())
    first, last = trace.at(0), trace.at(trace.steps)
    assert (first.scene.side, first.scene.starts_off_board) == (5, True)
    assert (
        first.caption == "The token starts off the board, on 0. A best route to 25 takes 2 rolls."
    )
    assert (last.scene.won, len(last.scene.route)) == (True, 2)


def test_a_missing_route_is_explained():
    trace = route_trace(Game(dict.fromkeys(range(40, 46), 2)), None)
    assert trace.steps == 0
    assert "gets as far as 39" in trace.at(0).caption


@pytest.mark.parametrize("problem", [BOJ, HACKERRANK, LEETCODE, UVA], ids=name)
def test_a_jump_from_the_goal_cannot_be_added(problem):
    case = read_as(problem, problem.examples[0].text).cases[0]
    with pytest.raises(RefusedError):
        problem.hand.play(case, 0, Action("jump", (problem.game(case).goal, 2)))


@pytest.mark.parametrize("problem", BOARDS, ids=name)
def test_any_action_on_an_empty_input_gives_readable_text_or_a_refusal(problem):
    hand, readable = problem.hand, 0
    for control in hand.controls(hand.blank):
        choices = [(f.values[0], f.value, f.values[-1]) for f in control.fields]
        for values, button in product(product(*choices), control.buttons):
            try:
                case = hand.play(hand.blank, 0, Action(control.verb, (*values, *button.args))).case
            except RefusedError as refusal:
                assert refusal.args[0].template
                continue
            text = problem.format.write([case])
            assert problem.format.write(read_as(problem, text).cases) == text
            readable += 1
    assert readable


@pytest.mark.parametrize("problem", BOARDS, ids=name)
def test_a_jump_that_replaces_another_says_so(problem):
    first = problem.hand.play(problem.hand.blank, 0, Action("jump", (9, 20)))
    second = problem.hand.play(first.case, 0, Action("jump", (9, 3)))
    assert "replaced" not in (first.remark or "")
    assert second.remark == "That replaced the jump from 9 to 20."
    assert problem.game(second.case).jumps[9] == 3


@pytest.mark.parametrize("problem", [UVA, NPTEL_2], ids=name)
def test_nobody_rolls_after_a_win(problem):
    with pytest.raises(RefusedError):
        problem.hand.play(Match(1, [Jump(1, 100), Jump(2, 100)], [1, 4]), 1, Action("roll", (3,)))


def test_the_last_pair_cannot_be_removed():
    with pytest.raises(RefusedError):
        NPTEL_1.hand.play([Jump(6, 14)], 0, Action("remove", (0,)))


def test_a_race_is_told_roll_by_roll():
    trace = NPTEL_2.model.trace(Match(1, [Jump(6, 99)], [6, 4]))
    assert [trace.at(step).caption for step in (1, 2)] == [
        "A roll of 6: from 0 to 6, then up the ladder to 99.",
        "A roll of 4: from 99 to 103, past 100: a win.",
    ]
    assert [list(trace.at(step).state.values()) for step in (0, 1, 2)] == [[0], [99], [103]]


def test_early_races_finish_around_100_by_roll_and_by_ladder():
    cases = [test.made_from[0] for test in islice(built_in(NPTEL_2.id).tests(0), 300)]
    lasts = [NPTEL_2.game(case).play(case.rolls)[-1] for case in cases]
    endings = {(move.end, move.end > move.landed) for move in lasts}
    assert endings >= {(99, False), (100, False), (101, False), (99, True), (100, True)}


@pytest.mark.parametrize("problem", [BOJ, HACKERRANK, LEETCODE], ids=name)
def test_random_boards_call_for_snakes_and_close_the_way(problem):
    rng = Random(0)
    boards = [KITS[problem.id].generator.random_input(rng, 0.8)[0] for _ in range(300)]
    routes = [problem.game(board).best_route() for board in boards]
    assert any(move.end < move.landed for route in routes for move in route or ())
    assert (None in routes) == (problem is not BOJ)


def test_random_matches_are_won_by_ladder_with_rolls_left():
    cases = [test.made_from[0] for test in islice(built_in(UVA.id).small(Random(0)), 200)]
    captions = [(trace := UVA.model.trace(case)).at(trace.steps).caption for case in cases]
    assert any("ladder to 100" in caption and "ignored" in caption for caption in captions)


def test_mistaken_searches_end_on_jumps_that_lead_in_a_circle():
    circle = Matrix(4, {2: 9, 9: 12, 12: 2, 5: 5})
    for mistake in KITS[LEETCODE.id].mistakes:
        for form in mistake.models:
            assert int(form.answer(circle)) >= -1


@pytest.mark.parametrize("problem", [BOJ, HACKERRANK, LEETCODE, UVA], ids=name)
def test_every_form_of_a_mistake_shows_on_a_designed_input_and_can_be_traced(problem):
    inputs = [test.made_from for test in built_in(problem.id).designed()]
    for mistake in KITS[problem.id].mistakes:
        for index, form in enumerate(mistake.models):
            telling = [
                cases for cases in inputs if form.output(cases) != problem.model.output(cases)
            ]
            assert telling, (mistake.id, index)
            for cases in telling:
                trace = form.trace_among(cases, len(cases) - 1)
                assert trace.at(trace.steps).caption.endswith(".")


@given(
    players=st.integers(1, 20),
    board=st.dictionaries(st.integers(2, 99), st.integers(1, 100), max_size=40),
    rolls=st.lists(st.integers(1, 6), max_size=200),
)
def test_the_quick_turns_are_the_machines_moves(players, board, rolls):
    case = Match(players, list(map(Jump._make, board.items())), rolls)
    game, trace = UVA.game(case), UVA.model.trace(case)
    squares, step = [1] * players, 0
    while step < len(rolls) and 100 not in squares:
        mover = step % players
        squares[mover] = min(game.move(squares[mover], rolls[step]).end, 100)
        step += 1
        tokens = dict(trace.at(step).scene.tokens)
        assert len(tokens) == min(players, 8)
        assert trace.at(step).scene.tokens_left_out == players - len(tokens)
        assert list(trace.at(step).state.values()) == [dict(enumerate(squares, 1))]
        assert mover + 1 in tokens
        assert all(squares[player - 1] == square for player, square in tokens.items())
    assert trace.steps == step
    lines = [f"Position of player {n} is {square}.\n" for n, square in enumerate(squares, 1)]
    assert rollwork.solve(UVA.format.write([case]), UVA.id) == "".join(lines)


@pytest.mark.parametrize("players", [999, 1000, 1001, 1999, 2000, 12_345])
def test_a_crowd_is_numbered_without_a_gap(players):
    text = UVA.format.write(
        [Match(players, [Jump(2, 9)], Random(0).choices(range(1, 7), k=players + 7))]
    )
    assert rollwork.solve(text) == program_runner(UVA, programs.correct(UVA.id)).solve(text)


def test_a_solution_has_leetcodes_names_at_hand():
    source = """
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> Optional[int]:
        deque(), defaultdict(int), collections.deque(), heapq.heapify([]), cache(len), inf
        return Counter("aa")["a"] + pow(2, 3, 5)
"""
    assert program_runner(LEETCODE, source).solve(PLAIN) == "5\n"


def test_a_solution_may_rebind_any_name_and_print_what_it_likes():
    source = """
class Solution:
    def snakesAndLadders(self, board):
        show("debugging")
        return 7
show = print
print = input = json = sys = globals = hasattr = builtins = None
"""
    assert program_runner(LEETCODE, source).solve("board = " + PLAIN) == "7\n"


def test_a_missing_class_is_said_plainly():
    with pytest.raises(SystemExit, match="needs a class Solution"):
        program_runner(LEETCODE, "def snakesAndLadders(board): return 1").solve(PLAIN)


def test_leetcode_starters_have_the_method_that_the_judge_calls():
    runner = program_runner(LEETCODE, starter(LEETCODE.id, "python"))
    assert runner.solve("[[-1,-1],[-1,-1]]\n") == "0\n"
    for language in ("cpp", "java", "javascript"):
        assert "snakesAndLadders" in starter(LEETCODE.id, language)
