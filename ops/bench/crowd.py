"""Crowds of real sockets, from `hellowin load`: latency against size, traffic in each scene, and spread."""

import re
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import click

from ops.bench.support.plot import line_chart
from ops.bench.support.rig import cpu_s, header, report_of, rig, row, start_load
from tests.support.caller import Caller
from tests.support.processes import PATCH_FIRST, SECRET, Server

CLICKS = ("--only-clicks", "--warm-up", "4")  # in which the room shows everyone who has just joined
PARTS = {"bar": (0, None), "day": (1, None), "dice": (4, 1), "cursed world": (4, 5), "boss": (4, 6), "dawn": (4, 7)}


@click.group(help=__doc__)
def main() -> None:
    pass


def clicking(players: int, rate: float, *, redis: bool) -> tuple[Any, int]:
    with rig() as bench:
        server = bench.serve(redis=redis, pumpkin_base=100, **PATCH_FIRST)  # so that the goal outlasts the run
        return report_of(start_load(server, players, 6, "--rate", str(rate), *CLICKS)), bench.memory_mb()


@main.command()
@click.option("--plot", type=click.Path(path_type=Path), help="Draw the result into this SVG file.")
@click.argument("crowds", type=int, nargs=-1)
def latency(plot: Path | None, crowds: tuple[int, ...]) -> None:
    """Two clicks a second from everyone."""
    header("Back end", "Players", "p50 to another phone", "p99", "p99 to the reply", "KB/s a phone", "MB", "Generator")
    lines: dict[str, list[tuple[float, float]]] = {"Embedded": [], "Redis": []}
    for name, points in lines.items():
        for players in crowds or (50, 200, 1000, 2000, 4000):
            report, memory_mb = clicking(players, 2, redis=name == "Redis")
            points.append((players, report["seen"]["p99_ms"]))
            traffic, generator = report["traffic"]["bytes_per_s"] / 1000, report["generator"]["cpu"]
            row(name, players, *_latencies(report), f"{traffic:.1f}", memory_mb, f"{generator:.0%}")
    if plot:
        plot.write_text(line_chart(lines, "Players, each clicking twice a second", "p99 to another phone, ms", 300))


@main.command()
def rates() -> None:
    """Other rates than two a second."""
    header("Players", "Clicks a second each", "p50 to another phone", "p99", "p99 to the reply", "Refused")
    for players, rate in ((6000, 0.5), (3000, 5), (1500, 15)):
        report, _ = clicking(players, rate, redis=False)
        row(players, rate, *_latencies(report), report["refused"] or "none")


@main.command()
@click.argument("crowds", type=int, nargs=-1)
def scenes(crowds: tuple[int, ...]) -> None:
    """Bots play each scene with goals that they cannot finish; a wave of flyers is launched as they begin."""
    header("Players", "Scene", "Worst 10 s, KB/s", "Snapshot, KB", "p99 to the reply", "Server's core")
    for players in crowds or (10, 2000, 5000):
        for name, (scene, step) in PARTS.items():
            with rig() as bench:
                server = bench.serve(bar_base=10**6, pumpkin_base=10**5, dice_base=10**5, boss_hp_base=10**6)
                host = Caller(server.ws_url).connect(moderatorSecret=SECRET)
                host.ok("jump", round=1, scene=scene, step=step)
                load = start_load(server, players, 11, "--whole-evening")
                while host.state()["limits"]["players"] < players * 0.6 and load.poll() is None:
                    time.sleep(0.3)
                host.ok("flyers.burst")
                time.sleep(6)
                snapshot_kb = len(server.get("/api/state").content) / 1000
                report = report_of(load)
            traffic_kb, reply_ms = report["traffic"]["worst_10s_bytes_per_s"] / 1000, report["replies"]["p99_ms"]
            busy = report["server"]["cpu"]
            row(players, name, f"{traffic_kb:.1f}", f"{snapshot_kb:.0f}", f"{reply_ms:.0f} ms", f"{busy:.0%}")


@main.command()
def span() -> None:
    """One room on three web processes, with unequal shares of its sockets."""
    shares = (0, 1000, 2000)
    header("Process", "Sockets", "Share of a core")
    with rig() as bench:
        shared = {"redis_url": bench.redis(), **PATCH_FIRST}
        for role in ("ticker", "worker", *["web"] * len(shares)):
            bench.start(Server(bench.folder, role=role, **shared))
        webs = [it for it in bench.processes if isinstance(it, Server) and it.role == "web"]
        watcher = Caller(webs[0].ws_url).connect()
        loads = [start_load(web, count, 12, "--only-clicks") for web, count in zip(webs, shares, strict=True) if count]
        while watcher.state()["crowd"] < sum(shares):
            time.sleep(0.3)
        time.sleep(2)
        before = [cpu_s(process) for process in bench.processes]
        time.sleep(6)
        names, sockets = ("Redis", "ticker", "worker", "web", "web", "web"), ("", "", "", *shares)
        for name, count, process, before_s in zip(names, sockets, bench.processes, before, strict=True):
            row(name, count, f"{(cpu_s(process) - before_s) / 6:.1%}")
        reports = [report_of(load) for load in loads]
        acknowledged = sum(it["replies"]["samples"] - sum(it["refused"].values()) for it in reports)
        print(f"\nAcknowledged: {acknowledged}. The room's total: {watcher.state()['total']}.")


class _Collector(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        self.send_response_only(200)
        self.send_header("content-length", "0")
        self.end_headers()


@main.command()
def beside() -> None:
    """What 3,000 clicking players pay for tracing, and for 1,000 gardeners beside them."""
    header("Beside the crowd", "p99 to another phone", "Metrics' share of CPU", "Tracing's")
    collector = HTTPServer(("127.0.0.1", 0), _Collector)
    threading.Thread(target=collector.serve_forever, daemon=True).start()
    for name in ("Nothing", "Tracing", "Gardeners"):
        with rig() as bench:
            server = Server(bench.folder, **PATCH_FIRST)
            if name == "Tracing":
                server.env["OTEL_EXPORTER_OTLP_ENDPOINT"] = f"http://127.0.0.1:{collector.server_port}"
            bench.start(server)
            if name == "Gardeners":
                play = [sys.executable, "-m", "ops.bench.gardeners", server.url, "--seconds", "28"]
                gardeners = subprocess.Popen(play)
                time.sleep(10)
            load = start_load(server, 3000, 9, *CLICKS)
            time.sleep(6)
            before, before_s = _telemetry_s(server), bench.cpu_s()
            time.sleep(5)
            after, spent_s = _telemetry_s(server), bench.cpu_s() - before_s
            shares = (f"{(after.get(it, 0) - before.get(it, 0)) / spent_s:.1%}" for it in ("metrics", "tracing"))
            row(name, f"{report_of(load)['seen']['p99_ms']:.0f} ms", *shares)
            if name == "Gardeners" and gardeners.wait():
                raise click.ClickException("the gardeners failed")


def _telemetry_s(server: Server) -> dict[str, float]:
    text = server.get("/metrics", SECRET).text
    return {part: float(value) for part, value in re.findall(r'telemetry_seconds_total\{part="(\w+)"\} (\S+)', text)}


def _latencies(report: Any) -> list[str]:
    seen = report["seen"]
    return [f"{it:.0f} ms" for it in (seen["p50_ms"], seen["p99_ms"], report["replies"]["p99_ms"])]


if __name__ == "__main__":
    main()
