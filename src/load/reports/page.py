"""A run as one HTML page that needs nothing else."""

from collections.abc import Callable
from html import escape

from ..measuring.summary import Latency, LoadSummary, SecondFigures
from .chart import Series, chart
from .text import Rows, facts, headline, tables, verdict

STYLE = """
:root { color-scheme: dark; background: #150c26; color: #fff4e0; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 66rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin: 0 }
.panels { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 1rem }
.panels { margin: 1rem 0 }
section, figure, .verdict { margin: 0; padding: 1rem; border-radius: .75rem; background: #251543; overflow-x: auto }
.verdict { margin: 1rem 0; border-left: .4rem solid; font-weight: 600 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th { padding: .15rem .75rem .15rem 0; color: #cbbbe6; font-weight: 400; text-align: left; white-space: nowrap }
.figures td, .figures thead th + th { padding: .4rem 0 .4rem .5rem; text-align: right; overflow-wrap: normal }
.figures th { white-space: normal; overflow-wrap: normal } .figures thead th { font-weight: 600 }
figcaption { display: flex; flex-wrap: wrap; gap: 0 1rem } figcaption b { flex: 1; white-space: nowrap }
figcaption span::before { content: "● " }
text { fill: #cbbbe6; font-size: 11px } .grid { stroke: #ffeccd24 } .band { fill: #ffffff0d }
.line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.s0, .warning { color: #ffb14d } .s1 { color: #6cc8ff } .s2 { color: #b9a3e3 }
.s3 { color: #9be564 } .line.s3 { stroke-dasharray: 4 4 }
.pass { color: #9be564 } .fail { color: #ff7078 }
"""


def as_html(summary: LoadSummary, baseline: LoadSummary | None = None) -> str:
    warnings = "".join(f'<p class="verdict warning">{escape(warning)}</p>' for warning in summary.warnings)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hellowin under load</title>
<style>{STYLE}</style>
<h1>Hellowin under load</h1>
<p>{escape(headline(summary))}</p>
{f"<p>Baseline: {escape(headline(baseline))}</p>" if baseline else ""}
<p class="verdict {"pass" if summary.passed else "fail"}">{escape(verdict(summary))}</p>
{warnings}
<div class="panels">
<section><table>{"".join(_row(*fact) for fact in facts(summary))}</table></section>
{"".join(map(_table, tables(summary)))}
</div>
<p>Times count from when an action was due, and are drawn at that second.</p>
<div class="panels">{"".join(_charts(summary.timeline, baseline.timeline if baseline else []))}</div>
</html>
"""


def _table(rows: Rows) -> str:
    head = "".join(f"<th>{column}</th>" for column in rows[0])
    body = "".join(_row(*row) for row in rows[1:])
    return f'<section><table class="figures"><thead><tr>{head}</tr></thead>{body}</table></section>'


def _row(name: str, *cells: str) -> str:
    return f"<tr><th>{escape(name)}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>"


def _charts(seconds: list[SecondFigures], baseline: list[SecondFigures]) -> list[str]:
    def percentiles(of: Callable[[SecondFigures], Latency | None]) -> dict[str, Series]:
        times, earlier = list(map(of, seconds)), list(map(of, baseline[: len(seconds)]))
        lines: dict[str, Series] = {
            "p99": [it.p99_ms if it else None for it in times],
            "p50": [it.p50_ms if it else None for it in times],
            "max": [it.max_ms if it else None for it in times],
        }
        return lines | ({"baseline p99": [it.p99_ms if it else None for it in earlier]} if earlier else {})

    charts = {
        "Replies, ms": percentiles(lambda second: second.replies),
        "Seeing others, ms": percentiles(lambda second: second.seen),
    }
    if any(server := [it.server for it in seconds]):
        charts["The server"] = {
            "% of a core": [it.cpu * 100 if it else None for it in server],
            "ms of loop lag": [it.loop_lag_ms if it else None for it in server],
        }
        charts["The server's memory, MB"] = {"resident": [it.memory_mb if it else None for it in server]}
    charts["Calls a second"] = {
        "made": [it.calls for it in seconds],
        "refused": [it.refused for it in seconds],
        "asked for": [it.asked for it in seconds],
    }
    charts["Players"] = {"connected": [it.players for it in seconds]}
    charts["Traffic per phone, KB/s"] = {"without snapshots": [it.bytes_per_phone / 1000 for it in seconds]}
    charts["The generator"] = {
        "% of a core": [None if it.generator_cpu is None else it.generator_cpu * 100 for it in seconds],
        "ms late": [it.generator_late_ms for it in seconds],
    }
    return [chart(title, lines, [it.scene for it in seconds]) for title, lines in charts.items()]
