"""Fetching the library that `reading.decoding` calls."""

import encodings
import io
import sys
import zipfile
from pathlib import Path

from pyscript import config

from rollwork.reading.errors import InputError
from rollwork.sentences import tr
from rollwork.web import dom

_ARCHIVE = Path.home() / "decoder.zip"
_NOT_FETCHED = tr("the file reader could not be loaded; check your connection, or paste the text")


async def load() -> None:
    if _ARCHIVE.exists():
        return
    try:
        response = await dom.window.fetch(config["rollwork"]["decoder"])
        content = (await response.arrayBuffer()).to_bytes()
    except dom.JsException:
        raise InputError(_NOT_FETCHED) from None
    if not zipfile.is_zipfile(io.BytesIO(content)):
        raise InputError(_NOT_FETCHED)
    _ARCHIVE.write_bytes(content)
    sys.path.append(str(_ARCHIVE))
    # The built site's trimmed standard library lacks the codecs, so they come in this archive.
    encodings.__path__.append(str(_ARCHIVE / "encodings"))
