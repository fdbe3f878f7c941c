"""The task of a problem that is known only by its files: a reference, generators and samples."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from copy import copy
from functools import partial

from rollwork.checking.pacing import sliced
from rollwork.checking.runner import Outcome
from rollwork.checking.task import Limits, ProblemError, Test, Tests, UnansweredError
from rollwork.checking.tester import seconds_for
from rollwork.checking.verdicts import Verdict
from rollwork.languages.base import LanguageId, Workshop
from rollwork.languages.catalogue import by_suffix
from rollwork.problems.judges import BAEKJOON
from rollwork.sentences import Sentence, paragraph, tr
from rollwork.tasks.acceptance import Acceptance
from rollwork.tasks.draws import SIMPLER, Change, Draws
from rollwork.tasks.files import File, FileProblem
from rollwork.tasks.generating import Generators, Origin, Replays, generated
from rollwork.tasks.programs import Program, in_one_line, said_by, shown

NO_REFERENCE = tr("Only a reference could answer this input, and the problem has none.")

_UNVALIDATED = tr(
    "The problem has no validator, so Rollwork cannot tell whether the judge would send this input."
)
_BEFORE_THE_LARGE = 50
"""So many random tests come before the single generators', so that a failure starts small."""
_FRESH_STARTS = 500
_MOST_CANDIDATES = 2_500
"""Each costs a run of the generator."""
_LATE_TOO = tr(
    "The reference solution does not finish in that time here either, so your program may be fast "
    "enough for the judge."
)
_MORE_TIME_ON_BAEKJOON: dict[LanguageId, tuple[int, int]] = {
    "python": (3, 2),
    "javascript": (3, 2),
    "java": (2, 1),
}
"""A factor, and seconds more."""


class FileTask:
    """A `Task`. It keeps its programs and its tests, so the next solution need not wait."""

    rules = None

    def __init__(self, problem: FileProblem, workshop: Workshop) -> None:
        require_checkable(problem)
        self.problem = problem

        def program(role: str, *files: File | None) -> Program | None:
            there = list(filter(None, files))
            return Program(problem, workshop, role, *there) if there else None

        self._reference = program("reference", *problem.references)
        self._validator = program("validator", problem.validator)
        checker = program("checker", problem.checker)
        self._acceptance = Acceptance(checker, is_for_solutions=True)
        self._agreement = Acceptance(checker, is_for_solutions=False)
        self.generators, self.single_generators = (
            [Program(problem, workshop, "generator", file) for file in files]
            for files in (problem.generators, problem.single_generators)
        )
        has_few_tests = (
            not (self._reference and self.generators) and not problem.metadata.is_output_only
        )
        self.limits = Limits(problem.metadata.seconds, _MOST_CANDIDATES, has_few_tests)
        self.cuts = [partial(self._cut, simpler) for simpler in SIMPLER]
        self._fixed = [Test(text, Origin(name)) for name, text in problem.inputs]
        self._single: dict[Program, Test] = {}
        self._random: dict[int, Generators] = {}
        self._replays = Replays()
        self._seed = 0
        self._language: LanguageId | None = None

    def for_language(self, language: LanguageId | None) -> "FileTask":
        """The same task, with the time that the judge gives this language."""
        task, seconds = copy(self), self.limits.seconds
        task._language = language
        if seconds and self.problem.judge is BAEKJOON and language in _MORE_TIME_ON_BAEKJOON:
            factor, more = _MORE_TIME_ON_BAEKJOON[language]
            task.limits = self.limits._replace(seconds=factor * seconds + more)
        return task

    @property
    def repeats_itself(self) -> bool:
        return self._seed in self._random and self._random[self._seed].repeat_themselves

    async def tests(self, seed: int) -> AsyncIterator[Test]:
        self._seed = seed
        if self.problem.metadata.is_output_only:
            yield Test("", Origin(""))
        for test in self._fixed:
            if self._reference or test.made_from.file in self.problem.answers:
                yield test
        if not self._reference:
            return
        async for test in sliced(self._generated(), 0, _BEFORE_THE_LARGE):
            yield test
        for program in self.single_generators:
            if program not in self._single:
                (test,) = await generated(program, [1])
                self._single[program] = Test(test.input, Origin(program.name))
            yield self._single[program]
        async for test in sliced(self._generated(), _BEFORE_THE_LARGE, 10**9):
            yield test

    def test_of(self, input: str) -> Test:
        return next((test for test in self._fixed if test.input == input), Test(input))

    async def answer(self, tests: Sequence[Test]) -> None:
        new = [test for test in tests if not hasattr(test, "expected")]
        await self.require_valid([test for test in new if test.made_from])
        if not self._reference:
            for test in new:
                if not (answer := self._given_answer(test)):
                    raise UnansweredError(NO_REFERENCE)
                test.expected = answer.text
        elif new:
            outcomes = await self._reference.run([test.input for test in new])
            for test, outcome in zip(new, outcomes, strict=True):
                if outcome.failure:
                    raise await self._whose(self._reference.fault(outcome, test.input), test)
                await self._require_agreement(test, outcome.stdout)
                test.expected = outcome.stdout

    async def require_valid(self, tests: Sequence[Test]) -> None:
        for test, complaint in zip(tests, await self.complaints(tests), strict=True):
            if complaint is not None:
                raise self._illegal(test, complaint)

    async def complaints(self, tests: Sequence[Test]) -> list[str | None]:
        """What the validator says of each input that it refuses."""
        if not (self._validator and tests):
            return [None] * len(tests)
        outcomes = await self._validator.run([test.input for test in tests])
        for test, outcome in zip(tests, outcomes, strict=True):
            if outcome.failure in ("time-limit", "output-limit"):
                raise self._validator.fault(outcome, test.input)
        return [said_by(outcome) if outcome.failure else None for outcome in outcomes]

    async def judge(self, test: Test, outcome: Outcome) -> Verdict:
        return await self._acceptance.judge(test.input, test.expected, outcome)

    async def why_wrong(self, test: Test, outcome: Outcome) -> Sentence | None:
        why = await self._acceptance.why_wrong(test.input, test.expected, outcome)
        doubt = None if test.made_from else await self.refusal_of(test)
        if not (test.made_from or self._validator):
            doubt = _UNVALIDATED
        if outcome.failure == "time-limit" and await self._is_late_too(test):
            why = _LATE_TOO
        return paragraph(why, doubt) or None

    async def _is_late_too(self, test: Test) -> bool:
        """Of the reference. One in another language says nothing about the solution's time."""
        if not (self._reference and (language := by_suffix(self._reference.name))):
            return False
        limit = seconds_for(self, test)
        return language.id == self._language and await self._reference.is_late(test.input, limit)

    async def refusal_of(self, test: Test) -> Sentence | None:
        """For an input from elsewhere that the validator refuses."""
        if (said := (await self.complaints([test]))[0]) is None:
            return None
        return tr("The problem’s validator refuses this input: {said}", said=in_one_line(said))

    async def is_legal(self, test: Test) -> bool:
        """One that the reference cannot answer is of no use either."""
        try:
            await self.answer([test])
        except ProblemError:
            return False
        return bool(test.made_from) or await self.complaints([test]) == [None]

    def complexity(self, input: str) -> tuple[int, int, str]:
        return len(input), len(input.split()), input

    async def fresh_starts(self) -> AsyncIterator[Test]:
        """The smallest of many failures is found even where no draws can be seen."""
        made = [test async for test in sliced(self._generated(), 0, _FRESH_STARTS)]
        known = [test for test in self._fixed if hasattr(test, "expected")]
        for test in sorted(made or known, key=lambda test: self.complexity(test.input)):
            yield test

    def _generated(self) -> AsyncIterator[Test]:
        programs = self.generators if self._reference else []
        return self._random.setdefault(self._seed, Generators(programs, self._seed)).tests()

    def _cut(self, simpler: Callable[[Draws, int], Iterable[Change]], test: Test) -> Tests:
        origin: Origin = test.made_from or Origin("")
        return self._replays.tests(origin, simpler(origin.draws, origin.changed_at))

    async def _whose(self, fault: ProblemError, test: Test) -> ProblemError:
        """A reference may do anything with an input that is not legal."""
        if test.made_from:
            return fault
        (complaint,) = await self.complaints([test])
        if complaint is not None:
            refusal = tr("The problem’s validator refuses this input, so it has no answer.")
            return UnansweredError(refusal, complaint, fault.input)
        if self._validator:
            return fault
        doubt = tr("Your input may not be one that the problem allows.")
        return UnansweredError(paragraph(fault.sentence, doubt), fault.said, fault.input)

    def _given_answer(self, test: Test) -> File | None:
        return self.problem.answers.get(test.made_from.file) if test.made_from else None

    async def _require_agreement(self, test: Test, output: str) -> None:
        if not (self._reference and (answer := self._given_answer(test))):
            return
        if await self._agreement.judge(test.input, answer.text, Outcome(output)) != "passed":
            message = tr(
                "`{reference}` does not print the answer in `{file}`, so one of them is wrong.",
                reference=self._reference.name,
                file=answer.name,
            )
            raise ProblemError(message, shown(output) or "", shown(test.input))

    def _illegal(self, test: Test, complaint: str) -> ProblemError:
        assert self._validator
        origin: Origin = test.made_from
        names = {"file": origin.file, "validator": self._validator.name}
        message = tr("`{validator}` refuses the input in `{file}`.", **names)
        if origin.generator:
            message = tr(
                "With the seed {seed}, `{file}` makes an input that `{validator}` refuses.",
                seed=origin.seed,
                **names,
            )
        return ProblemError(message, complaint, shown(test.input))


def require_checkable(problem: FileProblem) -> None:
    has_inputs = problem.inputs or problem.generators or problem.single_generators
    if not problem.references and not any(file.name in problem.answers for file in problem.inputs):
        raise ProblemError(
            tr(
                "This problem has no reference solution, and no sample with its answer. Bring a "
                "solution that is known to be right, in a file whose name starts with `correct`."
            )
        )
    if not has_inputs and not problem.metadata.is_output_only:
        raise ProblemError(
            tr(
                "This problem has no inputs to test with. Bring a program that prints a random "
                "input, in a file whose name starts with `generator`, or a sample in `sample_1.in`."
            )
        )
    if problem.metadata.has_several_answers and not problem.checker:
        raise ProblemError(
            tr(
                "This problem has several right answers and no `checker.cpp` to judge them, so a "
                "right solution could be failed."
            )
        )
