"""Running a problem's programs outside a check: to answer an input, and to make some."""

from typing import NamedTuple

from rollwork.checking.task import ProblemError
from rollwork.languages.base import Workshop
from rollwork.sentences import Sentence, tr
from rollwork.tasks.files import File, FileProblem, tidied
from rollwork.tasks.from_files import FileTask
from rollwork.tasks.generating import generated
from rollwork.tasks.programs import Program

_PREVIEWS = 3
_LONGEST_COMPLAINT = 300


class Answer(NamedTuple):
    output: str | None
    complaint: Sentence | None = None
    fault: ProblemError | None = None


class Example(NamedTuple):
    input: str
    answer: Answer


async def answer_to(task: FileTask, text: str) -> Answer:
    """A sample's own answer is given as it is, which needs no compiler."""
    input, problem = tidied(text), task.problem
    for name, sample in problem.inputs:
        if sample == input and name in problem.answers:
            return Answer(problem.answers[name].text)
    test, complaint = task.test_of(input), None
    try:
        if (said := (await task.complaints([test]))[0]) is not None:
            said = " ".join(said.split())[:_LONGEST_COMPLAINT]
            complaint = tr("The problem’s validator refuses this input: {said}", said=said)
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
    task = FileTask(problem, workshop)
    return [Example(input, await answer_to(task, input)) for input in inputs]
