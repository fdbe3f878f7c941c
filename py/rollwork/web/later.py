"""Panels whose code is fetched and run only when they are first opened."""

import io
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from pyscript import config

from rollwork.web import dom, toast

SETTINGS: dict[str, Any] = config["rollwork"]
IMPORT_ROOT = Path(__file__).resolve().parents[2]


class Panel(Protocol):
    def opened(self) -> None: ...


def absolute(address: str) -> str:
    return str(dom.window.URL.new(address, dom.window.location.href).href)


class Later:
    def __init__(self, part: str, make: Callable[[], Panel]) -> None:
        self._part = part
        self._make = make
        self._panel: Panel | None = None
        self._is_loading = False

    def open(self) -> None:
        if self._panel:
            self._panel.opened()
        elif not self._is_loading:
            self._is_loading = True
            dom.spawn(self._load())

    async def _load(self) -> None:
        try:
            # The checkout has no archives: there PyScript has fetched every module already.
            if address := SETTINGS.get("later", {}).get(self._part):
                content = await (await dom.window.fetch(address)).arrayBuffer()
                zipfile.ZipFile(io.BytesIO(content.to_bytes())).extractall(IMPORT_ROOT)
                sys.path_importer_cache.clear()
        except (dom.JsException, zipfile.BadZipFile):
            toast.say("This panel could not be loaded. Check your connection, or reload the page.")
            return
        finally:
            self._is_loading = False
        self._panel = self._make()
        self._panel.opened()
