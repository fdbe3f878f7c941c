"""Text into and out of the page: files and the clipboard."""

import asyncio

from pyodide.ffi import create_once_callable

from rollwork.reading.decoding import decode_with_doubt
from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES, TOO_LARGE, with_line_feeds
from rollwork.sentences import Sentence, tr
from rollwork.web import dom, libraries
from rollwork.web.page import Page


async def read_file(page: Page, file: dom.Element) -> str:
    """The text of an input or a solution, with line feeds. Raises `InputError`."""
    if file.size > MAX_BYTES:
        raise InputError(TOO_LARGE)
    try:
        content = await file.arrayBuffer()
    except dom.JsException:
        raise InputError(tr("the browser cannot read it; expected a plain text file")) from None
    await libraries.load("decoder")
    text, doubt = decode_with_doubt(content.to_bytes())
    if doubt:
        page.session.notices.say(tr("{file}: {remark}.", file=file.name[:80], remark=doubt))
    return with_line_feeds(text)


def take_file(chooser: dom.Element) -> dom.Element | None:
    """The chosen file. The chooser is emptied, so that choosing the same file again is noticed."""
    file = chooser.files.item(0)
    chooser.value = ""
    return None if dom.is_none(file) else file


async def called_back(method: dom.Element) -> dom.Element:
    """What a method of a dropped folder or file gives. None if the browser cannot read it."""
    result: asyncio.Future[dom.Element] = asyncio.get_event_loop().create_future()
    failed = create_once_callable(lambda _: result.set_result(None))
    method(create_once_callable(result.set_result), failed)
    return await result


def not_opened(file: dom.Element, error: InputError) -> Sentence:
    return tr("{file} was not opened: {why}", file=file.name[:80], why=error.message)


def download(name: str, content: object, kind: str) -> None:
    address = dom.blob_address(content, kind)
    dom.make("a", href=address, download=name).click()
    asyncio.get_event_loop().call_later(30, dom.window.URL.revokeObjectURL, address)


async def as_png(svg: str) -> object:
    """A blob of the picture."""
    image = dom.make("img", src=f"data:image/svg+xml,{dom.window.encodeURIComponent(svg)}")
    await image.decode()
    canvas = dom.window.OffscreenCanvas.new(image.naturalWidth, image.naturalHeight)
    canvas.getContext("2d").drawImage(image, 0, 0)
    return await canvas.convertToBlob()


def copy(page: Page, text: str, done: Sentence, refused: Sentence | None = None) -> None:
    async def write() -> None:
        try:
            await dom.window.navigator.clipboard.writeText(text)
        except (dom.JsException, AttributeError):  # Pages on plain HTTP have no clipboard.
            page.session.notices.say(refused or tr("The browser refused to copy."))
        else:
            page.session.notices.say(done)

    page.spawn(write())
