"""Finding what the page says, and keeping the catalogues in step with it."""

import io
import sys
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from rollwork.site.sources import ROOT, page_modules

LOCALES = {"ko": "ko", "zh": "zh_Hans", "ja": "ja"}
KEYWORDS = {"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2)}


class PageTexts(HTMLParser):
    """The same texts and attributes that `static/locale.js` translates."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.skipping: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = dict(attrs)
        if not self.skipping:
            names = "aria-label", "title", "placeholder", "data-empty"
            self.texts += filter(None, map(named.get, names))
            if tag in ("script", "noscript", "mpy-config") or named.get("translate") == "no":
                self.skipping = tag

    def handle_endtag(self, tag: str) -> None:
        self.skipping = None if tag == self.skipping else self.skipping

    def handle_data(self, data: str) -> None:
        if not self.skipping and any(map(str.isalpha, data)):
            self.texts.append(data.strip())


@cache
def template() -> Catalog:
    catalogue, page = Catalog(), PageTexts()
    page.feed((ROOT / "index.html").read_text(encoding="utf-8"))
    for text in page.texts:
        catalogue.add(text)
    sources = [("javascript", ROOT / "static/boot.js")]
    sources += [("python", path) for path in page_modules().values() if path.suffix == ".py"]
    for method, path in sources:
        for _, message, _, context in extract_from_file(method, path, KEYWORDS):
            catalogue.add(message, context=context)
    return catalogue


def source_of(code: str) -> Path:
    return ROOT / f"py/locales/{code}.po"


def compiled_path(code: str) -> Path:
    return ROOT / f"static/locales/{code}.mo"


def read(code: str) -> Catalog:
    with source_of(code).open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def update(code: str) -> None:
    """A sentence that has changed keeps its old translation, marked fuzzy and so not used."""
    catalogue = read(code)
    catalogue.update(template(), update_creation_date=False)
    with source_of(code).open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, no_location=True)
    compiled_path(code).write_bytes(compiled(read(code)))
    left = [each for each in catalogue if each.id and (each.fuzzy or not translations(each))]
    print(f"{code}: {len(left)} of {len(catalogue)} to translate or to look over")


def translations(message: Message) -> list[str]:
    forms = [message.string] if isinstance(message.string, str) else message.string or ()
    return [form for form in forms if form]


if __name__ == "__main__":
    for code in sys.argv[1:] or LOCALES:
        update(code)
