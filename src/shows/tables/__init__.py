"""Questions as a table, in a workbook or a CSV file."""

from typing import Literal

Reading = Literal["number", "letter", "text"]
"""How the `correct` column names the right answers."""
