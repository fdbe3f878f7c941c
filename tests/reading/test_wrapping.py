"""Inputs pasted with their output, inside comment marks, or with other line breaks."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork import InputError, solve
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.detection import read
from rollwork.problems.document import is_legal
from rollwork.problems.kits import KITS
from rollwork.reading.source import Source


def each_line(mark):
    return lambda text, output: "".join(f"{mark}{line}\n" for line in text.splitlines())


WRAPPINGS = {
    "headings": lambda text, output: f"Sample Input\n{text}Sample Output\n{output}",
    "Korean": lambda text, output: f"예제 입력 1 복사\n{text}\n예제 출력 1 복사\n{output}",
    "Japanese": lambda text, output: f"入力例 1\n{text}出力例 1\n{output}",
    "labels": lambda text, output: f"Input: {text.strip()} Output: {output} Explanation: none",
    "Markdown": lambda text, output: f"## Input\n```\n{text}```\n## Output\n```\n{output}```",
    "two fences": lambda text, output: f"```\n{text}```\n```\n{output}\n```",
    "bare output": lambda text, output: f"{text}\n{output}",
    "block comment": lambda text, output: f"/*\n{text}*/\n",
    "tight comment": lambda text, output: f"/* {text.strip()} */",
    "starred comment": lambda text, output: f"/**\n{each_line(' * ')(text, output)} */",
    "docstring": lambda text, output: f'"""\nInput:\n{text}Output:\n{output}"""',
    "slashes": each_line("// "),
    "hashes": each_line("  #"),
    "backticks": lambda text, output: f"`{text.strip()}`",
}
SPACED = [name for name, p in PROBLEMS.items() if not re.search("[:,]", p.examples[0].text)]


def highlighted(document):
    text = document.source.text
    for index, case in enumerate(document.cases):
        trace = document.problem.model.trace(case)
        for number in range(min(trace.steps, 20) + 1):
            if place := trace.at(number).place:
                start, end = document.span(index, place)
                assert document.case_at(start) == index
                yield re.findall(r"-?\w+", text[start:end]), document.step_at(start, index, trace)


def assert_reads_as(pasted, clean, problem, chosen):
    document, expected = read(pasted, chosen), read(clean, problem)
    assert (document.problem, document.output) == (problem, expected.output)
    assert document.notes
    assert document.fits
    assert not document.is_legal
    assert not is_legal(problem, pasted)
    assert list(highlighted(document)) == list(highlighted(expected))

    other = read(problem.examples[-1].text, problem).cases[0]
    changed = read(document.with_case(0, other), problem)
    assert changed.output == read(expected.with_case(0, other), problem).output
    assert changed.fits


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_wrapped_input_is_solved_highlighted_and_edited_as_the_clean_one(problem, wrapping):
    clean = problem.examples[0].text
    pasted = WRAPPINGS[wrapping](clean, solve(clean, problem.id))
    assert_reads_as(pasted, clean, problem, None)
    assert_reads_as(pasted, clean, problem, problem)


@pytest.mark.parametrize("name", SPACED)
def test_an_input_on_one_line_is_detected(name):
    problem = PROBLEMS[name]
    clean = next(each.text for each in problem.examples if each.text.count("\n") > 1)
    assert_reads_as(" ".join(clean.split()), clean, problem, None)


@given(st.sampled_from(SPACED), st.integers(0, 999), st.randoms(use_true_random=False))
def test_line_breaks_may_be_anywhere_but_in_a_run_of_moves(name, seed, rng):
    clean = KITS[name].generate(seed)
    pasted = re.sub(r"\s(?![NSEW])", lambda _: rng.choice([" ", "\n", " \u200b "]), clean)
    document, expected = read(pasted, PROBLEMS[name]), read(clean, PROBLEMS[name])
    assert document.output == expected.output
    assert list(highlighted(document)) == list(highlighted(expected))


@pytest.mark.parametrize("problem", [None, "boj-23288"])
def test_other_line_breaks_are_refused_if_a_token_is_left_over(problem):
    assert solve("2 3 2 4 1 2 3 3 6", problem) == "7\n"
    with pytest.raises(InputError):
        solve("2 3 2 4 1 2 3 3 6 1", problem)


def test_lines_that_are_not_the_output_are_only_left_over():
    document = read("1 1\n3 70\n80 9\n5\n")
    assert not document.fits
    assert document.notes[0].message.startswith("ignored 1 line")


def test_notes_point_at_what_was_skipped():
    notes = read("\n /* 1 1\n3 70\n80 9\nOutput: 6 */").notes
    assert [(note.line, note.column) for note in notes] == [(2, 2), (5, 1)]


def test_an_error_inside_a_comment_keeps_its_column():
    with pytest.raises(InputError, match='line 2, column 6: found "x"'):
        solve("// 1 1\n// 3 x\n// 80 9")


def test_playing_by_hand_keeps_the_comment_marks():
    document = read("// 1 1\n// 3 70\n// 80 9\n")
    case = read("1 1\n4 60\n70 8").cases[0]
    assert document.with_case(0, case) == "// 1 1\n// 4 60\n// 70 8\n"


def test_another_problems_text_does_not_fit():
    assert not read("6:14\n6, 3", PROBLEMS["nptel-snakes-1"]).fits
    assert not read("2 1 3 70 4 50 80 99", PROBLEMS["boj-16928"]).fits


def test_letters_after_a_label_are_data_unless_they_are_words():
    assert Source("Input: rrgbbb\nbbgrrg").rows == ["rrgbbb", "bbgrrg"]
    assert Source("Input: from the judge\n1 2 N").rows == ["1 2 N"]
