"""Code that is fetched only when it is first needed."""

import asyncio
import io
import sys
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from pyscript import config

from rollwork.sentences import tr
from rollwork.web import dom
from rollwork.web.page import Page

T = TypeVar("T")

SETTINGS: dict[str, Any] = config["rollwork"]
IMPORT_ROOT = Path(__file__).resolve().parents[2]

_fetched: set[str] = set()


async def fetch_part(part: str) -> bool:
    """Gives whether its modules can now be imported."""
    # The checkout has no archives: there PyScript has fetched every module already.
    if part not in _fetched and (address := SETTINGS.get("later", {}).get(part)):
        try:
            content = await (await dom.window.fetch(address)).arrayBuffer()
            zipfile.ZipFile(io.BytesIO(content.to_bytes())).extractall(IMPORT_ROOT)
        except (dom.JsException, zipfile.BadZipFile):
            return False
        sys.path_importer_cache.clear()
        _fetched.add(part)
    return True


class Lazy(Generic[T]):
    """Something that is made once its parts have been fetched."""

    def __init__(self, page: Page, parts: Sequence[str], make: Callable[[], T]) -> None:
        self._page, self._parts, self._make = page, parts, make
        self._made: T | None = None

    def then(self, action: Callable[[T], object] = lambda made: None) -> None:
        """At once, if it has been made."""
        if self._made is None:
            self._page.spawn(self._load(action))
        else:
            action(self._made)

    async def _load(self, action: Callable[[T], object]) -> None:
        if not all(await asyncio.gather(*map(fetch_part, self._parts))):
            failed = tr("Part of the page could not be loaded. Check your connection, or reload.")
            self._page.session.notices.say(failed)
            return
        if self._made is None:
            self._made = self._make()
        action(self._made)
