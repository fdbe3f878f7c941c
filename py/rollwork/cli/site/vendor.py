"""The files of the npm packages that the site needs, with their licences."""

import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from rollwork.cli.site import decoder
from rollwork.cli.site.npm import pinned
from rollwork.cli.site.sources import ROOT

_STATIC_IMPORT = re.compile(r'(?:\bfrom|\bimport)\s*"(\.[^"]+)"')
_PYODIDE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
# PyScript imports its error plugin even to turn it off.
_PYSCRIPT = "core.js", "error-*.js"


def runtime_files(modules: Path, editor_entries: Iterable[str]) -> dict[str, bytes]:
    """By path under `node_modules`. Pyodide's standard library is not among them."""
    pyscript = modules / "@pyscript/core/dist"
    entries = [
        *(
            path.relative_to(modules).as_posix()
            for name in _PYSCRIPT
            for path in pyscript.glob(name)
        ),
        *editor_entries,
    ]
    files = {f"pyodide/{name}": (modules / "pyodide" / name).read_bytes() for name in _PYODIDE}
    for entry in entries:
        if entry not in files:
            files[entry] = (modules / entry).read_bytes()
            for target in _STATIC_IMPORT.findall(files[entry].decode()):
                entries.append(posixpath.normpath(posixpath.join(posixpath.dirname(entry), target)))
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    files["pyodide/pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
    return files


def licences(modules: Path) -> dict[str, bytes]:
    """Ours, and those of the packages that we ship or that they have bundled."""
    lock = json.loads((ROOT / "package-lock.json").read_bytes())
    files = {"rollwork.txt": (ROOT / "LICENSE").read_bytes(), **decoder.licence()}
    summary = ["This site includes the following software, or code bundled from it.", ""]
    for path, package in lock["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if not name or package.get("dev"):
            continue
        summary.append(f"{name} {package['version']}: {package.get('license', 'see its file')}")
        for text in (modules.parent / path).glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"):
            files[f"{name.lstrip('@').replace('/', '-')}.txt"] = text.read_bytes()
    summary += [
        "charset-normalizer: MIT",
        "",
        "Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/",
        f"Its source: https://github.com/pyodide/pyodide/tree/{pinned()['pyodide']}",
        "It contains CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved,",
        "under the PSF License 2: https://docs.python.org/3/license.html",
        "Changes made here: the standard library is repackaged, with part of it as bytecode,",
        "and the list of optional packages is emptied.",
    ]
    return {**files, "README.txt": "\n".join([*summary, ""]).encode()}
