"""The page's Python as archives of bytecode. Compiling is most of a stock page's start-up."""

import ast
import json
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from rollwork.site.libraries import LIBRARIES
from rollwork.site.npm import run_node
from rollwork.site.sources import page_modules

START = "start.bundle"
LATER = {
    "tests": ("rollwork/problems/kits.py",),
    "check": (
        "rollwork/session/check/",
        "rollwork/checking/",
        "rollwork/languages/",
        "rollwork/web/check/",
        "rollwork/wrong_line/",
        "rollwork/tasks/",
        "rollwork/session/any_problem/__init__.py",
        "rollwork/session/any_problem/problem.py",
    ),
    "class": ("rollwork/classroom/", "rollwork/session/classroom.py", "rollwork/web/classroom/"),
    "any_problem": ("rollwork/session/any_problem/", "rollwork/web/any_problem/"),
    "odds": ("rollwork/odds/", "rollwork/web/odds/", "rollwork/drawing/chart.py"),
}
"""The parts that are fetched only when their panel is opened."""
_OF_A_KIT = {"kit", "tests", "traits", "mistakes", "starters", "cuts"}
"""Anywhere in `problems/`, a file or folder with such a name belongs to the part "tests"."""

# Imports that no statement of ours shows: PyScript's own, codecs, and the library's lazy ones.
_UNSEEN = (
    *("asyncio", "base64", "html", "inspect", "pathlib", "pyodide.ffi.wrappers"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_16_le")),
)
_UNUSED_OF_PYSCRIPT = "fs", "media", "web"
_FOR_THE_WORKER_TOO = "rollwork/sentences.py"


def archive_of(name: str) -> str:
    """The archive that holds a file, which is named by its path from the import root."""
    steps = name.removesuffix(".py").split("/")
    if steps[1] == "problems" and _OF_A_KIT.intersection(steps):
        return "tests.zip"
    return next((f"{part}.zip" for part, paths in LATER.items() if name.startswith(paths)), START)


def archives(modules: Path) -> dict[str, bytes]:
    """The standard library for the page and for the worker, our start, and each later part."""
    sources = {name: path.read_text(encoding="utf-8") for name, path in page_modules().items()}
    parts = {
        START: {
            f"pyscript/{path.name}": path.read_text(encoding="utf-8")
            for path in (modules / "@pyscript/core/src/stdlib/pyscript").glob("*.py")
            if path.stem not in _UNUSED_OF_PYSCRIPT
        }
    }
    for name, text in sources.items():
        parts.setdefault(archive_of(name), {})[name] = text
    parts["check.zip"][_FOR_THE_WORKER_TOO] = sources[_FOR_THE_WORKER_TOO]
    python = (text for name, text in sources.items() if name.endswith(".py"))
    later_imports = {}
    for name, library in LIBRARIES.items():
        parts[f"{name}.zip"] = files = library.sources()
        later_imports[f"{name}.zip"] = [*_standard_imports(files.values()), *library.unseen_imports]
    job = {
        "imports": [*_standard_imports(python), *_UNSEEN],
        "later_imports": later_imports,
        "parts": parts,
        "sitecustomize": Path(__file__).with_name("bundled.py").read_text(encoding="utf-8"),
    }
    script = Path(__file__).with_name("precompile.mjs")
    with tempfile.TemporaryDirectory() as work:
        Path(work, "job.json").write_text(json.dumps(job))
        run_node(script, modules / "pyodide", work)
        return {path.name: path.read_bytes() for path in Path(work).glob("*") if path.stem != "job"}


def _standard_imports(sources: Iterable[str]) -> list[str]:
    names = set()
    for source in sources:
        try:
            tree = ast.parse(source)
        except SyntaxError:
            continue  # Pyodide will report it, with the file's name.
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)
