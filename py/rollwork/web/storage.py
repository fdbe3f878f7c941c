"""The browser's storage, which throws when it is blocked or full."""

from collections.abc import Iterable
from contextlib import suppress

from rollwork.web import dom


async def ask_to_persist() -> None:
    """Otherwise the browser may clear the site's storage when the disk runs low."""
    # Pages on plain HTTP cannot ask.
    with suppress(dom.JsException, AttributeError):
        await dom.window.navigator.storage.persist()


class BrowserStore:
    def __init__(self, name: str) -> None:
        """`localStorage` or `sessionStorage`."""
        self._name = name

    def names(self) -> Iterable[str]:
        with suppress(dom.JsException, AttributeError):
            return list(dom.window.Object.keys(getattr(dom.window, self._name)))
        return ()

    def get(self, name: str) -> str | None:
        with suppress(dom.JsException, AttributeError):
            value = getattr(dom.window, self._name).getItem(name)
            return None if dom.is_none(value) else str(value)
        return None

    def set(self, name: str, value: str) -> bool:
        with suppress(dom.JsException, AttributeError):
            getattr(dom.window, self._name).setItem(name, value)
            return True
        return False

    def remove(self, name: str) -> None:
        with suppress(dom.JsException, AttributeError):
            getattr(dom.window, self._name).removeItem(name)
