"""Text into and out of the page: files and the clipboard."""

from rollwork.reading.decoding import decode_code
from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES, TOO_LARGE
from rollwork.sentences import tr
from rollwork.web import decoder, dom, toast


async def read_file(file: dom.Element) -> str:
    """The text of an input or a solution, with line feeds. Raises `InputError`."""
    if file.size > MAX_BYTES:
        raise InputError(TOO_LARGE)
    try:
        content = await file.arrayBuffer()
    except dom.JsException:
        raise InputError(tr("the browser cannot read it; expected a plain text file")) from None
    await decoder.load()
    return decode_code(content.to_bytes())


def take_file(chooser: dom.Element) -> dom.Element | None:
    """The chosen file. The chooser is emptied, so that choosing the same file again is noticed."""
    file = chooser.files.item(0)
    chooser.value = ""
    return None if dom.is_none(file) else file


def download(name: str, text: str, kind: str) -> None:
    blob = dom.window.Blob.new(dom.to_js([text]), dom.to_js({"type": kind}))
    address = dom.window.URL.createObjectURL(blob)
    dom.make("a", href=address, download=name).click()
    dom.Timer(lambda: dom.window.URL.revokeObjectURL(address)).start(30)


async def copy(text: str, done: str, refused: str = "The browser refused to copy.") -> None:
    try:
        await dom.window.navigator.clipboard.writeText(text)
    except (dom.JsException, AttributeError):  # Pages on plain HTTP have no clipboard.
        toast.say(refused)
    else:
        toast.say(done)
