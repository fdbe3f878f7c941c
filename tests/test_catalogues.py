"""Each language has every sentence of the page, and no other."""

import ast
from string import Formatter

import pytest

from rollwork.site.sources import page_modules
from tools import catalogues

each_language = pytest.mark.parametrize("code", catalogues.LOCALES)


def keys(catalogue):
    return {(message.id, message.context) for message in catalogue if message.id}


def placeholders(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def test_babel_finds_every_template():
    """It misses one that is not a literal, and some that lie inside another."""
    found = keys(catalogues.template())
    for name, path in page_modules().items():
        if path.suffix != ".py" or path.name == "sentences.py":
            continue
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in catalogues.KEYWORDS:
                texts = call.args[: len(catalogues.KEYWORDS[call.func.id])]
                first, *rest = (getattr(text, "value", None) for text in texts)
                forms = {"tr": (first, None), "trn": ((first, *rest), None), "trc": (*rest, first)}
                assert forms[call.func.id] in found, (name, call.lineno)


@each_language
def test_nothing_is_missing_or_stale(code):
    catalogue = catalogues.read(code)
    assert keys(catalogue) == keys(catalogues.template()), "run scripts/translate.py"
    unfinished = (m for m in catalogue if m.id and (m.fuzzy or not catalogues.translations(m)))
    assert [message.id for message in unfinished] == []
    is_compiled = catalogues.compiled_path(code).read_bytes() == catalogues.compiled(catalogue)
    assert is_compiled, "run scripts/translate.py"


@each_language
def test_placeholders_and_marks_agree(code):
    for message in filter(lambda message: message.id, catalogues.read(code)):
        english = message.id[1] if message.pluralizable else message.id
        for translation in catalogues.translations(message):
            assert placeholders(translation) == placeholders(english), english
            assert translation.count("`") == english.count("`"), english
            assert translation.count("**") == english.count("**"), english
