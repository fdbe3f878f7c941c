"""Fetching the libraries that read files: `decoder` for `reading.decoding`, and `yaml`."""

import encodings
import io
import sys
import zipfile
from pathlib import Path
from typing import Literal

from pyscript import config

from rollwork.reading.errors import InputError
from rollwork.sentences import tr
from rollwork.web import dom

_NOT_FETCHED = tr("the file reader could not be loaded; check your connection, or paste the text")


async def load(name: Literal["decoder", "yaml"]) -> None:
    archive = Path.home() / f"{name}.zip"
    if archive.exists():
        return
    try:
        response = await dom.window.fetch(config["rollwork"][name])
        content = (await response.arrayBuffer()).to_bytes()
    except dom.JsException:
        raise InputError(_NOT_FETCHED) from None
    if not zipfile.is_zipfile(io.BytesIO(content)):
        raise InputError(_NOT_FETCHED)
    archive.write_bytes(content)
    sys.path.append(str(archive))
    # The built site's trimmed standard library lacks the codecs, so they come with the decoder.
    encodings.__path__.append(str(archive / "encodings"))
