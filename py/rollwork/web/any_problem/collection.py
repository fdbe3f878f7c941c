"""Fetching from the site's collection. What has been fetched is kept, for use offline."""

import json
from contextlib import suppress
from typing import Any

from rollwork.languages.workers import UnavailableError
from rollwork.sentences import tr
from rollwork.tasks import packed
from rollwork.tasks.files import TESTLIB
from rollwork.web import dom
from rollwork.web.lazy_parts import SETTINGS

COLLECTION: dict[str, Any] = SETTINGS.get("collection", {})
NOT_FETCHED = tr("The problem could not be loaded. Check your connection, or reload the page.")


async def index() -> Any:
    return json.loads(await _text(packed.INDEX)) if COLLECTION else []


async def files_of(id: str) -> dict[str, str]:
    """Empty if the site does not have it."""
    if not COLLECTION:
        return {}
    return dict(json.loads(await _text(packed.shard_of(id, COLLECTION["shards"]))).get(id, {}))


async def testlib() -> str:
    return await _text(TESTLIB) if COLLECTION.get("has_testlib") else ""


def address_of(name: str) -> str:
    return dom.absolute(COLLECTION["folder"] + name)


async def _text(name: str) -> str:
    """The service worker answers from the cache. The page fills it, as on a first visit the worker
    is not yet there to."""
    try:
        response = await dom.window.fetch(address_of(name))
        if response.ok:
            copy, text = response.clone(), await response.text()
            await _keep(address_of(name), copy)
            return str(text)
    except dom.JsException:
        pass
    raise UnavailableError(NOT_FETCHED)


async def _keep(address: str, response: object) -> None:
    # Storage may be full, and pages on plain HTTP have no caches.
    with suppress(dom.JsException, AttributeError):
        path = dom.window.URL.new(dom.absolute("./")).pathname
        cache = await dom.window.caches.open(f"rollwork-collection:{path}")
        for request in await cache.keys():
            if not request.url.startswith(address_of("")):
                await cache.delete(request)
        await cache.put(address, response)
