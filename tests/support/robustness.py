"""The property that all text must have. The property-based tests and the fuzzer share it."""

from xml.etree import ElementTree

from rollwork import InputError
from rollwork.drawing.stage import draw
from rollwork.problems.detection import read
from rollwork.problems.document import read_as
from rollwork.reading.source import split_lines


def exercise(text, problem):
    """A result or an `InputError`; and what is accepted can be stepped, drawn and written."""
    text = "\n".join(split_lines(text))  # as a textarea holds it
    try:
        document = read(text, problem)
    except InputError as error:
        lines = text.split("\n")
        assert 1 <= error.line <= len(lines)
        assert 1 <= error.column <= len(lines[error.line - 1]) + 1
        assert len(error.message) < 400
        return
    problem = document.problem
    assert read_as(problem, problem.format.write(document.cases)).output == document.output
    for index, case in enumerate(document.cases[:2]):
        trace = problem.model.trace(case)
        for number in {0, min(1, trace.steps), trace.steps // 2, trace.steps}:
            step, before = trace.at(number), trace.at(max(0, number - 1))
            for fraction in (0.4, 1):
                ElementTree.fromstring(draw(step.scene, before=before.scene, fraction=fraction))
            if step.place:
                start, end = document.span(index, step.place)
                assert text[start:end].strip()
        assert 0 <= document.step_at(len(text) // 2, index, trace) <= trace.steps
        assert read(document.with_case(index, case), problem).output == document.output
        problem.hand.controls(case)
