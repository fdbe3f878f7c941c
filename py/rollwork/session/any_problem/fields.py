"""The parts that a file can have in a problem, each with a field to paste it into."""

from collections.abc import Callable, Collection
from pathlib import Path, PurePath
from typing import NamedTuple

from rollwork.languages.catalogue import by_suffix, recognise
from rollwork.sentences import Sentence, tr
from rollwork.session.any_problem.files import ProblemFiles
from rollwork.session.edit_run import replaces_most
from rollwork.tasks.files import METADATA, is_input, wanted

STARTER = Path(__file__).with_name("generator.txt").read_text(encoding="utf-8")


class Part(NamedTuple):
    id: str
    title: Sentence
    purpose: Sentence
    usual_name: str
    takes: Callable[[str], bool]


def _program(*starts: str) -> Callable[[str], bool]:
    return lambda name: name.startswith(starts) and by_suffix(name) is not None


PARTS = (
    Part(
        "reference",
        tr("Reference"),
        tr("A solution that is known to be right."),
        "correct.py",
        _program("correct"),
    ),
    Part(
        "generator",
        tr("Generator"),
        tr("Prints one random input. Its first argument is the seed."),
        "generator.py",
        _program("generator", "singlegen"),
    ),
    Part("sample", tr("Sample input"), tr("It is run first."), "sample_1.in", is_input),
    Part(
        "answer",
        tr("Sample output"),
        tr("The reference must agree with it."),
        "sample_1.out",
        lambda name: ".out" in name,
    ),
    Part(
        "validator",
        tr("Validator"),
        tr("Reads an input, and exits with 0 if it is legal."),
        "validator.py",
        _program("validator."),
    ),
    Part(
        "checker",
        tr("Output checker"),
        tr("Where several outputs are right. It gets three files: input, output, answer."),
        "checker.py",
        _program("checker."),
    ),
    Part(
        "metadata",
        tr("Title and time limit"),
        tr("Lines such as `title: A+B` and `timeLimitMs: 1000`."),
        METADATA,
        METADATA.__eq__,
    ),
)


class Field:
    """It shows one of the files that have its part."""

    def __init__(self, part: Part, files: ProblemFiles) -> None:
        self.part, self._files = part, files
        self.chosen = ""

    @property
    def names(self) -> list[str]:
        there = [name for name in self._files.texts if self.part.takes(name)]
        return list(dict.fromkeys(filter(None, [*there, self.chosen]))) or [self.part.usual_name]

    @property
    def name(self) -> str:
        return self.chosen or self.names[0]

    @property
    def shows_starter(self) -> bool:
        """It is no part of the problem until it is edited or taken, as its format is a guess."""
        is_untouched = not self.chosen and self.name not in self._files.texts
        return self.part.id == "generator" and is_untouched

    @property
    def text(self) -> str:
        return STARTER if self.shows_starter else self._files.texts.get(self.name, "")

    def edit(self, text: str) -> None:
        """Code that is pasted says what language it is in."""
        was, name = self.text, self.name
        is_pasted = replaces_most(was, text) if was else len(text) > 2
        self.chosen = name
        self._files.edit(name, text)
        now, found = by_suffix(name), recognise(text) if is_pasted else None
        # Plain C is good C++ too.
        if now and found and found is not now and (now.id, found.id) != ("cpp", "c"):
            self.set_suffix(found.suffixes[0])

    def set_suffix(self, suffix: str) -> None:
        name = self.name
        new_name = str(PurePath(name).with_suffix(suffix))
        while new_name != name and new_name in self._files.texts:
            new_name = f"{PurePath(new_name).stem}_2{suffix}"
        self._files.rename(name, new_name)
        self.chosen = new_name


def names_in_a_problem(names: Collection[str], *, has_reference: bool) -> dict[str, str]:
    """For each file that has a part, its name in the layout. People call theirs `gen.py` and
    `sol.cpp`, so where there is no doubt those are taken too."""
    named = {name: name for name in wanted(names)}
    others = [name for name in names if name not in named and by_suffix(name)]
    others = [name for name in others if not name.startswith("rejected")]
    named |= {name: f"generator_{name}" for name in others if name.lower().startswith("gen")}
    others = [name for name in others if name not in named]
    if len(others) == 1 and not (has_reference or any(n.startswith("correct") for n in names)):
        named[others[0]] = f"correct_{others[0]}"
    return named
