"""Libraries that are copied from the Python that builds the site, and fetched when first needed."""

from collections.abc import Sequence
from importlib import metadata
from typing import NamedTuple

from rollwork.reading.decoding import ENCODINGS
from rollwork.site.npm import NoRuntimeError


class Library(NamedTuple):
    name: str
    package: str
    unseen_imports: Sequence[str] = ()

    def sources(self) -> dict[str, str]:
        """Its pure Python, less its own command line, by path from the import root."""
        return {
            path.as_posix(): path.read_text(encoding="utf-8")
            for path in self._installed().files or ()
            if path.match(f"{self.package}/*.py") and path.name != "__main__.py"
        }

    def licence(self) -> bytes:
        library = self._installed()
        (text,) = (path.read_text() for path in library.files or () if path.name == "LICENSE")
        return f"{self.name} {library.version}\n\n{text}".encode()

    def _installed(self) -> metadata.Distribution:
        try:
            return metadata.distribution(self.name)
        except metadata.PackageNotFoundError:
            why = f"building the site needs {self.name}; install it with pip"
            raise NoRuntimeError(why) from None


LIBRARIES = {
    "yaml": Library("PyYAML", "yaml"),
    "decoder": Library(
        "charset-normalizer", "charset_normalizer", [f"encodings.{name}" for name in ENCODINGS]
    ),
}
"""By the name of the archive and its setting. Each also gets the standard modules that those before
it need, so the largest is last."""
