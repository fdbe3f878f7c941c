"""From a source to the pipeline, in either host."""

from collections.abc import Callable, Sequence
from functools import partial

from rollwork.checking.pipeline import Results, check
from rollwork.checking.progress import Budget, Progress
from rollwork.checking.result import not_compiled
from rollwork.checking.runner import Runner
from rollwork.checking.task import Task
from rollwork.languages.base import CompileError, Language, Solution, Workshop


async def check_solution(
    task: Task,
    language: Language,
    solution: Solution,
    workshop: Workshop,
    budget: Budget,
    progress: Progress = lambda phase, done: None,
    only: str | None = None,
    *,
    first: Sequence[str] = (),
    on_load: Callable[[Runner], None] = lambda runner: None,
) -> Results:
    try:
        runner = await workshop.load(language.id, solution)
    except CompileError as error:
        yield not_compiled(error.outcome)
        return
    on_load(runner)
    make = language.recorder
    recorder = partial(make, solution, runner, workshop) if make else None
    async for result in check(
        task, runner, budget, recorder=recorder, progress=progress, only=only, first=first
    ):
        yield result
