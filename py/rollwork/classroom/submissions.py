"""From the files that a class handed in to solutions, and to a reason for each that is none."""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from rollwork.classroom import zips
from rollwork.classroom.zips import File, Unpacker, UnreadableError
from rollwork.languages.base import Language, Posed, Solution
from rollwork.languages.file_names import NotChecked, cannot_run, is_set_aside, sort_file
from rollwork.languages.unsupported import unsupported
from rollwork.reading.decoding import decode_code
from rollwork.reading.errors import InputError
from rollwork.sentences import Sentence, tr

NO_SOURCE = tr("Its name does not end in `.py`, `.c`, `.cpp`, `.java` or `.js`.")

_LARGEST_SOURCE = 200_000
_DEEPEST_ZIP = 3


class Submission(NamedTuple):
    file: str
    language: Language | None = None
    source: str = ""
    reason: Sentence | None = None
    """Why it cannot be checked."""
    on_disk: Path | None = None
    """On the command line, unless it is in a zip."""

    @property
    def is_solution(self) -> bool:
        """Whether it looks like one. A report or a picture does not count against the class."""
        return self.reason is not NO_SOURCE

    def solution(self, problem: Posed) -> Solution:
        """In the page it has a plain name, so that no compiler's message names the student."""
        if file := self.on_disk:
            return Solution(problem, self.source, file.name, str(file.resolve().parent))
        name = "Main" if self.language and self.language.id == "java" else "solution"
        return Solution(problem, self.source, name + PurePosixPath(self.file).suffix.lower())


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def is_read(path: str, size: int) -> bool:
    """Whether `submissions_in` will read a file, for a host that has to fetch it beforehand."""
    if is_zip(path):
        return size <= zips.MOST_BYTES
    return isinstance(sort_file(path), Language) and size <= _LARGEST_SOURCE


def submissions_in(file: File) -> Iterator[Submission]:
    """One for a plain file, and one for each in a zip. Those of tools and systems give none."""
    if any(map(is_set_aside, file.path.split("/"))):
        return iter(())
    return unzipped(file) if is_zip(file.path) else iter([submission_of(file)])


def unzipped(
    archive: File, unpacker: Unpacker | None = None, depth: int = 1
) -> Iterator[Submission]:
    """A zip that is refused, or holds nothing, stands for itself."""
    unpacker = unpacker or Unpacker()
    try:
        files = unpacker.files_in(archive)
    except UnreadableError as error:
        yield Submission(archive.path, reason=error.reason)
        return
    files = [file for file in files if not any(map(is_set_aside, file.path.split("/")))]
    if not files:
        yield Submission(archive.path, reason=tr("The zip is empty."))
    for file in sorted(files, key=lambda file: file.path.split("/")):
        path = f"{archive.path}/{file.path}"
        if is_zip(path) and depth < _DEEPEST_ZIP:
            yield from unzipped(file._replace(path=path), unpacker, depth + 1)
        else:
            yield submission_of(file)._replace(file=path)


def told_apart(submissions: Iterable[Submission]) -> list[Submission]:
    """Each under a name of its own, with the letters joined that macOS takes apart."""
    named: dict[str, Submission] = {}
    counts: dict[str, int] = {}
    for each in submissions:
        # A path on a disk must still lead to its file.
        name = first = each.file if each.on_disk else unicodedata.normalize("NFC", each.file)
        while name in named:
            counts[first] = counts.get(first, 1) + 1
            suffix = PurePosixPath(first).suffix
            name = f"{first.removesuffix(suffix)} ({counts[first]}){suffix}"
        named[name] = each._replace(file=name)
    return list(named.values())


def submission_of(file: File, largest: int = _LARGEST_SOURCE) -> Submission:
    kind = sort_file(file.path)
    if kind is None or isinstance(kind, NotChecked):
        return Submission(file.path, reason=kind.reason if kind else NO_SOURCE)
    if file.size > largest:
        reason = tr("It is too large for a solution: over {size:,} kB.", size=largest // 1000)
        return Submission(file.path, reason=reason)
    try:
        source = decode_code(file.read())
    except UnreadableError as error:
        return Submission(file.path, reason=error.reason)
    except InputError:
        return Submission(file.path, reason=tr("It is not a plain text file."))
    if other := unsupported(source):
        return Submission(file.path, reason=cannot_run(other))
    return Submission(file.path, kind, source)
