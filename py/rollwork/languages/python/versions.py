"""Code that works in one version of Python 3 and not in another."""

import ast
import re
import sys

from rollwork.languages.python.sandbox.facts import Run
from rollwork.languages.python.type_hints import lines_of_broken_hints
from rollwork.sentences import Sentence, tr

_RUNNING = sys.version_info.minor
_LAZY_HINTS = 14

# By the minor version. What came before 3.12 is in every Python that Rollwork runs on.
_ADDED = {
    **dict.fromkeys(("itertools.batched", "math.sumprod", "typing.override"), 12),
    **dict.fromkeys(("math.fma", "copy.replace"), 13),
    **{f"heapq.{name}_max": 14 for name in ("heapify", "heappush", "heappop", "heapreplace")},
}
_REMOVED = {
    "time.clock": 8,
    **dict.fromkeys(("fractions.gcd", "sys.setcheckinterval"), 9),
    **{
        f"collections.{name}": 10
        for name in ("Iterable", "Iterator", "Mapping", "MutableMapping", "Sequence", "Callable")
    },
    **dict.fromkeys(("imp", "distutils", "asyncore", "asynchat", "smtpd"), 12),
    # Editors import these unasked, for names such as `add`, `test` and `Chunk`.
    **dict.fromkeys(("audioop", "cgi", "cgitb", "chunk", "crypt", "imghdr", "lib2to3"), 13),
    **dict.fromkeys(("mailcap", "nntplib", "pipes", "sndhdr", "telnetlib", "uu", "xdrlib"), 13),
}
_NEW_SYNTAX = (
    (re.compile(r"^\s*(?:type \w+(?:\[.*\])? *=|(?:def|class) \w+\[[A-Z*].*\] *[(:])"), 12),
    (re.compile(r"""\bf(["'])(?:(?!\1).)*\{(?:(?!\1)[^}])*(?:\1.*\1|\\n).*\}.*\1"""), 12),
    (re.compile(r"^\s*except \w+Error(?:, *\w+Error)+ *:"), 14),
)
_NO_ATTRIBUTE = re.compile(r"module '(?P<module>\w+)' has no attribute '(?P<name>\w+)'")
_NO_IMPORT = re.compile(r"cannot import name '(?P<name>\w+)' from '(?P<module>\w+)'")


class Versions:
    """What can be said of one solution. `cautions` are for one that passes here."""

    def __init__(self, source: str, tree: ast.Module, *, has_unseen_names: bool) -> None:
        self._lines = source.split("\n")
        self._hints = lines_of_broken_hints(tree, has_unseen_names=has_unseen_names)
        self.cautions: list[Sentence] = []
        if self._hints and _RUNNING >= _LAZY_HINTS:
            self.cautions.append(_broken_hint(self._hints[0]))
        if newest := max(_uses_of_new_names(tree), default=None):
            self.cautions.append(
                tr(
                    "`{name}` needs Python {version} or later. Make sure that your judge has it.",
                    name=newest[1],
                    version=f"3.{newest[0]}",
                )
            )

    def note(self, run: Run) -> Sentence | None:
        """For a run that failed."""
        if run.failure == "compile-error":
            code = "".join(self._lines[(run.line or 0) - 1 : run.line or 0])[:500]
            since = max((minor for sign, minor in _NEW_SYNTAX if sign.search(code)), default=0)
            return _too_new(run.line, since)
        is_of_a_hint = run.error in ("TypeError", "NameError") and run.line in self._hints
        if is_of_a_hint and run.line and _RUNNING < _LAZY_HINTS:
            return _broken_hint(run.line)
        name = run.missing.partition(".")[0] if run.error == "ModuleNotFoundError" else ""
        if found := _NO_ATTRIBUTE.search(run.stderr) or _NO_IMPORT.search(run.stderr):
            name = f"{found['module']}.{found['name']}"
        if _REMOVED.get(name, _RUNNING + 1) <= _RUNNING:
            return tr(
                "`{name}` was removed in Python {version}, and this is Python {running}. A judge "
                "with an older Python may still have it, but it is safer to do without.",
                name=name,
                version=f"3.{_REMOVED[name]}",
                running=f"3.{_RUNNING}",
            )
        return _too_new(run.line, _ADDED.get(name, 0))


def _broken_hint(line: int) -> Sentence:
    return tr(
        "The result depends on Python’s version. Line {line} has a faulty type hint: Python 3.14 "
        "ignores it, but older versions crash on it. Correct the hint, or delete it.",
        line=line,
    )


def _too_new(line: int | None, since: int) -> Sentence | None:
    if not line or since <= _RUNNING:
        return None
    return tr(
        "Line {line} needs Python {version} or later, and this is Python {running}. "
        "It may work on a judge with a newer Python.",
        line=line,
        version=f"3.{since}",
        running=f"3.{_RUNNING}",
    )


def _uses_of_new_names(tree: ast.Module) -> list[tuple[int, str]]:
    names = []
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name(module), name):
                names.append(f"{module}.{name}")
            case ast.ImportFrom(module, aliases):
                names += [f"{module}.{alias.name}" for alias in aliases]
    return [(_ADDED[name], name) for name in names if _ADDED.get(name, _RUNNING + 1) <= _RUNNING]
