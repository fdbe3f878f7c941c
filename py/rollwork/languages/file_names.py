"""Which of a folder's files are solutions, by their names alone, for both hosts."""

from pathlib import PurePosixPath
from typing import NamedTuple

from rollwork.languages.base import Language
from rollwork.languages.catalogue import by_suffix
from rollwork.languages.unsupported import Unsupported, unsupported_by_suffix
from rollwork.sentences import Sentence, tr

_TOOLS_FOLDERS = "node_modules", "venv"
_ARCHIVES = ".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".egg"
_MADE_FROM_A_SOURCE = ".o", ".obj", ".d", ".map", ".exe", ".out", ".in", ".ans", ".log", ".class"


class NotChecked(NamedTuple):
    """A file that looks like someone's solution, and so must not be passed over in silence."""

    reason: Sentence


def is_set_aside(name: str) -> bool:
    """Whether a file or folder belongs to a tool or the system, as `.git` and `__MACOSX` do."""
    return name.startswith((".", "__")) or name in _TOOLS_FOLDERS


def cannot_run(language: Unsupported) -> Sentence:
    return tr("It is {language}, which Rollwork cannot run.", language=language.name)


def sort_file(path: str) -> Language | NotChecked | None:
    """The language of a solution, or None for a file that is none. `path` is from the folder that
    was chosen, with `/` between its parts."""
    file = PurePosixPath(path)
    if any(map(is_set_aside, file.parts)):
        return None
    if language := by_suffix(file.name):
        return language
    suffix = file.suffix.lower()
    if other := unsupported_by_suffix(file.name):
        return NotChecked(cannot_run(other))
    if suffix == ".ipynb":
        return NotChecked(tr("It is a notebook. Save its code as a `.py` file."))
    if suffix in _ARCHIVES:
        return NotChecked(tr("It is an archive. Unpack it first."))
    if suffix in _MADE_FROM_A_SOURCE:
        return None
    # As `main.py.txt` from Notepad, or `main.py (1)` from a second download.
    for part in file.name.split(".")[1:]:
        inner = "." + part.partition("(")[0].strip()
        if by_suffix(f"a{inner}") or unsupported_by_suffix(f"a{inner}"):
            reason = tr("Its name does not end in `{suffix}`. Rename it.", suffix=inner)
            return NotChecked(reason)
    return None
