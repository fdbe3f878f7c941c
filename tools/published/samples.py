"""A half's folder: its programs, their slips, and an index of them all."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from rollwork.problems.catalogue import PROBLEMS
from tools.published.clones import UnavailableError, source_of
from tools.published.planting import plant
from tools.published.programs import Program

INDEX = "index.jsonl"


class Sample(NamedTuple):
    file: str
    """Within the half's folder."""
    problem: str
    language: str
    machine: str
    role: Literal["correct", "slip", "bug", "verdict"]
    lines: list[int]
    """Those that are wrong."""
    kind: str = ""
    fault: str = ""
    """The model-labelled bug, or the line before and after the slip."""


def gather(programs: Iterable[Program], clones: Path, folder: Path) -> None:
    """A program's slips are planted once, so a run that was stopped goes on where it was."""
    samples: list[Sample] = []
    for program in programs:
        try:
            samples += _samples_of(program, clones, folder)
        except UnavailableError as error:
            print(f"{program.repository}: {program.path} is left out: {error}", file=sys.stderr)
    write_whole(folder / INDEX, _as_lines(samples))


def read_samples(path: Path) -> list[Sample]:
    return [Sample(**json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]


def machine_of(problem_id: str) -> str:
    problem = PROBLEMS[problem_id]
    if problem.machine != "boards":
        return problem.machine
    return "searches" if problem.asks_fewest_rolls else "races"


def _samples_of(program: Program, clones: Path, folder: Path) -> list[Sample]:
    path = folder / program.file()
    if not path.exists():
        write_whole(path, source_of(program, clones))
    about = program.file(), program.problem, program.language, machine_of(program.problem)
    if program.use != "slips":
        return [Sample(*about, program.use, list(program.lines), fault=program.bug)]
    correct, planted = Sample(*about, "correct", []), path.with_name("slips.jsonl")
    if not planted.exists():
        write_whole(planted, _as_lines(_with_slips(program, correct, folder)))
    return [correct, *read_samples(planted)]


def _with_slips(program: Program, correct: Sample, folder: Path) -> Iterator[Sample]:
    source = (folder / correct.file).read_text(encoding="utf-8")
    for number, slip in enumerate(plant(program, source), 1):
        file, before = program.file(f"slip{number}"), source.split("\n")[slip.line - 1]
        write_whole(folder / file, slip.made_in(source))
        fault = f"{before.strip()}  became  {slip.text.strip()}"
        yield correct._replace(
            file=file, role="slip", lines=[slip.line], kind=slip.kind, fault=fault
        )


def _as_lines(samples: Iterable[Sample]) -> str:
    return "".join(json.dumps(each._asdict(), ensure_ascii=False) + "\n" for each in samples)


def write_whole(path: Path, text: str) -> None:
    """Or not at all, as a file's being there means that its work is done."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    partial.write_text(text, encoding="utf-8")
    partial.replace(path)
