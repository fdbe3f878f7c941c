"""Reading a solution, and running it on an input."""

import json
from contextlib import suppress
from typing import NamedTuple

from rollwork.problems.judges import Judge
from rollwork.wrong_line.imitation.effort import Effort, call
from rollwork.wrong_line.imitation.expressions import Call, Constant, Name
from rollwork.wrong_line.imitation.libraries.java import JAVA, METHOD
from rollwork.wrong_line.imitation.libraries.javascript import JAVASCRIPT
from rollwork.wrong_line.imitation.libraries.native import NATIVE
from rollwork.wrong_line.imitation.libraries.python import PYTHON
from rollwork.wrong_line.imitation.reading.javascript import JavaScript
from rollwork.wrong_line.imitation.reading.python import read_python
from rollwork.wrong_line.imitation.reading.typed import Typed
from rollwork.wrong_line.imitation.statements import Block, Do
from rollwork.wrong_line.imitation.world import Dialect, ExitError, World

_ITEMS_FOR_A_STEP, _FREE_ITEMS = 100, 50_000
"""A run that goes through more items than its steps allow for is charged for those instead."""
_ITEMS_TO_READ = 200_000


class Result(NamedTuple):
    words: list[str] | None
    """Of the output. None unless the run came to a proper end."""
    steps: int


class Imitation(NamedTuple):
    tree: Block
    dialect: Dialect
    method: str
    """What the judge calls for each input, if the solution does not read it."""

    def run(self, text: str, most_steps: int, must_print: str | None = None) -> Result:
        world, words = World(self.dialect, text, most_steps, must_print), None
        effort = Effort(_FREE_ITEMS + most_steps * _ITEMS_FOR_A_STEP)
        with effort, suppress(Exception):  # Whatever goes wrong, the run just shows nothing.
            self._play(world)
            words = "".join(world.printed).split()
        left = min(world.steps, effort.left // _ITEMS_FOR_A_STEP)
        return Result(words, most_steps - max(0, left))

    def _play(self, world: World) -> None:
        try:
            self.tree.run(world.globals)
            while world.later:
                world.spend(1)
                call(world.later.pop(0), (), {})
            for line in world.input.rest().split("\n") if self.method else ():
                if line.strip():
                    world.write(f"{self._answer(world, json.loads(line))}\n")
        except ExitError:
            pass

    def _answer(self, world: World, board: list[list[int]]) -> object:
        if self.method not in world.globals:
            return self.dialect.member(world.globals["Solution"](), self.method)(board)
        return world.globals[self.method](board, len(board), [len(row) for row in board])


def imitation_of(language: str, source: str, judge: Judge) -> Imitation | None:
    """None if the source has something that cannot be read."""
    with Effort(_ITEMS_TO_READ), suppress(Exception):
        return _read(language, source, judge.method)
    return None


def _read(language: str, source: str, method: str) -> Imitation:
    if language == "python":
        return Imitation(read_python(source), PYTHON, method)
    if language == "javascript":
        return Imitation(JavaScript(source).program(), JAVASCRIPT, method)
    is_java = language == "java"
    tree = Typed(source, is_java=is_java).program()
    if not method:
        tree.body.append(Do(0, Call(0, Name(0, "main" + METHOD * is_java), [Constant(0, 0)])))
    return Imitation(tree, JAVA if is_java else NATIVE, method)
