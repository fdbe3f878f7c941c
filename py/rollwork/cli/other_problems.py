"""`problems`, `solve` and `generate`, for problems that are known by their files."""

import argparse
import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from textwrap import indent
from typing import TypeVar

from rollwork.checking.difference import harmless
from rollwork.checking.task import ProblemError, UnansweredError
from rollwork.cli.console import CommandError, name_of_input, read_text
from rollwork.cli.host import local_host
from rollwork.cli.lifetimes import supervision
from rollwork.cli.problem_options import collection_of, file_problem
from rollwork.problems.catalogue import PROBLEMS
from rollwork.tasks.collection import text_of
from rollwork.tasks.files import METADATA, metadata_of, tidied
from rollwork.tasks.from_files import FileTask
from rollwork.tasks.generating import generated

T = TypeVar("T")

_TRIED_FOR_THE_LARGEST = 50


@contextmanager
def problem_faults() -> Iterator[None]:
    try:
        yield
    except ProblemError as error:
        whose = (
            "" if isinstance(error, UnansweredError) else "The fault is in the problem's files. "
        )
        blocks = [f"{whose}{error.sentence}"]
        for title, text in ("On this input", error.input), ("It said", error.said):
            blocks += [f"{title}:\n{indent(text.rstrip(), '    ')}"] if text else []
        raise CommandError(harmless("\n\n".join(blocks))) from None


def titles(options: argparse.Namespace) -> dict[str, str]:
    collection = collection_of(options.collection)
    found = {id: "" for id in (collection.folders if collection else ()) if id not in PROBLEMS}
    for id in found:
        with suppress(OSError, ProblemError):
            assert collection
            title = metadata_of(text_of(collection.folders[id] / METADATA)).title
            found[id] = harmless(" ".join(title.split()))
    return found


def solve(options: argparse.Namespace) -> str:
    async def answer(task: FileTask) -> str:
        test = task.test_of(tidied(read_text(options.file)))
        if (complaint := (await task.complaints([test]))[0]) is not None:
            refusal = f"the problem's validator refuses this input: {harmless(complaint)}"
            raise CommandError(refusal, name_of_input(options.file))
        await task.answer([test])
        return test.expected

    return _with_task(options, answer)


def generate(options: argparse.Namespace, seed: int) -> str:
    async def make(task: FileTask) -> str:
        is_largest = options.size == "max"
        programs = (is_largest and task.single_generators) or task.generators
        if not programs:
            raise CommandError("this problem has no generator")
        many = is_largest and not task.single_generators
        seeds = range(seed, seed + (_TRIED_FOR_THE_LARGEST if many else 1))
        tests = await generated(programs[seed % len(programs)], seeds)
        test = max(tests, key=lambda test: len(test.input))
        await task.require_valid([test])
        return test.input

    return _with_task(options, make)


def _with_task(
    options: argparse.Namespace, work: Callable[[FileTask], Coroutine[None, None, T]]
) -> T:
    with problem_faults(), supervision():
        problem = file_problem(options)
        with local_host(problem.judge) as host:
            return asyncio.run(work(FileTask(problem, host)))
