"""A run as one HTML page that needs nothing else."""

import math
from collections.abc import Callable
from html import escape
from statistics import fmean

from .chart import Series, chart
from .histogram import Histogram
from .summary import Summary
from .tally import Second, Tally
from .text import LATENCY_COLUMNS, facts, headline, latency_rows, verdict

STYLE = """
:root { color-scheme: dark; background: #150c26; color: #fff4e0; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 66rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin: 0 }
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 1rem }
section, figure, .verdict { margin: 0; padding: 1rem; border-radius: .75rem; background: #251543; overflow-x: auto }
.verdict { margin: 1rem 0; border-left: .4rem solid; font-weight: 600 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th { padding: .15rem .75rem .15rem 0; color: #cbbbe6; font-weight: 400; text-align: left; white-space: nowrap }
.figures td, .figures thead th + th { padding: .4rem 0 .4rem .5rem; text-align: right; white-space: nowrap }
figcaption { display: flex; flex-wrap: wrap; gap: 0 1rem } figcaption b { flex: 1 }
figcaption span::before { content: "● " }
text { fill: #cbbbe6; font-size: 11px } .grid { stroke: #ffeccd24 } .band { fill: #ffffff0d }
.line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.s0, .warning { color: #ffb14d } .s1 { color: #6cc8ff } .s2 { color: #b9a3e3 }
.pass { color: #9be564 } .fail { color: #ff7078 }
"""


def as_html(summary: Summary, tally: Tally) -> str:
    head = "".join(f"<th>{column}</th>" for column in ("ms", *LATENCY_COLUMNS))
    figures = "".join(_row(name, *cells) for name, cells in latency_rows(summary))
    warnings = "".join(f'<p class="verdict warning">{escape(warning)}</p>' for warning in summary.warnings)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hellowin under load</title>
<style>{STYLE}</style>
<h1>Hellowin under load</h1>
<p>{escape(headline(summary))}</p>
<p class="verdict {"pass" if summary.passed else "fail"}">{escape(verdict(summary))}</p>
{warnings}
<main>
<section><table class="figures"><thead><tr>{head}</tr></thead>{figures}</table>
<p>Times count from when an action was due, and are drawn at that second.</p></section>
<section><table>{"".join(_row(*fact) for fact in facts(summary))}</table></section>
{"".join(_charts(tally))}
</main>
</html>
"""


def _row(name: str, *cells: str) -> str:
    return f"<tr><th>{escape(name)}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>"


def _charts(tally: Tally) -> list[str]:
    seconds = [tally.seconds[number] for number in range(math.ceil(tally.played_s))]
    places: list[str] = []
    for second in seconds:
        places.append(second.place or "".join(places[-1:]))

    def percentiles(of: Callable[[Second], Histogram]) -> dict[str, Series]:
        times = [of(second) for second in seconds]
        return {
            "p99": [it.percentile(99) if it else None for it in times],
            "p50": [it.percentile(50) if it else None for it in times],
            "max": [it.max_ms if it else None for it in times],
        }

    def kb_per_phone(number: int) -> float:
        return fmean([it.bytes_by_second[number] for it in tally.watches if it.since < number + 1] or [0]) / 1000

    charts: dict[str, dict[str, Series]] = {
        "Replies, ms": percentiles(lambda second: second.replies),
        "Seeing others, ms": percentiles(lambda second: second.seen),
        "Calls a second": {"made": [it.calls for it in seconds], "refused": [it.refused.total() for it in seconds]},
        "Players": {"connected": [sum(it.players.values()) if it.players else None for it in seconds]},
        "Traffic per phone, KB/s": {"without snapshots": [kb_per_phone(number) for number in range(len(seconds))]},
        "The generator": {
            "% of a core": [max(it.cpu.values()) * 100 if it.cpu else None for it in seconds],
            "ms late": [it.lag.max_ms for it in seconds],
        },
    }
    return [chart(title, lines, places) for title, lines in charts.items()]
