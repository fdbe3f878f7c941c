"""From the files and folders that `check` is given to the solutions in them."""

import errno
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from rollwork.cli.console import CommandError
from rollwork.languages.base import Language, Posed, Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.languages.file_names import NotChecked, is_set_aside, sort_file
from rollwork.languages.unsupported import unsupported, unsupported_by_suffix
from rollwork.reading.decoding import decode_code
from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES

_UNKNOWN_SUFFIX = (
    "expected a .py, .c, .cpp, .java or .js file; for anything else give its command after --"
)


def files_in(sources: Sequence[Path]) -> dict[Path, str]:
    """All that looks like a solution, each with the reason that it cannot be checked, or ""."""
    files: dict[Path, str] = {}
    for source in sources:
        if not os.path.lexists(source):
            raise CommandError(os.strerror(errno.ENOENT), str(source))
        found = dict(_walk(source, set())) if source.is_dir() else {source: _why_unreadable(source)}
        if not found:
            raise CommandError("there is no source file in this folder", str(source))
        files |= found
    return files


def read_solution(file: Path, problem: Posed) -> tuple[Language, Solution]:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    language = by_suffix(file.name)
    other = unsupported_by_suffix(file.name)
    try:
        source = "" if other else decode_code(data)
    except InputError as error:
        if not language:
            raise CommandError(_UNKNOWN_SUFFIX, str(file)) from None
        raise CommandError(error.message, f"{file}:{error.line}:{error.column}") from None
    if other := other or unsupported(source):
        raise CommandError(other.on_command_line, str(file))
    if not language:
        raise CommandError(_UNKNOWN_SUFFIX, str(file))
    return language, Solution(problem, source, file.name, str(file.resolve().parent))


def _walk(folder: Path, above: set[Path]) -> Iterator[tuple[Path, str]]:
    """Links to folders are followed, but not one that leads back to a folder `above`."""
    above = {*above, folder.resolve()}
    try:
        paths = sorted(path for path in folder.iterdir() if not is_set_aside(path.name))
    except OSError as error:
        yield folder, f"This folder cannot be read: {error.strerror}."
        return
    for path in paths:
        kind = sort_file(path.name)
        if os.path.isdir(path):  # noqa: PTH112 (`is_dir` raises where permission is lacking)
            if not any(each.is_relative_to(path.resolve()) for each in above):
                yield from _walk(path, above)
        elif isinstance(kind, NotChecked):
            yield path, kind.reason
        elif kind or (not path.suffix and _is_broken_link(path)):
            yield path, _why_unreadable(path)


def _is_broken_link(path: Path) -> bool:
    return os.path.islink(path) and not os.path.exists(path)  # noqa: PTH110, PTH114


def _why_unreadable(path: Path) -> str:
    if _is_broken_link(path):
        return f"It is a link to {path.readlink()}, which is not there."
    return "" if os.path.isfile(path) else "It cannot be read as a file."  # noqa: PTH113
