"""How the input of UVa 253 is read and written."""

import re
from collections.abc import Sequence

from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.dice.uva_253.model import cube_of, letters_of
from rollwork.problems.formats import Format
from rollwork.problems.layout import Layout
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Line, Reader
from rollwork.sentences import tr, trn

_LETTERS = 12
_TIDY_LINE = re.compile("[bgr]{12}")
_EXPECTED = tr("12 letters, six for each cube")
_COLOUR = tr("a colour: b, g or r")


def pair_of(letters: str) -> Dice:
    return cube_of(letters[:6]), cube_of(letters[6:])


def _read(reader: Reader) -> Sequence[Dice]:
    return reader.case_per_line(_EXPECTED, _read_pair, _TIDY_LINE, lambda rows: map(pair_of, rows))


def _read_pair(line: Line) -> Dice:
    """In either case, with or without spaces."""
    letters = ""
    while line.peek() and len(letters) < _LETTERS:
        word = line.word(_COLOUR)
        if stray := word.lstrip("bgrBGR"):
            raise line.unexpected(stray[0], _COLOUR, within=len(word) - len(stray))
        letters += word.lower()
    if len(letters) != _LETTERS:
        message = trn(
            "found {count:,} letter; expected 12, six for each cube",
            "found {count:,} letters; expected 12, six for each cube",
            len(letters),
        )
        raise line.error(message)
    line.end()
    return pair_of(letters)


FORMAT = Format(
    _read,
    lambda case: "".join(map(letters_of, case)) + "\n",
    # No other problem has words of these letters, so a line with a slip or two is still ours.
    Layout(Outline([r"(?i:\S{0,8}[bgr]{4}\S{0,12}) +"])),
)
