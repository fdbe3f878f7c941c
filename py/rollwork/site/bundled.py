"""The built page's `sitecustomize`. This runs inside Pyodide, not as part of the package.

It imports from the bundles that `static/interpreter.js` has unpacked. Finding and reading some
250 files, in a zip or out of one, takes longer than running them.
"""

# `pathlib` is itself in a bundle.
# ruff: noqa: PTH107, PTH120, PTH123, PTH208

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

_FOLDER = "/bundles"
_RUN_WHEN_USED = {"_colorize", *(f"rollwork.drawing.{n}" for n in ("board", "gears", "dice_pair"))}
"""Slow to run, and imported but not used at the start: a terminal's colours, and other pictures."""


class Bundled:
    def __init__(self) -> None:
        self._modules: dict[str, tuple[str, bytes]] = {}
        for name in os.listdir(_FOLDER):
            with open(path := f"{_FOLDER}/{name}", "rb") as file:
                self._modules |= marshal.loads(file.read())
            os.remove(path)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        # Where the file would be, as the parts that come later are unpacked beside it.
        path = self._modules[name][0]
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        if path.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(path)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)

        def run() -> None:
            exec(marshal.loads(self._modules[names["__name__"]][1]), names)

        def run_for(attribute: str) -> object:
            del names["__getattr__"]
            run()
            return getattr(module, attribute)

        if names["__name__"] in _RUN_WHEN_USED:
            names["__getattr__"] = run_for
        else:
            run()


gc.disable()  # Starting makes no garbage. The page turns the collector on when it is ready.
sys.meta_path.insert(sys.meta_path.index(PathFinder), Bundled())
