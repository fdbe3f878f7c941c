"""How a picture says that things are alike or not, by shape as well as by colour."""

from rollwork.drawing.svg import Box, Point, circle, group, paint, path, placed, rect
from rollwork.drawing.text import text
from rollwork.sentences import Sentence

TICK = "M-5.5 0.5l4 4l7 -9"
CROSS = "M-4.5 -4.5l9 9m0 -9l-9 9"


def sign(at: Point, radius: float, *, equal: bool, strong: bool) -> str:
    """An = or ≠ in a disc, which is filled if `strong`."""
    bars = "M-5 -2.4h10M-5 2.4h10" + ("" if equal else "M2.8 -6L-2.8 6")
    disc = paint("accent", "accent", 1.2) if strong else paint("surface", "ink", 1.2)
    return group(
        f'data-sign="{"=" if equal else "≠"}" {placed(at, radius / 10)}',
        circle((0, 0), 10, disc),
        path(bars, paint("", "on-accent" if strong else "ink", 1.7)),
    )


def crossed_out(at: Point, radius: float) -> str:
    cross = circle((0, 0), 9, paint("error")), path(CROSS, paint("", "surface", 2.4))
    return group(f'data-skipped="" {placed(at, radius / 10)}', *cross)


def differs(box: Box, what: str, width: float = 3) -> str:
    """A frame around something that is not the same in the other run."""
    frame = f'data-differs="{what}" pointer-events="none" {paint("", "differs", width)}'
    return rect(box, frame, min(box.width, box.height) / 6)


def title(box: Box, words: Sentence, *, is_right: bool) -> str:
    colour, icon = ("pass", TICK) if is_right else ("error", CROSS)
    left, middle, room = box.left, box.centre[1], box.width - 32
    return (
        rect(box, paint(f"{colour}-soft"), 6)
        + path(icon, f"{placed((left + 14, middle))} {paint('', colour, 2.4)}")
        + text((left + 27, middle), words, 15, colour, bold=True, anchor="start", room=room)
    )
