"""`Check.java`: the harness, a solution and its tests in one file, for the user to run."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from rollwork.checking.pacing import paced, sliced
from rollwork.checking.progress import DEFAULT_TESTS
from rollwork.checking.task import Task, Test
from rollwork.checking.tester import seconds_for
from rollwork.checking.verdicts import output_allowance, trimmed
from rollwork.languages.base import Solution
from rollwork.languages.java.harness import SHARED_CLASSES, SLOWDOWN, adapted, java_source

FILE_NAME = "Check.java"

_SMALL_TESTS = 500
_VARIED_TESTS = 200
_SMALL_INPUT = 4_000
_MOST_CHARACTERS = 1_500_000
"""Of inputs in all. IDEs stop treating a file as code at a few megabytes."""
_LONGEST_EXPECTED = 100_000
_LONGEST_LITERAL = 10_000
"""A constant has at most 65,535 bytes, and a character may take six."""
_MOST_LITERALS = 4_000
"""A method has at most 65,535 bytes too, and each literal takes eight of them."""
_IMPORT = re.compile(r"^import .*\n", re.M)


class HeldTests(NamedTuple):
    """The same for every solution, so they can be made again when the result comes back."""

    tests: list[Test]
    """Smallest first."""
    records: bytes
    release: str
    """It changes with the tests or the harness."""


async def checker_file(task: Task, solution: Solution) -> str:
    held, judge = await held_tests(task), solution.problem.judge
    stamp = f"{solution.problem.id} {held.release} {code_stamp(solution.source)}"
    methods = {
        "source": adapted(solution.source, judge).splitlines(keepends=True),
        "standIns": [java_source("StandIns")],
        "tests": [b64encode(zlib.compress(held.records)).decode()],
    }
    data = f"""
final class RollworkData {{
    static final String STAMP = "{stamp}", METHOD = "{judge.method}";
    static final String PROPERTIES = "{" ".join(judge.macros)}";
    static final boolean NEEDS_FINAL_NEWLINE = {json.dumps(judge.needs_final_newline)};
{"".join(_text_method(name, parts) for name, parts in methods.items())}}}
"""
    harness = _harness()
    return "".join(sorted(set(_IMPORT.findall(harness)))) + _IMPORT.sub("", harness) + data


async def held_tests(task: Task) -> HeldTests:
    """Those of the command line, and many small ones, which stand in for shrinking."""
    rng, rules = Random(1), task.rules
    extra = (
        chain(islice(rules.small(rng), _SMALL_TESTS), islice(rules.varied(rng), _VARIED_TESTS))
        if rules
        else ()
    )
    distinct: dict[str, Test] = {}
    room = _MOST_CHARACTERS
    for tests in paced(extra), sliced(task.tests(0), 0, DEFAULT_TESTS):
        async for test in tests:
            if test and test.input not in distinct and len(test.input) <= max(room, _SMALL_INPUT):
                distinct[test.input] = test
                room -= len(test.input)
    await task.answer(list(distinct.values()))

    def size(test: Test) -> tuple[int, int, int, str]:
        if max(len(test.input), len(test.expected)) <= _SMALL_INPUT:
            return 0, *task.complexity(test.input)
        return 1, len(test.input) + len(test.expected), 0, ""

    ranked = sorted(distinct.values(), key=size)
    records = "\1".join(_record(task, test) for test in ranked).encode()
    return HeldTests(ranked, records, f"{zlib.crc32(_harness().encode() + records):x}")


def code_stamp(source: str) -> str:
    return _checksum(trimmed(source))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):x}"


def _harness() -> str:
    return "".join(map(java_source, ("Check", "RollworkTest", *SHARED_CLASSES)))


def _record(task: Task, test: Test) -> str:
    held, millis = test.expected[:_LONGEST_EXPECTED], seconds_for(task, test) * SLOWDOWN * 1000
    whole = "" if held == test.expected else _checksum(trimmed(test.expected))
    return f"{test.input}\0{held}\0{whole}\0{millis:.0f}\0{output_allowance(test.expected)}"


def _text_method(name: str, parts: Sequence[str]) -> str:
    """JSON's strings are Java's too, and ASCII, which reads the same in every encoding."""
    parts = parts if 0 < len(parts) < _MOST_LITERALS else ["".join(parts)]
    literals = (
        json.dumps(part[start : start + _LONGEST_LITERAL])
        for part in parts
        for start in range(0, len(part), _LONGEST_LITERAL)
    )
    arguments = "".join(f",\n            {literal}" for literal in literals)
    return f'\n    static String {name}() {{\n        return String.join(""{arguments});\n    }}\n'
