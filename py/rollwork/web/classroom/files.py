"""Files that were chosen or dropped, with the folders among them, as a class's submissions."""

from collections.abc import AsyncIterator, Sequence

from rollwork.checking.pacing import paced
from rollwork.classroom.submissions import Submission, is_read, submissions_in
from rollwork.classroom.zips import File
from rollwork.languages.file_names import is_set_aside
from rollwork.sentences import tr
from rollwork.web import dom, libraries
from rollwork.web.transfer import called_back

_UNREADABLE = tr("The browser cannot read it.")

Handed = tuple[str, dom.Element]
"""A path, with the browser's `File` or `FileSystemEntry`."""


def chosen(chooser: dom.Element) -> list[Handed]:
    """The chooser is emptied, so that choosing the same again is noticed."""
    files = [(file.webkitRelativePath or file.name, file) for file in chooser.files]
    chooser.value = ""
    return files


def dropped(transfer: dom.Element) -> list[Handed]:
    """The browser forgets them once the event has been handled."""
    items = (item for item in transfer.items if item.kind == "file")
    pairs = ((item.webkitGetAsEntry(), item.getAsFile()) for item in items)
    there = (file if dom.is_none(entry) or entry.isFile else entry for entry, file in pairs)
    return [(each.name, each) for each in there if not dom.is_none(each)]


async def submissions_of(handed: Sequence[Handed]) -> list[Submission]:
    """Raises `InputError` if the decoder cannot be fetched."""
    await libraries.load("decoder")
    return [each for path, thing in handed async for each in _submissions(path, thing)]


async def _submissions(path: str, thing: dom.Element) -> AsyncIterator[Submission]:
    try:
        if getattr(thing, "isDirectory", False):
            reader = thing.createReader()
            while entries := list(await _answer_of(reader.readEntries)):  # A hundred at a time.
                for entry in (entry for entry in entries if not is_set_aside(entry.name)):
                    async for each in _submissions(f"{path}/{entry.name}", entry):
                        yield each
            return
        file = await _answer_of(thing.file) if hasattr(thing, "isFile") else thing
        data = (await file.arrayBuffer()).to_bytes() if is_read(path, file.size) else b""
    except (dom.JsException, OSError):
        yield Submission(path, reason=_UNREADABLE)
        return
    async for each in paced(submissions_in(File(path, file.size, lambda: data))):
        yield each


async def _answer_of(method: dom.Element) -> dom.Element:
    if (answer := await called_back(method)) is None:
        raise OSError
    return answer
