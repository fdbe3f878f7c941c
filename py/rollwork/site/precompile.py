"""Writes the site's archives of bytecode. This runs inside Pyodide, not as part of the package.

`/job/job.json` names the standard modules that the page imports, and holds the sources of each
of our own archives, with any standard modules that only it needs.
The results are written beside it.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

JOB = Path("/job")
UNCHECKED_HASH = (0b01).to_bytes(4, "little")
OPTIONAL = "bz2.", "lzma.", "ssl.", "compression/"
"""Imported at start if they are there, though the page has no use for them."""
BEFORE_SITE = "encodings/", "importlib/", "warnings.", "_py_warnings."
"""Needed before the bundles can be read."""


def drop_signatures(tree: ast.Module) -> None:
    """Each annotated function would carry a second one, which only works out its annotations."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def marshalled(name: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings. Everyone else's are only weight.
    optimize = 0 if name.lstrip("_").startswith("pyodide") else 2
    tree = ast.parse(source, name)
    if name.startswith("rollwork/"):
        drop_signatures(tree)
    return marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=optimize))


def bytecode(name: str, source: bytes) -> bytes:
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshalled(name, source)


def compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Python becomes bytecode, and other files stay as they are."""
    return dict(
        (f"{name}c", bytecode(name, source)) if name.endswith(".py") else (name, source)
        for name, source in sources.items()
    )


def write_archive(name: str, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(JOB / name, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED, 9)


def write_bundle(name: str, sources: Mapping[str, bytes], folder: str) -> None:
    """What `bundled.py` reads: by each module's name, its path and its code."""
    modules = {}
    for path, source in sorted(sources.items()):
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        modules[module] = f"{folder}/{path}", marshalled(path, source)
    (JOB / name).write_bytes(zlib.compress(marshal.dumps(modules), 9))


def main() -> None:
    job = json.loads((JOB / "job.json").read_text())
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        whole = {name: archive.read(name) for name in archive.namelist()}

    def imported(modules: list[str]) -> dict[str, bytes]:
        """The standard modules that importing these adds to those taken so far."""
        for module in modules:
            importlib.import_module(module)
        # Frozen modules have no origin among the files: they are inside the interpreter.
        specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
        files = {spec.origin for spec in specs if spec}
        return {name: left.pop(name) for name in list(left) if f"{library}/{name}" in files}

    left = dict(whole)
    used = imported(job["imports"])
    early = {name: used[name] for name in used if name.startswith(BEFORE_SITE)}
    rest = {name: used[name] for name in used if not name.startswith(BEFORE_SITE + OPTIONAL)}
    early["sitecustomize.py"] = job["sitecustomize"].encode()
    write_archive("page_stdlib.zip", compiled(early))
    write_archive("worker_stdlib.zip", whole | compiled(used))
    write_bundle("stdlib.bundle", rest, library)
    later: dict[str, bytes] = {}
    for name, sources in job["parts"].items():
        own = {path: text.encode() for path, text in sources.items()}
        if name.endswith(".bundle"):
            write_bundle(name, own, str(Path.home()))
        elif name in job["later_imports"]:  # Any of these may be the only one that is fetched.
            later |= imported(job["later_imports"][name])
            write_archive(name, compiled(own | later))
        else:
            write_archive(name, compiled(own))


if __name__ == "__main__":
    main()
