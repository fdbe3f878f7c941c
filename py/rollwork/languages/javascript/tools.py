"""Generators in JavaScript."""

import re

from rollwork.languages.base import Solution

# `Math.random` cannot be seeded, so a generator that uses it gets Lehmer's in its place.
_START = """{
process.argv.splice(2, 9, ...$read(0, "utf8").split("\\n")[0].split(" "));
let state = (Number(process.argv[2]) * 2654435761) % 2147483646 + 1;
Math.random = () => ((state = (state * 48271) % 2147483647) - 1) / 2147483646;
}""".replace("\n", " ")
_IS_MODULE = re.compile(r"^\s*(?:import\s*[\w{*'\"]|export\s)", re.M)


def as_tool(program: Solution) -> Solution:
    """It gets its arguments, but no files, and its draws are not seen."""
    source = re.sub(r"\A\ufeff?(#!.*)?", "", program.source)
    read = 'const $read = require("fs").readFileSync;'
    if _IS_MODULE.search(source):
        read = 'import { readFileSync as $read } from "fs";'
    return program._replace(source=f"{read} {_START} {source}")
