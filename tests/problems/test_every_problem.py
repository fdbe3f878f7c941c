"""What every problem in the catalogue must do."""

import json
from itertools import islice, product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rollwork
from rollwork.checking.progress import DEFAULT_TESTS
from rollwork.drawing.stage import draw
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action, RefusedError
from rollwork.problems.document import is_legal, read_as
from rollwork.problems.kits import KITS
from rollwork.problems.table import row
from rollwork.site.sources import ROOT
from rollwork.tasks.built_in import built_in
from tests.support.robustness import exercise
from tools.bench.inputs import growing

CASES = Path(__file__).parent / "cases"

pytestmark = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=list(PROBLEMS))
seeds = st.integers(0, 2**32)


def recorded(problem):
    lines = (CASES / f"{problem.id}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def test_output_is_that_of_independent_programs(problem):
    cases = recorded(problem)
    assert len(cases) == 30
    for case in cases:
        assert rollwork.solve(case["input"], problem.id) == case["output"]


def test_its_inputs_are_detected(problem):
    texts = [case["input"] for case in recorded(problem)]
    texts += [test.input for test in built_in(problem.id).designed()]
    for text in texts:
        assert rollwork.detect(text) == problem.id, text


def test_examples_are_as_the_judge_would_send_them(problem):
    assert len(problem.examples) >= 2
    for example in problem.examples:
        document = read_as(problem, example.text)
        assert document.notes == []
        assert problem.format.write(document.cases) == example.text


def test_every_test_of_a_check_is_legal_and_reads_back(problem):
    for test in islice(built_in(problem.id).tests(seed=1), DEFAULT_TESTS):
        document = read_as(problem, test.input)
        assert document.notes == [], test.input
        assert document.output == test.expected


def test_a_largest_input_comes_within_the_default_tests(problem):
    longest = max(
        len(test.input) for test in islice(built_in(problem.id).tests(seed=0), DEFAULT_TESTS)
    )
    largest = KITS[problem.id].generate(5, largest=True)
    assert is_legal(problem, largest)
    full_size = KITS[problem.id].generator.random_input(Random(5), 1)
    assert longest >= 0.8 * len(problem.format.write(full_size))


@pytest.mark.parametrize(
    "dress",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text.rstrip() + "\x1a",
        lambda text: "\n\n  " + text.replace("\n", " \n\n\t"),
        lambda text: text.replace(" ", "\u00a0\t").replace("1", "1\u200b").replace("-", "\u2212"),
        lambda text: "".join(chr(ord(c) + 0xFEE0) if c > " " else c for c in text),
        lambda text: f"예제 입력 1 복사\n```text\n{text.lower()}```\n",
    ],
    ids=["crlf", "cr", "bom and ctrl-z", "blank lines", "odd spaces", "full width", "wrapped"],
)
def test_untidy_input_gives_the_clean_answer_and_the_same_places(problem, dress):
    clean = problem.examples[0].text
    assert rollwork.solve(dress(clean)) == rollwork.solve(clean)
    exercise(dress(clean).replace("\r\n", "\n"), problem)


def test_a_stray_token_on_any_line_is_an_error_on_that_line(problem):
    lines = problem.examples[0].text.splitlines()
    for index, line in enumerate(lines):
        broken = "\n".join([*lines[:index], line + " ?", *lines[index + 1 :]])
        for problem_id in (problem.id, None):
            with pytest.raises(rollwork.InputError) as caught:
                rollwork.solve(broken, problem_id)
            assert (caught.value.line, caught.value.column) == (index + 1, len(line) + 2)


@given(seed=seeds)
@settings(max_examples=10)
def test_every_step_can_be_drawn_and_found_in_the_text(problem, seed):
    document = read_as(problem, KITS[problem.id].generate(seed))
    for index, case in enumerate(document.cases[:2]):
        trace = problem.model.trace(case)
        for number in range(min(trace.steps, 12) + 1):
            step = trace.at(number)
            assert dict(row(step)).keys() == dict(row(trace.at(0))).keys()
            assert step.caption.endswith(".")
            assert ElementTree.fromstring(draw(step.scene)).tag.endswith("svg")
            if number and trace.in_input_order:
                caret = document.span(index, step.place)[0]
                assert document.case_at(caret) == index
                assert document.step_at(caret, index, trace) == number


@given(seed=seeds)
@settings(max_examples=10)
def test_playing_by_hand_leaves_readable_text(problem, seed):
    rng = Random(seed)
    document = read_as(problem, "Sample Input\n" + KITS[problem.id].generate(seed))
    index = rng.randrange(len(document.cases))
    case = document.cases[index]
    for control in problem.hand.controls(case):
        for args in [button.args for button in control.buttons] or [()]:
            action = Action(control.verb, (*(rng.choice(f.values) for f in control.fields), *args))
            try:
                played, *_ = problem.hand.play(
                    case, rng.randint(0, problem.model.trace(case).steps), action
                )
            except RefusedError as refusal:
                assert str(refusal).endswith(".")
                continue
            after = read_as(problem, document.with_case(index, played))
            cases = [*document.cases[:index], played, *document.cases[index + 1 :]]
            assert problem.format.write(after.cases) == problem.format.write(cases)


@given(seed=seeds, data=st.data())
def test_a_damaged_input_gives_an_answer_or_an_input_error(problem, seed, data):
    text = KITS[problem.id].generate(seed)
    junk = st.sampled_from(["", "\n", " ", "0", "1", "7", "-", "100", "9" * 12, ",", ":", "x"])
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(junk) + text[at + data.draw(st.integers(0, 3)) :]
    for chosen in (problem, None):
        exercise(text, chosen)


def test_mistaken_runs_can_be_shown_beside_the_right_one(problem):
    forms = [form for mistake in KITS[problem.id].mistakes for form in mistake.models]
    inputs = [read_as(problem, example.text).cases for example in problem.examples]
    for form, cases in product(forms, inputs):
        for index in range(len(cases)):
            trace = form.trace_among(cases, index)
            assert trace.at(0).state.keys() == problem.model.trace(cases[index]).at(0).state.keys()
            for number in range(1, min(trace.steps, 3) + 1):
                before, scene = trace.at(number - 1).scene, trace.at(number).scene
                assert draw(scene, before=before, fraction=0.6, narrow=True).startswith("<svg")


def test_the_benchmarks_input_grows_and_is_all_read(problem):
    documents = [read_as(problem, growing(problem.id, size)) for size in (100, 1000)]
    assert all(document.fits for document in documents)
    small, large = (
        len(each.source.text) + problem.model.trace(each.cases[0]).steps for each in documents
    )
    assert large > 4 * small


def test_the_manual_gives_its_format(problem):
    assert f"\n| `{problem.id}` | {problem.title}" in (ROOT / "docs/input.md").read_text("utf-8")
