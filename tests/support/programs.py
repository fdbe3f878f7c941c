"""Real programs for every problem: one that is right, and that one with each known mistake.

`tests/programs/ID.toml` holds `correct`, a program that shares no code with Rollwork, and a list
of `[[mistakes]]`. Each has the mistake's `name`, the `edits` ([old, new] pairs) that put it into
the program, and the `smallest` input that the checker must shrink its failure to.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "programs"


class Mistaken(NamedTuple):
    name: str
    source: str
    smallest: str


@cache
def _load(problem_id):
    return tomllib.loads((FOLDER / f"{problem_id}.toml").read_text(encoding="utf-8"))


def correct(problem_id):
    return _load(problem_id)["correct"]


def mistaken(problem_id):
    programs = []
    for entry in _load(problem_id).get("mistakes", []):
        source = correct(problem_id)
        for old, new in entry["edits"]:
            assert old in source, f"{problem_id} {entry['name']}: {old!r} is not in the program"
            source = source.replace(old, new)
        programs.append(Mistaken(entry["name"], source, entry["smallest"]))
    return programs


def edits(problem_id, name):
    return next(entry["edits"] for entry in _load(problem_id)["mistakes"] if entry["name"] == name)


def with_mistake(problem_id, name):
    return next(program.source for program in mistaken(problem_id) if program.name == name)
