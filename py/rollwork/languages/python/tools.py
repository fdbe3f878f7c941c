"""Generators and checkers in Python."""

from pathlib import Path

from rollwork.languages.base import Solution
from rollwork.languages.python.outcomes import plain_source
from rollwork.languages.tools import MOST_DRAWS


def as_tool(program: Solution) -> Solution:
    around = Path(__file__).with_name("tool.txt").read_text(encoding="utf-8")
    facts = program.file_name, plain_source(program.source), MOST_DRAWS
    return program._replace(source=around.replace("PROGRAM", repr(facts)), file_name="tool.py")
