"""What is written beside a machine: its facts, and the verdict of a comparison."""

from rollwork.drawing.svg import Box, Point, circle, group, paint, path, placed, text, width_of
from rollwork.problems.scenes import Facts
from rollwork.sentences import Sentence, paragraph, tr, translated


def readings(facts: Facts, first_row: Box) -> str:
    """One ruled row for each fact, downward from `first_row`."""
    left, top, width, height = first_row
    parts = []
    for name, reading in facts:
        label, value = translated(name), translated(reading)
        small, large = min(13.5, 0.55 * height), 0.62 * height
        fit = min(1, (width - 6) / (0.9 * width_of(label, small) + width_of(value, large) + 1))
        middle = top + height / 2
        top += height
        parts += [
            text((left, middle), label, small * fit, "muted", anchor="start"),
            text((left + width, middle), value, large * fit, bold=True, anchor="end"),
            path(f"M{left} {top}h{width}", paint("", "line")),
        ]
    return "".join(parts)


def spoken(facts: Facts) -> Sentence:
    return paragraph(*(tr("{name}: {value}.", name=name, value=value) for name, value in facts))


def comparison(at: Point, radius: float, *, equal: bool, strong: bool) -> str:
    """An = or ≠ in a disc, which is filled if `strong`."""
    sign = "M-5 -2.4h10M-5 2.4h10" + ("" if equal else "M2.8 -6L-2.8 6")
    disc = paint("accent", "accent", 1.2) if strong else paint("surface", "ink", 1.2)
    return group(
        f'data-sign="{"=" if equal else "≠"}" {placed(at, radius / 10)}',
        circle((0, 0), 10, disc),
        path(sign, paint("", "on-accent" if strong else "ink", 1.7)),
    )
