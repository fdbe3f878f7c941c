"""Recognising source code that the page cannot run."""

import re
from typing import NamedTuple

ONLY_PYTHON_CLASSES = (
    "Only a Python solution can be a class alone. In another language, add a main function that "
    "reads the input and prints the result."
)


class Language(NamedTuple):
    name: str
    file: str


_SIGNS = (
    (Language("Java", "Main.java"), r"^\s*import\s+java\.|\bstatic\s+void\s+main\b|^public class "),
    (Language("C++", "solution.cpp"), r"#include\s*<(?:\w+|bits/.*)>|\bstd::|^\s*public:\s*$"),
    (Language("C", "solution.c"), r"^\s*#include\s*[<\"]|\b(?:int|void)\s+main\s*\("),
)


def foreign_language(source: str) -> Language | None:
    """The language of code that is not Python. Ask only about code that fails to compile."""
    return next((language for language, sign in _SIGNS if re.search(sign, source, re.M)), None)
