"""What is said of code that depends on Python's version, as each version would say it."""

import ast

import pytest

from rollwork.languages.python import versions
from rollwork.languages.python.python_2 import Divisions
from rollwork.languages.python.sandbox.facts import Run
from rollwork.languages.python.type_hints import lines_of_broken_hints
from rollwork.languages.python.versions import Versions

TYPING = "from typing import Dict, List, Optional\n"


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("def f(a) -> tuple(int, int): pass", [1]),
        ("def f(a: List[int]): pass", [1]),
        (TYPING + "def f(a: List[int, int]): pass\nb: Dict[int] = {}", [2, 3]),
        ("class Die:\n    def roll(self) -> Die: pass", [2]),
        ("def f(a: Die): pass\nclass Die: pass", [1]),
        ("def f(a: 'Die' | None): pass", [1]),
        ("class Die: pass\ndef f(a: Die, b: 'Later', c: [int], d: (int, int)) -> None: pass", []),
        (TYPING + "def f(a: Optional[List[int]], b: Dict[int, int], c: tuple[int, ...]): pass", []),
        ("from typing import *\ndef f(a: List[int]): pass", []),
        ("from __future__ import annotations\ndef f(a: Nothing): pass", []),
        ("def f():\n    a: Nothing = 1\n    def g(b: Die): pass\nclass Die: pass\nf()", []),
    ],
)
def test_a_hint_is_called_faulty_just_where_running_it_fails(source, lines):
    assert lines_of_broken_hints(ast.parse(source), has_unseen_names=False) == lines


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("type Die = list[int]", "3.12"),
        ("def first[T](items: list[T]):", "3.12"),
        ('print(f"{die["top"]}")', "3.12"),
        ("""print(f"{'\\n'.join(rows)}")""", "3.12"),
        ("except ValueError, EOFError:", "3.14"),
        ('print(f"{top")', None),
        ('print(f"{a} {b}", "x"', None),
        ("type = = 3", None),
    ],
)
def test_new_syntax_is_told_from_a_slip(monkeypatch, line, needed):
    monkeypatch.setattr(versions, "_RUNNING", 11)
    failure = Run(failure="compile-error", line=1)
    note = Versions(line, ast.parse(""), has_unseen_names=False).note(failure)
    assert f"Line 1 needs Python {needed}" in note if needed else note is None


@pytest.mark.parametrize(
    ("source", "run", "is_blamed"),
    [
        ("row = a / n % 2", Run("3\n"), True),
        ("a /= 2", Run("3.0\n"), True),
        ("half = a / 2", Run("3\n"), False),
        ("half = a / 2", Run("", "IndexError: list index out of range", "runtime-error"), False),
        ("a = int(b / 2) + math.ceil(b / 2) + b // 2", Run("3.0\n"), False),
        ("mean = a / 2.0 + float(a) / n", Run("3.5\n"), False),
    ],
)
def test_a_division_is_blamed_only_where_a_whole_number_was_wanted(source, run, is_blamed):
    assert bool(Divisions(ast.parse(source)).note(run)) == is_blamed
