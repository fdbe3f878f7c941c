"""What an edit has changed in a text."""

from os.path import commonprefix


def differing_stretch(one: str, other: str) -> tuple[int, str, str]:
    """Where two texts first differ, and what each has from there to the ending that they share."""
    start = len(commonprefix([one, other]))
    ending = len(commonprefix([one[start:][::-1], other[start:][::-1]]))
    return start, one[start : len(one) - ending], other[start : len(other) - ending]
