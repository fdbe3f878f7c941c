"""From the files and folders that `check` is given to the solutions in them."""

import errno
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from rollwork.classroom.submissions import (
    NO_SOURCE,
    Submission,
    is_zip,
    submission_of,
    told_apart,
    unzipped,
)
from rollwork.classroom.zips import File
from rollwork.cli.console import CommandError
from rollwork.languages.base import Language, Posed, Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.languages.file_names import is_set_aside, sort_file
from rollwork.languages.unsupported import unsupported, unsupported_by_suffix
from rollwork.reading.decoding import decode_code
from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES
from rollwork.sentences import verbatim

_UNKNOWN_SUFFIX = (
    "expected a .py, .c, .cpp, .java or .js file; for anything else give its command after --"
)


def submissions_at(sources: Sequence[Path]) -> list[Submission]:
    """Every file that is given, or is in a folder or a zip that is."""
    submissions: list[Submission] = []
    for source in sources:
        if not os.path.lexists(source):
            raise CommandError(os.strerror(errno.ENOENT), str(source))
        found = list(_walk(source, set()) if source.is_dir() else _given(source))
        if not any(each.is_solution for each in found):
            kind = "folder" if source.is_dir() else "zip"
            raise CommandError(f"there is no source file in this {kind}", str(source))
        given_before = {each.file for each in submissions}
        submissions += (each for each in found if each.file not in given_before)
    return told_apart(submissions)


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


def _walk(folder: Path, above: set[Path]) -> Iterator[Submission]:
    """Links to folders are followed, but not one that leads back to a folder `above`."""
    above = {*above, folder.resolve()}
    try:
        paths = sorted(path for path in folder.iterdir() if not is_set_aside(path.name))
    except OSError as error:
        reason = verbatim(f"This folder cannot be read: {error.strerror}.")
        yield Submission(str(folder), reason=reason)
        return
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 (`is_dir` raises where permission is lacking)
            if not any(each.is_relative_to(path.resolve()) for each in above):
                yield from _walk(path, above)
        elif sort_file(path.name) or (not path.suffix and _is_broken_link(path)):
            yield from _in_file(path)
        else:
            yield Submission(str(path), reason=NO_SOURCE)


def _given(path: Path) -> list[Submission]:
    """A file that is named is meant as a solution, whatever its name."""
    found = _in_file(path)
    if not is_zip(path.name):
        unknown = found[0]._replace(reason=verbatim(_UNKNOWN_SUFFIX))
        return found if found[0].is_solution else [unknown]
    if found[0].file == str(path) and found[0].reason:
        raise CommandError(found[0].reason, str(path))
    return found


def _in_file(path: Path) -> list[Submission]:
    if why := _why_unreadable(path):
        return [Submission(str(path), reason=verbatim(why))]
    try:
        file = File(str(path), path.stat().st_size, path.read_bytes)
        if is_zip(path.name):
            return list(unzipped(file))
        # Only its suffix counts: the folders above it, and a leading dot, set nothing aside.
        found = submission_of(file._replace(path=f"file{path.name}"), MAX_BYTES)
    except OSError as error:
        return [Submission(str(path), reason=verbatim(f"It cannot be read: {error.strerror}."))]
    return [found._replace(file=str(path), on_disk=path)]


def _is_broken_link(path: Path) -> bool:
    return os.path.islink(path) and not os.path.exists(path)  # noqa: PTH110, PTH114


def _why_unreadable(path: Path) -> str:
    if _is_broken_link(path):
        return f"It is a link to {path.readlink()}, which is not there."
    return "" if os.path.isfile(path) else "It cannot be read as a file."  # noqa: PTH113
