"""Keeping the built site for use without a network."""

from contextlib import suppress

from rollwork.web import dom


async def install() -> None:
    if dom.is_none(dom.document.querySelector("meta[name=rollwork-build]")):
        return
    # There are no service workers on plain HTTP, or where storage is blocked. All else works there.
    with suppress(dom.JsException, AttributeError):
        registration = await dom.window.navigator.serviceWorker.register("service-worker.js")
        await registration.update()
