"""The labelled readings beside a machine, as they are seen and as they are spoken."""

from rollwork.drawing.marks import differs
from rollwork.drawing.svg import Box, paint, path
from rollwork.drawing.text import BOLD_WIDTH, abridged, text, width_of
from rollwork.problems.scenes import UNKNOWN, Facts
from rollwork.sentences import Sentence, paragraph, tr, translated


def readings(facts: Facts, first_row: Box, others: Facts = ()) -> str:
    """One ruled row for each fact, downward, marked if it reads otherwise among the `others`."""
    left, top, width, height = first_row
    small, large = min(16, 0.62 * height), min(24, 0.72 * height)
    parts = []
    for name, reading in facts:
        label = translated(name)
        value = translated(reading) if isinstance(reading, Sentence) else abridged(reading, 18)
        figures = width_of(value, large * BOLD_WIDTH)
        fit = min(1, (width - 14) / (width_of(label, small) + figures + 1))
        middle, right = top + height / 2, left + width - 5
        parts += [
            text((left, middle), label, small * fit, "muted", anchor="start"),
            text((right, middle), value, large * fit, bold=True, anchor="end"),
            path(f"M{left} {top + height}h{width}", paint("", "line")),
        ]
        is_compared = name in dict(others) or len(others) == len(facts)
        is_known = str(UNKNOWN) not in (reading, dict(others).get(name))
        if is_compared and is_known and (name, reading) not in others:
            frame = Box(right - figures * fit - 5, top + 2, figures * fit + 9, height - 4)
            parts.append(differs(frame, "fact", 2))
        top += height
    return "".join(parts)


def left_by(facts: Facts, first_row: Box, area: Box) -> Box:
    """What the readings leave of an area, if they stand above it."""
    taken = first_row.height * len(facts) if area.left == first_row.left else 0
    return area._replace(top=area.top + taken, height=area.height - taken)


def spoken(facts: Facts) -> Sentence:
    return paragraph(*[tr("{name}: {value}.", name=name, value=value) for name, value in facts])
