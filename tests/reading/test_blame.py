"""Which problem a faulty text is taken for."""

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.detection import UndetectedError, read
from rollwork.problems.kits import KITS
from rollwork.problems.mentions import mentioned
from rollwork.reading.source import Source
from rollwork.sentences import translated
from tests.support.typos import tally

GEARS = "00100000\n01000000\n00000000\n00000000\n"
NOT_COVERED = "a problem that Rollwork does not cover"


def error_of(text, problem=None):
    with pytest.raises(UndetectedError) as caught:
        read(text, problem)
    return caught.value


def test_typos_are_never_answered_as_another_problem_and_seldom_blamed_on_one():
    outcomes = tally(12)
    assert outcomes.total() > 900
    assert outcomes["answered as another"] == 0
    assert outcomes["blamed wrongly"] <= 0.02 * outcomes.total()


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
def test_the_judges_inputs_fit_their_outline(kit):
    for text in *map(kit.generate, range(10)), kit.problem.examples[0].text:
        assert kit.problem.format.outline.misfit(Source(text).rows).total == 0, text


@pytest.mark.parametrize(
    ("text", "problem", "line"),
    [
        ("2 2 2\n6 61\n40 92\n64 35\n57 46\n", "boj-16928", 1),
        ("1 1 1 0 0 1\n0\n1\n", "boj-14499", 1),
        ("4 2 0 0 8\n02\n3 4\n5 6\n7 8\n4 4 4 1 3 3 3 2\n", "boj-14499", 2),
        ("1\n2000001 0 0\n", "uva-11459", 2),
        (GEARS + "2\n1 12 -1\n", "boj-14891", 6),
        ("12\n" + GEARS * 3 + "1\n5 5 1\n", "boj-15662", 15),
        ("1 9 8 3 2\n3\n8 9\n2 8\n1 8\n", "aoj-itp1-11-b", 1),
        (" 2 2\n7 7\n7 6\n7 7\n7 6\n9 9\n", "boj-23288", 1),
        ("228 36 63 68 79 61\n79 63 28 61 68 36\n", "aoj-itp1-11-d", 1),
        ("10101111\n01111101\n11001110\n00000010\n3\n3 -1\n1 1\n", "boj-14891", 5),
        ("1 2 3 45 6\n3\n6 5\n1 3\n3 2\n", "aoj-itp1-11-b", 1),
        ("1 23 4 5 6\n2\n1 2\n2 1\n", "aoj-itp1-11-b", 1),
        ("0 4 2 6 7 4\n3\n7 2\n0 2\n4 3\n", "aoj-itp1-11-b", 5),
    ],
)
def test_a_typo_is_blamed_on_its_own_problem_and_line(text, problem, line):
    error = error_of(text)
    assert (list(error.suspects), error.line) == ([PROBLEMS[problem]], line)
    assert NOT_COVERED not in error.message


def test_plain_numbers_with_a_strange_line_left_over_are_answered_only_if_the_problem_is_chosen():
    error = error_of(text := "3 3 1\n4 4 2\n3 1 5\n2 6 6\n2 0 1\n")
    assert (error.line, NOT_COVERED in error.message) == (5, True)
    assert read(text, *error.offered).output == "8\n"


def test_a_line_left_over_casts_doubt_only_on_plain_numbers():
    assert NOT_COVERED in read("3 3 1\n4 4 2\n3 1 5\n2 6 6\n2 1 1\n").notes[0].message
    assert NOT_COVERED not in read(GEARS + "1\n1 1\n7 7 7\n").notes[0].message


def test_the_page_names_the_problems_that_an_input_fits_and_programs_get_their_ids():
    message = error_of("1 1\n1 5\n6 3\n").message
    assert "(zoj-1208, boj-16928)" in message
    assert f"({PROBLEMS['zoj-1208'].name}, {PROBLEMS['boj-16928'].name})" in translated(message)


def test_two_commands_on_one_line_are_read():
    assert read(GEARS + "2\n1 1 2 -1\n").output == read(GEARS + "2\n1 1\n2 -1\n").output


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("101 2 3 4 5 6\n1 2 3 4 5 6\n", "aoj-itp1-11-c"),
        ("1000 2000 3000 4000 5000 6000\nSE\n", "aoj-itp1-11-a"),
        ("2 2 3\n10 20\n30 0\n", "boj-23288"),
    ],
)
def test_input_beyond_the_limits_is_solved_and_its_notes_name_the_problem(text, problem):
    assert read(text).notes[0].message.endswith(f"(read as {problem})")
    assert "read as" not in read(text, PROBLEMS[problem]).notes[0].message


@pytest.mark.parametrize(
    "text",
    [
        "hello world",
        "5\n1 2 3 4 5",
        "3 4\n..#.\n.#..\n....",
        "4 5 1\n1 2\n1 3\n1 4\n2 4\n3 4\n7 7 7 7 7\nYES NO",
        "3\nalice 90\nbob 85\ncarol 77",
        "nums = [2,7,11,15], target = 9",
    ],
)
def test_what_fits_nothing_may_be_a_problem_that_is_not_covered(text):
    assert NOT_COVERED in error_of(text).message


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("https://www.acmicpc.net/problem/14891", "boj-14891"),
        ("boj.kr/23288\n", "boj-23288"),
        ("https://leetcode.cn/problems/snakes-and-ladders/description/", "leetcode-909"),
        ("https://onlinejudge.org/index.php?Itemid=8&page=show_problem&problem=1350", "uva-10409"),
        ("https://vjudge.net/problem/UVA-11459", "uva-11459"),
        ("https://www.luogu.com.cn/problem/UVA10409", "uva-10409"),
        ("https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=ITP1_11_B", "aoj-itp1-11-b"),
        ("https://onlinejudge.u-aizu.ac.jp/courses/lesson/2/ITP1/11/ITP1_11_A", "aoj-itp1-11-a"),
        ("https://www.hackerrank.com/challenges/the-quickest-way-up", "hackerrank-quickest-way-up"),
        ("http://acm.zju.edu.cn/onlinejudge/showProblem.do?problemCode=1208", "zoj-1208"),
        ("https://onlinejudge.u-aizu.ac.jp/problems/1210", "uva-10409"),
        ("AOJ 1210: Die Game", "uva-10409"),
        ("Die Game", "uva-10409"),
        ("14891번", "boj-14891"),
        ("#１２０８\n", "zoj-1208"),
        ("第909题", "leetcode-909"),
        ("백준 14499번", "boj-14499"),
        ("[BOJ] 15662: 톱니바퀴 (2)", "boj-15662"),
        ("[백준/Python] 14891번 톱니바퀴", "boj-14891"),
        ("ITP1_11_C", "aoj-itp1-11-c"),
        ("톱니바퀴", "boj-14891"),
        ("주사위 굴리기 2", "boj-23288"),
        ("뱀과 사다리 게임", "boj-16928"),
        ("4013. [모의 SW 역량테스트] 특이한 자석", "swea-4013"),
        ("909. 蛇梯棋", "leetcode-909"),
        ("サイコロ I", "aoj-itp1-11-a"),
        ("サイコロⅢ", "aoj-itp1-11-c"),
        ("snakes & ladders", "nptel-snakes-1 nptel-snakes-2 boj-16928 leetcode-909 uva-11459"),
    ],
)
def test_a_name_or_an_address_offers_its_problems(text, names):
    for chosen in None, PROBLEMS["zoj-1208"]:
        error = error_of(text, chosen)
        assert [problem.id for problem in error.mentioned] == names.split()
        assert "name and not its input" in error.message


def test_a_number_alone_offers_its_problem():
    for problem in PROBLEMS.values():
        if problem.number:
            assert error_of(problem.number).mentioned == [problem]


def test_every_problem_is_known_by_its_name_and_its_id():
    for problem in PROBLEMS.values():
        assert mentioned(problem.name) == mentioned(problem.id) == [problem]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "148910",
        "14891 14891",
        "9 0 9",
        "12\n08",
        "-909",
        "40.13",
        "BOJ",
        "UVa 14891",
        "https://www.acmicpc.net/problem/148910",
        "https://onlinejudge.org/index.php?page=show_problem&problem=10409",
        "https://example.com/problem/14891",
        "톱니바퀴\n" + GEARS,
    ],
)
def test_other_text_mentions_nothing(text):
    assert mentioned(text) == []


def test_a_twins_number_means_nothing_on_another_judge():
    assert mentioned("UVa 1210") == mentioned("AOJ 10409") == []
