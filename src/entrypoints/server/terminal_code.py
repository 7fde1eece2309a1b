"""A QR code drawn in a terminal."""

from itertools import groupby, zip_longest

import click
import segno

BLACK, WHITE = 16, 231  # of the 256 colours, since themes repaint the first 16


def terminal_code(url: str) -> str:
    """Two rows of the code make one line. It brings its own colours, since few cameras read a code in negative."""
    rows = [[BLACK if dark else WHITE for dark in row] for row in segno.make_qr(url).matrix_iter()]
    lines = zip_longest(rows[::2], rows[1::2], fillvalue=[WHITE] * len(rows))
    return "\n".join(
        "".join(_cells(*colours, len(list(run))) for colours, run in groupby(zip(upper, lower, strict=True)))
        for upper, lower in lines
    )


def _cells(upper: int, lower: int, count: int) -> str:
    """A cell of one colour is all background, since in many fonts a full block leaves a gap between lines."""
    return click.style((" " if upper == lower else "▄") * count, fg=lower, bg=upper)
