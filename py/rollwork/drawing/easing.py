"""Time within one step. A *fraction* runs from 0 at the step's start to 1 at its end."""

from rollwork.drawing.svg import Point


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def during(fraction: float, start: float, end: float) -> float:
    """How far along a part of the step is."""
    if fraction >= end:
        return 1
    return 0 if fraction <= start else (fraction - start) / (end - start)


def ease(fraction: float) -> float:
    return fraction * fraction * (3 - 2 * fraction)


def there_and_back(fraction: float) -> float:
    """0 at both ends, and 1 half way."""
    return 4 * fraction * (1 - fraction)


def between(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
