"""Faces that are painted, where other dice have numbers."""

from enum import Enum

from rollwork.sentences import tr


class Colour(int, Enum):
    """It is a `Face` like any other, so a painted die rolls and is compared by the same rules."""

    BLUE, GREEN, RED = range(3)

    def __str__(self) -> str:
        """Its letter, which stands for it in inputs and tables, and on it in pictures."""
        return self.name[0].lower()


COLOUR_NAMES = {Colour.BLUE: tr("blue"), Colour.GREEN: tr("green"), Colour.RED: tr("red")}
