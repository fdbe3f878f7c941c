"""`Check.java`: the harness, a solution and its tests in one file, for the user to run."""

import asyncio
import json
import re
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from random import Random
from typing import Generic, NamedTuple

from rollwork.checking.diagnosis import suspects
from rollwork.checking.runner import Job, Outcome
from rollwork.checking.shrinking import complexity
from rollwork.checking.sifting import plain_sieve
from rollwork.checking.suite import DEFAULT_TESTS, Test, make_test, suite
from rollwork.checking.tester import Tester, paced
from rollwork.checking.verdicts import trimmed
from rollwork.languages.java.harness import SHARED_CLASSES, SLOWDOWN, adapted, java_source
from rollwork.languages.java.outcomes import WHY_SLOWER
from rollwork.problems.kit import SMALL, CheckKit
from rollwork.problems.models import Case

FILE_NAME = "Check.java"

_TINY_INPUTS = 600
_SMALL_INPUT = 4_000
_STRIDE = 15
"""One small test in so many serves to find where an answer stands among debug prints."""
_MOST_CHARACTERS = 1_500_000
"""Of inputs in all. IDEs stop treating a file as code at a few megabytes."""
_LONGEST_EXPECTED = 100_000
_LONGEST_LITERAL = 10_000
"""A constant has at most 65,535 bytes, and a character may take six."""
_MOST_LITERALS = 4_000
"""A method has at most 65,535 bytes too, and each literal takes eight of them."""
_IMPORT = re.compile(r"^import .*\n", re.M)


class Replay:
    """A `Runner` whose run has already been made, on the user's machine."""

    slowdown = SLOWDOWN
    why_slower = WHY_SLOWER
    batch = 1

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        return [self.outcome] * len(jobs)


class HeldTests(NamedTuple, Generic[Case]):
    """The same for every solution, so they can be made again when the result comes back."""

    tests: list[Test[Case]]
    """Smallest first."""
    small: int
    """How many of them, from the start, go into the checksums of the outputs."""
    records: bytes
    release: str
    """It changes with the tests or the harness."""


async def checker_file(kit: CheckKit[Case], source: str) -> str:
    held, judge = await held_tests(kit), kit.problem.judge
    stamp = f"{kit.problem.id} {held.release} {code_stamp(source)}"
    shapes = "\n".join(sorted(plain_sieve(kit.problem).shapes))
    # A known mistake's surplus lines must not be taken for debug prints.
    mistaken = [
        checksum(suspect.output(test.cases) + "\0" for test in held.tests[: held.small : _STRIDE])
        async for suspect in paced(suspects(kit))
    ]
    methods = {
        "source": adapted(source, judge).splitlines(keepends=True),
        "standIns": [java_source("StandIns")],
        "tests": [b64encode(zlib.compress(held.records)).decode()],
    }
    data = f"""
final class RollworkData {{
    static final String STAMP = "{stamp}", METHOD = "{judge.method}";
    static final String PROPERTIES = "{" ".join(judge.macros)}";
    static final String SHAPES = {json.dumps(shapes)}, MISTAKEN = "{" ".join(mistaken)}";
    static final int SMALL_TESTS = {held.small}, STRIDE = {_STRIDE};
    static final boolean NEEDS_FINAL_NEWLINE = {json.dumps(judge.needs_final_newline)};
{"".join(_text_method(name, parts) for name, parts in methods.items())}}}
"""
    harness = _harness()
    return "".join(sorted(set(_IMPORT.findall(harness)))) + _IMPORT.sub("", harness) + data


async def held_tests(kit: CheckKit[Case]) -> HeldTests[Case]:
    """Those of the command line, and many tiny ones, which stand in for shrinking."""
    rng = Random(1)
    sizes = (SMALL * index / _TINY_INPUTS for index in range(_TINY_INPUTS))
    tiny = (make_test(kit.problem, kit.generator.random_input(rng, size)) for size in sizes)
    distinct: dict[str, Test[Case]] = {}
    room = _MOST_CHARACTERS
    for number, test in enumerate(chain(tiny, islice(suite(kit, 0), DEFAULT_TESTS))):
        if test.input not in distinct and len(test.input) <= max(room, _SMALL_INPUT):
            distinct[test.input] = test
            room -= len(test.input)
        if number % 100 == 0:
            await asyncio.sleep(0)  # lets the page answer its user

    def size(test: Test[Case]) -> tuple[int, int, int, str]:
        is_small = max(len(test.input), len(test.expected)) <= _SMALL_INPUT
        if is_small:
            return 0, *complexity(kit, test.input)
        return 1, len(test.input) + len(test.expected), 0, ""

    ranked = sorted(((size(test), test) for test in distinct.values()), key=lambda pair: pair[0])
    tests = [test for _, test in ranked]
    tester = Tester(kit.problem, Replay(Outcome("")))
    records = "\1".join(_record(test, tester.job(test)) for test in tests).encode()
    small = sum(not key[0] for key, _ in ranked)
    return HeldTests(tests, small, records, f"{zlib.crc32(_harness().encode() + records):x}")


def code_stamp(source: str) -> str:
    return checksum([trimmed(source)])


def checksum(texts: Iterable[str]) -> str:
    return f"{zlib.crc32(''.join(texts).encode(errors='replace')):x}"


def _harness() -> str:
    return "".join(map(java_source, ("Check", "RollworkTest", "RollworkSieve", *SHARED_CLASSES)))


def _record(test: Test[Case], job: Job) -> str:
    held = test.expected[:_LONGEST_EXPECTED]
    whole = "" if held == test.expected else checksum([trimmed(test.expected)])
    return f"{test.input}\0{held}\0{whole}\0{job.seconds * 1000:.0f}\0{job.most_output}"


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
