"""Everything that Rollwork says, as whole templates with named values.

A `Sentence` is its English text, so the command line, JSON and the Python interface need do
nothing. It also remembers its template and values, and the page calls `translated` on it at the
last moment. Babel finds templates by the names `tr`, `trn` and `trc`, so each must be a literal.

A value is a number, the user's own text, or a name that stands on its own ("north", "a roll").
It is never a verb or half a clause: write one template for each variant instead.
"""

from collections.abc import Iterable, Mapping
from gettext import NullTranslations
from types import MappingProxyType

_catalogue = NullTranslations()


class Sentence(str):
    template = ""
    plural = ""
    context = ""
    values: Mapping[str, object] = MappingProxyType({})


class _Series(Sentence):
    items: tuple[object, ...] = ()
    separator = Sentence()


def tr(template: str, /, **values: object) -> Sentence:
    sentence = Sentence(template.format_map(values))
    sentence.template, sentence.values = template, values
    return sentence


def trn(singular: str, plural: str, count: int, /, **values: object) -> Sentence:
    """The form that suits `count`, which is also the value `{count}`."""
    sentence = tr(singular if count == 1 else plural, count=count, **values)
    sentence.template, sentence.plural = singular, plural
    return sentence


def trc(context: str, template: str, /, **values: object) -> Sentence:
    """For a short text whose translation depends on what it is about."""
    sentence = tr(template, **values)
    sentence.context = context
    return sentence


def verbatim(text: object) -> Sentence:
    """Text that is the same in every language: a number, a symbol, a compiler's message."""
    return Sentence(text)


def shown_as(text: str, name: Sentence) -> Sentence:
    """An id for the command line and for programs, in whose place the page shows a name."""
    series = _Series(text)
    series.items = (name,)
    return series


def paragraph(*sentences: Sentence | None) -> Sentence:
    """Whole sentences one after another, less those that are None."""
    return joined(filter(None, sentences), trc("between sentences", " "))


def listed(items: Iterable[object]) -> Sentence:
    return joined(items, trc("between the items of a list", ", "))


def joined(items: Iterable[object], separator: Sentence) -> Sentence:
    items = tuple(items)
    series = _Series(separator.join(map(str, items)))
    series.items, series.separator = items, separator
    return series


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def translated(text: object) -> str:
    """A sentence in the language in use. Anything else is only turned into text."""
    if isinstance(text, _Series):
        return translated(text.separator).join(map(translated, text.items))
    if not isinstance(text, Sentence) or not text.template:
        return str(text)
    if text.plural:
        template = _catalogue.ngettext(text.template, text.plural, int(str(text.values["count"])))
    elif text.context:
        template = _catalogue.pgettext(text.context, text.template)
    else:
        template = _catalogue.gettext(text.template)
    return template.format_map(
        {k: translated(v) if isinstance(v, Sentence) else v for k, v in text.values.items()}
    )
