"""The files of the npm packages that the site needs, with their licences."""

import json
from collections.abc import Iterable
from pathlib import Path

from rollwork.site import java
from rollwork.site.libraries import LIBRARIES
from rollwork.site.npm import locked, optional, pinned, run_node
from rollwork.site.sources import ROOT

_PYODIDE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
# PyScript imports its error plugin even to turn it off.
_PYSCRIPT = "core.js", "error-*.js"


def runtime_files(modules: Path, script_entries: Iterable[str]) -> dict[str, bytes]:
    """By path under `node_modules`. Pyodide's standard library is not among them."""
    pyscript = modules / "@pyscript/core/dist"
    entries = [
        *(
            path.relative_to(modules).as_posix()
            for name in _PYSCRIPT
            for path in pyscript.glob(name)
        ),
        *script_entries,
    ]
    imported = run_node(
        Path(__file__).with_name("imports.cjs"), *entries, folder=modules
    ).splitlines()
    names = *(f"pyodide/{name}" for name in _PYODIDE), *imported
    files = {name: (modules / name).read_bytes() for name in names}
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    files["pyodide/pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
    return files


def licences(modules: Path, *, with_java: bool) -> dict[str, bytes]:
    """Ours, and those of the packages that we ship or that they have bundled."""
    files = {"rollwork.txt": (ROOT / "LICENSE").read_bytes()}
    files |= {f"{library.name}.txt": library.licence() for library in LIBRARIES.values()}
    summary = ["This site includes the following software, or code bundled from it.", ""]
    for name, package in locked().items():
        if package.get("dev") or (package.get("optional") and name not in optional()):
            continue
        if name == java.PACKAGE_NAME:
            continue  # It has a notice of its own.
        summary.append(f"{name} {package['version']}: {package.get('license', 'see its file')}")
        if texts := sorted((modules / name).glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*")):
            file = f"{name.lstrip('@').replace('/', '-')}.txt"
            files[file] = b"\n".join(text.read_bytes() for text in texts)
    # The compiler's package names its licence, and does not hold the text.
    files["apache-2.0.txt"] = (modules / "@bjorn3/browser_wasi_shim/LICENSE-APACHE").read_bytes()
    summary += [
        "charset-normalizer: MIT",
        "PyYAML: MIT",
        "",
        "Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/",
        f"Its source: https://github.com/pyodide/pyodide/tree/{pinned()['pyodide']}",
        "It contains CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved,",
        "under the PSF License 2: https://docs.python.org/3/license.html",
        "Changes made here: the standard library is repackaged, with part of it as bytecode,",
        "and the list of optional packages is emptied.",
        "",
        "@yowasp/clang is by Catherine (whitequark): https://github.com/YoWASP/clang",
        "It contains LLVM, Clang, LLD and libc++, under the Apache License 2.0 (apache-2.0.txt)",
        "with LLVM Exceptions: https://llvm.org/LICENSE.txt",
        "and wasi-libc, under the same licence, with parts of musl (MIT, Copyright (c) 2005-2020",
        "Rich Felker, et al.) and cloudlibc (BSD-2-Clause): https://github.com/WebAssembly/wasi-libc",
        "Changes made here: its files are compressed, unused headers and libraries are left out,",
        "and a precompiled header and two object files are added.",
    ]
    if with_java:
        summary += "", java.summary()
    return {**files, "README.txt": "\n".join([*summary, ""]).encode()}
