"""Measure how well the checker explains published programs. It runs other people's code."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from rollwork.site.sources import ROOT
from tools.published.measuring import forget, measure
from tools.published.programs import HALVES, LIST, listed
from tools.published.samples import INDEX, gather, read_samples, write_whole
from tools.published.scores import OF_BUGS, OF_SLIPS, sheet, surprises, table

_FOLDER = ROOT / ".cache" / "published"
_ROLES = {"slips": ("slip",), "bugs": ("bug",), "correct": ("correct", "verdict")}
_SHARES = {"slips": OF_SLIPS, "bugs": OF_BUGS}


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    folder = options.folder / options.half
    if options.what == "gather":
        programs = [each for each in listed(options.list) if each.half == options.half]
        gather(programs, options.clones, folder)
    elif (folder / INDEX).exists():
        _measure(options, folder)
    else:
        raise SystemExit(f"{folder} has no programs yet: run `{options.half} gather` first.")


def _measure(options: argparse.Namespace, folder: Path) -> None:
    samples = [
        sample
        for sample in read_samples(folder / INDEX)
        if sample.role in _ROLES[options.what] and options.only.search(sample.file)
    ]
    if not samples:
        raise SystemExit("There is nothing to measure.")
    if options.again:
        forget(samples, folder)
    answers = measure(samples, folder, options.jobs)
    if options.what in _SHARES:
        print(table(options.what.capitalize(), answers, _SHARES[options.what]))
        write_whole(path := folder / f"{options.what}.md", sheet(answers))
        print(f"\nWhat was said of each is in {path}")
    unexpected = list(surprises(answers))
    print(f"{len(answers) - len(unexpected)} of {len(answers)} pass or fail as listed.")
    print(*unexpected, sep="\n")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="published.py", description=__doc__)
    add = parser.add_argument
    add("half", choices=HALVES)
    add("what", choices=("gather", *_ROLES), help="gather first, then what to check")
    add("--only", type=re.compile, default="", metavar="PATTERN", help="of the files' names")
    add("--again", action="store_true", help="forget what an earlier run was told")
    add("--jobs", type=int, default=2, metavar="N", help="checks at a time; default: 2")
    add("--list", type=Path, default=LIST, metavar="FILE", help="default: programs.jsonl")
    add("--clones", type=Path, default=_FOLDER / "clones", metavar="DIR")
    add("--folder", type=Path, default=_FOLDER, metavar="DIR", help="for programs and results")
    return parser


if __name__ == "__main__":
    main()
