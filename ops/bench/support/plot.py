"""A line chart as SVG."""

from collections.abc import Mapping, Sequence

LEFT, RIGHT, TOP, BOTTOM = 60, 620, 20, 290
STYLES = ('stroke="#d95f02"', 'stroke="#5e3c99" stroke-dasharray="6 4"')


def line_chart(lines: Mapping[str, Sequence[tuple[float, float]]], x_label: str, y_label: str, y_most: int) -> str:
    """A line that passes `y_most` leaves the chart."""
    x_most = max(x for points in lines.values() for x, _ in points)

    def at(x: float, y: float) -> tuple[int, int]:
        return round(LEFT + (RIGHT - LEFT) * x / x_most), round(BOTTOM - (BOTTOM - TOP) * y / y_most)

    parts = [f'<clipPath id="plot"><rect y="{TOP}" width="640" height="{BOTTOM}"/></clipPath>']
    for tick in range(7):
        x, y = at(x_most * tick / 6, y_most * tick / 6)
        parts.append(f'<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>')
        parts.append(f'<text x="{LEFT - 8}" y="{y + 4}" text-anchor="end">{y_most * tick / 6:.0f}</text>')
        parts.append(f'<text x="{x}" y="{BOTTOM + 18}" text-anchor="middle">{x_most * tick / 6:.0f}</text>')
    for number, ((name, points), style) in enumerate(zip(lines.items(), STYLES, strict=True)):
        path, y = "L".join("{} {}".format(*at(*point)) for point in points), TOP + 22 + 18 * number
        parts.append(f'<path d="M{path}" fill="none" stroke-width="2.5" clip-path="url(#plot)" {style}/>')
        parts.append(f'<path d="M{LEFT + 16} {y}h30" stroke-width="2.5" {style}/>')
        parts.append(f'<text x="{LEFT + 54}" y="{y + 4}">{name}</text>')
    parts.append(f'<text x="{(LEFT + RIGHT) // 2}" y="{BOTTOM + 40}" text-anchor="middle">{x_label}</text>')
    parts.append(
        f'<text transform="translate(16 {(TOP + BOTTOM) // 2}) rotate(-90)" text-anchor="middle">{y_label}</text>'
    )
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 340" font-family="sans-serif" font-size="13">'
    return "\n".join([opening, '<rect width="640" height="340" fill="#fff"/>', *parts, "</svg>\n"])
