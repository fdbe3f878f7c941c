"""What holds the project's parts together."""

import ast
import json
import re
import subprocess
import sys
import tomllib
from functools import cache
from graphlib import TopologicalSorter

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.kits import KITS
from rollwork.site import npm
from rollwork.site.bytecode import START, archive_of
from rollwork.site.sources import PACKAGE, ROOT, page_modules

_BELOW_PROBLEMS = {"machines", "reading"}
_CORE = {
    "tasks",
    "classroom",
    "problems",
    "checking",
    "drawing",
    "odds",
    "session",
    "languages",
    "wrong_line",
    *_BELOW_PROBLEMS,
}
MAY_IMPORT = {
    "machines": set(),
    "reading": {"charset_normalizer"},
    "odds": {"machines"},
    "wrong_line": {"checking", "problems", *_BELOW_PROBLEMS},
    "classroom": {"languages", "checking", "reading"},
    "session": {
        "classroom",
        "languages",
        "tasks",
        "wrong_line",
        "checking",
        "problems",
        *_BELOW_PROBLEMS,
    },
    "problems": _BELOW_PROBLEMS,
    "drawing": {"problems", *_BELOW_PROBLEMS},
    "checking": {"reading"},
    "tasks": {"checking", "languages", "yaml", "wrong_line", "problems", *_BELOW_PROBLEMS},
    "languages": {"checking", "problems", *_BELOW_PROBLEMS},
    "site": {*_CORE, "markdown_it", "platformdirs"},
    "cli": {*_CORE, "site", "tree_sitter", "psutil"},
    "web": {*_CORE, "pyscript", "pyodide"},
}


def name_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


MODULES = {name_of(path): path for path in PACKAGE.rglob("*.py")}


@cache
def imported_by(module):
    """Those inside functions, and those for type checking alone, count too."""
    names = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            whole = (f"{node.module}.{alias.name}" for alias in node.names)
            names |= {name if name in MODULES else node.module for name in whole}
    return names


def imports(part):
    members = (name for name in MODULES if f"{name}.".startswith(f"rollwork.{part}."))
    return set().union(*map(imported_by, members))


def test_no_import_leads_round_in_a_circle():
    order = TopologicalSorter({name: imported_by(name) & set(MODULES) for name in MODULES})
    assert set(order.static_order()) == set(MODULES)


def test_every_part_has_its_place():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_point_one_way(part):
    used = {name.removeprefix("rollwork.").partition(".")[0] for name in imports(part)}
    assert used - sys.stdlib_module_names - {part, "sentences"} <= MAY_IMPORT[part]


@pytest.mark.parametrize("part", sorted(MAY_IMPORT.keys() - {"problems"}))
def test_only_the_catalogue_knows_particular_problems(part):
    families = {f"rollwork.problems.{problem.machine}" for problem in PROBLEMS.values()}
    assert not [name for name in imports(part) if name.startswith(tuple(families))]


def test_the_catalogue_lists_every_problems_folder():
    folders = {kit.parent.relative_to(PACKAGE).parts for kit in PACKAGE.glob("problems/*/*/kit.py")}
    assert folders == {("problems", p.machine, p.id.replace("-", "_")) for p in PROBLEMS.values()}
    assert all(KITS[problem.id].problem is problem for problem in PROBLEMS.values())


def test_the_first_screen_loads_no_tests_traits_mistakes_or_starters():
    script = "import sys, rollwork.session.session, rollwork.drawing.stage; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=PACKAGE.parent)
    needed = {MODULES[name] for name in loaded.split() if name in MODULES}
    shipped = {path for name, path in page_modules().items() if archive_of(name) == START}
    assert needed <= shipped
    for path in shipped:
        assert not re.search(r"\b(Generator|Trait|Mistake|CheckKit)\(", path.read_text("utf-8")), (
            path
        )
        assert "starters" not in path.relative_to(PACKAGE).as_posix()


def test_pyscript_toml_lists_every_module():
    listed = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))["files"]
    assert listed == {f"py/{name}": name for name in page_modules()}, "run scripts/list_modules.py"


def test_every_file_agrees_with_the_pinned_versions():
    text = "".join((ROOT / n).read_text(encoding="utf-8") for n in ("index.html", "pyscript.toml"))
    named = re.findall(re.escape(npm.CDN) + r"(@?[^@]+)@([^/]+)/", text)
    assert set(named) == set(npm.pinned().items())
    lock = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert {name: lock[f"node_modules/{name}"]["version"] for name in npm.pinned()} == npm.pinned()
    assert not any("resolved" in package for package in lock.values())
