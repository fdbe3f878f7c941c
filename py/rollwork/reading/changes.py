"""What an edit has changed in a text."""

from bisect import bisect_left


def shared_start(one: str, other: str) -> int:
    """How many characters two texts begin with alike."""
    # A few comparisons of whole slices are far quicker than a loop over the characters.
    ends = range(1, min(len(one), len(other)) + 1)
    return bisect_left(ends, True, key=lambda end: not other.startswith(one[:end]))


def differing_stretch(one: str, other: str) -> tuple[int, str, str]:
    """Where two texts first differ, and what each has from there to the ending that they share."""
    start = shared_start(one, other)
    ending = shared_start(one[start:][::-1], other[start:][::-1])
    return start, one[start : len(one) - ending], other[start : len(other) - ending]


def distance(one: str, other: str) -> int:
    """The length of the stretch in which two texts differ, in both together."""
    _, removed, added = differing_stretch(one, other)
    return len(removed) + len(added)
