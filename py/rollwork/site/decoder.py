"""charset-normalizer, copied from the Python that builds the site. It is fetched with a file."""

from importlib import metadata

from rollwork.reading.decoding import ENCODINGS
from rollwork.site.npm import NoRuntimeError

ARCHIVE = "decoder.zip"
CODECS = [f"encodings.{name}" for name in ENCODINGS]
_NAME = "charset-normalizer"


def sources() -> dict[str, str]:
    """Its pure Python, less its own command line, by path from the import root."""
    return {
        path.as_posix(): path.read_text(encoding="utf-8")
        for path in _installed().files or ()
        if path.match("charset_normalizer/*.py") and path.name != "__main__.py"
    }


def licence() -> dict[str, bytes]:
    library = _installed()
    (text,) = (path.read_text() for path in library.files or () if path.name == "LICENSE")
    return {f"{_NAME}.txt": f"{_NAME} {library.version}\n\n{text}".encode()}


def _installed() -> metadata.Distribution:
    try:
        return metadata.distribution(_NAME)
    except metadata.PackageNotFoundError:
        raise NoRuntimeError(f"building the site needs {_NAME}; install it with pip") from None
