"""A chart over the seconds of play, as inline SVG."""

import math
from collections.abc import Sequence
from html import escape
from itertools import groupby

WIDTH, HEIGHT = 480, 210
LEFT, RIGHT, TOP, BOTTOM = 48, 470, 20, 188
LETTER_WIDTH = 6

Series = Sequence[float | None]


def chart(title: str, lines: dict[str, Series], places: Sequence[str]) -> str:
    """A value for each second, or None for a gap. `places` shades the scenes."""
    step = _round_step(max((value or 0 for line in lines.values() for value in line), default=0) / 4)
    second_width = (RIGHT - LEFT) / max(1, len(places))

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / (4 * step), 1)

    shapes = _bands(places, second_width)
    for level in (step * n for n in range(5)):
        shapes.append(f'<path class="grid" d="M{LEFT} {y(level)}H{RIGHT}"/>')
        shapes.append(f'<text x="{LEFT - 6}" y="{y(level) + 4}" text-anchor="end">{level:,g}</text>')
    shapes += [
        f'<text x="{LEFT + second * second_width:.1f}" y="{HEIGHT - 6}" text-anchor="middle">{second} s</text>'
        for second in range(0, len(places), math.ceil(_round_step(len(places) / 8)))
    ]
    for number, line in reversed(list(enumerate(lines.values()))):
        moves, after_gap = [], True
        for second, value in enumerate(line):
            if value is not None:
                # `h0` leaves a dot where a value stands alone.
                moves.append(f"{'M' if after_gap else 'L'}{LEFT + (second + 0.5) * second_width:.1f} {y(value)}h0")
            after_gap = value is None
        shapes.append(f'<path class="line s{number}" d="{"".join(moves)}"/>')
    legend = "".join(f'<span class="s{number}">{escape(name)}</span>' for number, name in enumerate(lines))
    return (
        f"<figure><figcaption><b>{escape(title)}</b>{legend}</figcaption>"
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{escape(title)}">{"".join(shapes)}</svg></figure>'
    )


def _bands(places: Sequence[str], second_width: float) -> list[str]:
    shapes, x = [], float(LEFT)
    for number, (place, seconds) in enumerate(groupby(places)):
        width = len(list(seconds)) * second_width
        if number % 2:
            shapes.append(f'<rect class="band" x="{x:.1f}" y="{TOP}" width="{width:.1f}" height="{BOTTOM - TOP}"/>')
        if width > len(place) * LETTER_WIDTH:
            shapes.append(f'<text x="{x + 2:.1f}" y="{TOP - 6}">{escape(place)}</text>')
        x += width
    return shapes


def _round_step(least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is large enough."""
    power = 10.0 ** math.floor(math.log10(least or 1))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
