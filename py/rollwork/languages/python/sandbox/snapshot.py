"""Undoing what a solution does to the interpreter, so that the next test starts clean."""

import atexit
import builtins
import gc
import logging
import os
import random
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

_MOST_DEPTH = 1000
_IMMUTABLE_TYPE = 1 << 8


class InterpreterSnapshot:
    """Remembers a clean interpreter. Modules are remembered as the solution first imports them."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._builtins = vars(builtins), dict(vars(builtins))
        self._modules: dict[ModuleType, dict[str, Any]] = {}
        self._classes: dict[type, dict[str, Any]] = {}
        self._registry = dict(sys.modules)
        self._path = list(sys.path)
        self._environment = dict(os.environ)
        self._digits = sys.get_int_max_str_digits()
        self._thresholds = gc.get_threshold()
        self._set_depth = sys.setrecursionlimit
        self.remember(sys)

    def remember(self, module: object) -> None:
        if (
            isinstance(module, ModuleType)
            and module not in self._modules
            and module is not builtins
        ):
            self._modules[module] = dict(vars(module))
            for value in vars(module).values():
                if isinstance(value, type) and not value.__flags__ & _IMMUTABLE_TYPE:
                    self._classes.setdefault(value, dict(vars(value)))
            if module is os:
                self.remember(os.path)

    def restore_builtins(self) -> None:
        """Safe to call first: it needs no built-in itself."""
        names, clean = self._builtins
        names.update(clean)
        self._set_depth(_MOST_DEPTH)

    def restore(self) -> None:
        """All that `restore_builtins` leaves."""
        names, clean = self._builtins
        if len(names) > len(clean):
            for name in names.keys() - clean.keys():
                del names[name]
        for module, clean in self._modules.items():
            names = vars(module)
            names.update(clean)
            if len(names) > len(clean):
                for name in names.keys() - clean.keys():
                    if sys.modules.get(f"{module.__name__}.{name}") is not names[name]:
                        del names[name]
        for kind, clean in self._classes.items():
            if vars(kind) != clean:
                _restore_class(kind, clean)
        sys.modules.update(self._registry)
        if len(sys.modules) > len(self._registry):
            # The library's own modules stay, as importing them anew for each test is slow.
            for name in sys.modules.keys() - self._registry.keys():
                if str(name).partition(".")[0] in sys.stdlib_module_names:
                    self._registry[name] = sys.modules[name]
                else:
                    del sys.modules[name]
        sys.path[:] = self._path
        sys.set_int_max_str_digits(self._digits)
        sys.settrace(None)
        sys.setprofile(None)
        gc.set_threshold(*self._thresholds)
        gc.enable()
        atexit._clear()
        if random in self._modules:
            random.seed()
        if logging in self._modules:
            _reset_logging()
        if os in self._modules:
            os.chdir(self._folder)
            if os.environ != self._environment:
                os.environ.clear()
                os.environ.update(self._environment)

    def sweep_folder(self) -> None:
        for name in os.listdir(self._folder):  # noqa: PTH208 (a Path costs more than a small test)
            path = Path(self._folder, name)
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _restore_class(kind: type, clean: dict[str, Any]) -> None:
    for name in vars(kind).keys() - clean.keys():
        with suppress(AttributeError, TypeError):
            delattr(kind, name)
    for name, value in clean.items():
        if vars(kind).get(name) is not value:
            with suppress(AttributeError, TypeError):
                setattr(kind, name, value)


def _reset_logging() -> None:
    logging.root.handlers.clear()
    logging.root.manager.loggerDict.clear()
    logging.root.setLevel(logging.WARNING)
    logging.disable(logging.NOTSET)
