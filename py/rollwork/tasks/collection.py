"""Problems in folders on this machine: one alone, or a clone of testcase.ac's repository."""

import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from rollwork.checking.task import ProblemError
from rollwork.reading.decoding import decode_code
from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES
from rollwork.sentences import tr
from rollwork.tasks.files import METADATA, TESTLIB, wanted

_PROBLEMS = "testcase"
_TESTLIB = Path("third_party", "testlib", TESTLIB)


class Collection:
    """`testcase/boj/14503` is the problem `boj-14503`."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @staticmethod
    def is_at(root: Path) -> bool:
        return (root / _PROBLEMS).is_dir()

    @cached_property
    def folders(self) -> Mapping[str, Path]:
        """By id, in the order of their numbers."""
        top = self.root / _PROBLEMS
        parts = sorted(
            (path.relative_to(top).parts for path in _problem_folders(top) if path != top),
            key=lambda parts: [part.zfill(9) for part in parts],
        )
        return {"-".join(each): top.joinpath(*each) for each in parts}

    @property
    def testlib(self) -> Path:
        return self.root / _TESTLIB

    def folder(self, id: str) -> Path | None:
        usual = self.root.joinpath(_PROBLEMS, *id.split("-"))
        is_plain = all(part.isalnum() for part in id.split("-"))
        return usual if is_plain and (usual / METADATA).is_file() else self.folders.get(id)


def files_in(folder: Path) -> dict[str, str]:
    """The texts that have a part in the problem."""
    names = sorted(path.name for path in folder.iterdir() if path.is_file())
    return {name: text_of(folder / name) for name in wanted(names)}


def testlib_near(folder: Path) -> Path | None:
    """In the folder, or in the clone that it is a part of."""
    above = (each / _TESTLIB for each in folder.resolve().parents)
    return next((path for path in (folder / TESTLIB, *above) if path.is_file()), None)


def text_of(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        return decode_code(data)
    except InputError as error:
        message = tr("`{file}` cannot be read: {cause}", file=path.name, cause=error.message)
        raise ProblemError(message) from None


def _problem_folders(top: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(top):
        if METADATA in names or (not inner and wanted(names)):
            yield Path(folder)
