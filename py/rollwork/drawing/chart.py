"""How long a game takes, as a bar chart."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, isfinite, log10

from rollwork.drawing.easing import clamp
from rollwork.drawing.facts import spoken
from rollwork.drawing.svg import Box, dots, paint, path, picture
from rollwork.drawing.text import BOLD_WIDTH, abridged, text, width_of
from rollwork.sentences import Sentence, paragraph, tr

ROW = 19
"""The height of one mark's label."""


def _round_step(least: float) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that is at least `least`."""
    power = 10.0 ** floor(log10(least))
    return next(power * times for times in (1, 2, 5, 10, 20) if power * times >= least)


def _figure(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0") if value < 1e9 else f"{value:.1e}"


def length_chart(
    chances: Sequence[float], marks: Mapping[Sentence, float], *, narrow: bool = False
) -> str:
    """`chances[n]` is the chance that a game takes exactly n rolls. `marks` name some lengths."""
    size = (360, 290) if narrow else (760, 290)
    ordered = sorted((value, name) for name, value in marks.items() if isfinite(value))
    top = 26 + ROW * len(ordered)
    plot = Box(52, top, size[0] - 72, size[1] - 44 - top)
    per_bar = max(1, ceil(len(chances) / (plot.width / 3)))
    bins = [chances[start : start + per_bar] for start in range(0, len(chances), per_bar)]
    # A bar is the mean of its bin, so that the axis reads the same however long the game is.
    bars = [sum(part) / len(part) for part in bins] or [0]
    span = len(bars) * per_bar
    tallest = max(*bars, 1e-12)
    rise = _round_step(tallest / 5)
    levels = ceil(tallest / rise)

    def x(rolls: float) -> float:
        return plot.left + plot.width * clamp((rolls + 0.5) / span)

    def y(chance: float) -> float:
        return plot.bottom - plot.height * chance / (levels * rise)

    title = tr("Chance of finishing on that roll")
    parts = [text((4, 10), title, 13, "muted", anchor="start", room=size[0] - 8)]
    for level in range(levels + 1):
        height, label = y(level * rise), f"{100 * level * rise:.3g}%"
        parts += [
            path(f"M{plot.left} {height:.1f}h{plot.width}", paint("", "line")),
            text((plot.left - 6, height), label, 12, "muted", anchor="end", room=46),
        ]
    pitch = plot.width / len(bars)
    width = 0.82 * pitch if pitch > 5 else pitch
    outline = "".join(
        f"M{plot.left + (index + 0.5) * pitch - width / 2:.2f} {plot.bottom}"
        f"V{y(chance):.1f}h{width:.2f}V{plot.bottom}z"
        for index, chance in enumerate(bars)
        if chance > 0
    )
    parts += [
        path(outline, paint("accent") + ' opacity=".75"'),
        path(f"M{plot.left} {plot.bottom}h{plot.width}", paint("", "line-strong")),
        text((plot.centre[0], size[1] - 10), tr("Rolls"), 13, "muted", room=plot.width),
    ]
    for rolls in range(0, span, int(_round_step(max(1, span * 56 / plot.width)))):
        parts += [
            path(f"M{x(rolls):.1f} {plot.bottom}v4", paint("", "line-strong")),
            text((x(rolls), plot.bottom + 14), f"{rolls:,}", 12, "muted"),
        ]
    stems, labels = [], []
    for row, (value, name) in enumerate(ordered):
        # Each label has a row to itself, so none can collide however close the marks are.
        at = x(value), 32 + ROW * row
        words = f"{abridged(name, 16)} {_figure(value)}" + " →" * (value >= span)
        flipped = at[0] + 8 + width_of(words, 13 * BOLD_WIDTH) > size[0]
        stems += [
            path(f"M{at[0]:.1f} {at[1]}V{plot.bottom}", paint("", "ink", 1.2)),
            dots([at], "ink", 3),
        ]
        beside, anchor = (at[0] - 8, "end") if flipped else (at[0] + 8, "start")
        room = beside if flipped else 0
        labels.append(
            text((beside, at[1]), words, 13, bold=True, anchor=anchor, room=room, halo="surface")
        )
    label = paragraph(
        tr("The chance that a game takes each number of rolls."),
        spoken(tuple((name, _figure(value)) for value, name in ordered)),
    )
    return picture(size, label, parts + stems + labels)
