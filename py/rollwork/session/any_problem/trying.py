"""Running a problem's programs outside a check: to answer an input, and to make some."""

from typing import NamedTuple

from rollwork.checking.task import ProblemError, Test
from rollwork.languages.base import Workshop
from rollwork.sentences import Sentence
from rollwork.tasks.files import File, FileProblem, tidied
from rollwork.tasks.from_files import NO_REFERENCE, FileTask
from rollwork.tasks.generating import generated
from rollwork.tasks.programs import Program

_PREVIEWS = 3


class Answer(NamedTuple):
    output: str | None
    complaint: Sentence | None = None
    fault: ProblemError | None = None


class Example(NamedTuple):
    input: str
    answer: Answer


async def answer_to(problem: FileProblem, text: str, workshop: Workshop) -> Answer:
    """A sample's own answer is given as it is, which needs no compiler."""
    input = tidied(text)
    for name, sample in problem.inputs:
        if sample == input and name in problem.answers:
            return Answer(problem.answers[name].text)
    test, complaint = Test(input), None
    if not problem.references:
        return Answer(None, NO_REFERENCE)
    # One input can be answered even where too much is missing for a check.
    metadata = problem.metadata._replace(has_several_answers=False)
    task = FileTask(problem._replace(metadata=metadata, inputs=[File("", input)]), workshop)
    try:
        complaint = await task.refusal_of(test)
        await task.answer([test])
    except ProblemError as error:
        # A reference may do anything with an input that is not legal.
        return Answer(None, complaint, None if complaint else error)
    return Answer(test.expected, complaint)


async def random_input(task: FileTask, seed: int) -> str:
    tests = await generated(task.generators[seed % len(task.generators)], [seed])
    await task.require_valid(tests)
    return tests[0].input


async def preview(problem: FileProblem, generator: File, workshop: Workshop) -> list[Example]:
    """What a generator makes, which need not be the problem's yet, and what the reference says."""
    if generator not in (*problem.generators, *problem.single_generators):
        problem = problem._replace(generators=[generator])
    program = Program(problem, workshop, "generator", generator)
    inputs = [test.input for test in await generated(program, range(1, _PREVIEWS + 1))]
    if not problem.references:
        return [Example(input, Answer(None)) for input in inputs]
    return [Example(input, await answer_to(problem, input, workshop)) for input in inputs]
