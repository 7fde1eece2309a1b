"""The options of `hellowin load` as a whole: which go together, and the plan that they make."""

from dataclasses import dataclass, field
from pathlib import Path

from ...application.errors import StartupError
from .plan import LoadPlan
from .shape import CrowdShape, DropStorm, LoadStage
from .thresholds import NamedLimit, Thresholds

LEAST_MAX_MS = 1500
SUFFIXES = {"--report": (".html", ".htm"), "--junit": (".xml",)}


@dataclass(frozen=True)
class LoadRequest:
    urls: tuple[str, ...]
    serve: bool
    rooms: int | None
    players: int
    seconds: float
    stages: tuple[LoadStage, ...]
    storm: DropStorm | None
    capacity: bool
    max_players: int
    rate: float
    ramp_s: float
    warm_up_s: int
    seed: int
    processes: int
    only_clicks: bool
    scenario: Path | None
    drive: bool
    whole_evening: bool
    moderator_secret: str | None = field(repr=False)
    metrics_token: str | None = field(repr=False)
    p99_ms: float
    max_ms: float | None
    max_refused: float
    min_load: float
    limits: tuple[NamedLimit, ...]
    baseline: Path | None
    max_regression: float
    report: Path | None
    junit: Path | None
    as_json: bool

    @property
    def room_count(self) -> int:
        return self.rooms or len(self.urls) or 1

    @property
    def drives(self) -> bool:
        """Nobody else could lead a room that the run has made. A scenario is left to say so itself."""
        return self.drive or self.whole_evening or (bool(self.serve or self.rooms) and not self.scenario)

    @property
    def thresholds(self) -> Thresholds:
        max_ms = max(LEAST_MAX_MS, 3 * self.p99_ms) if self.max_ms is None else self.max_ms
        return Thresholds(self.p99_ms, max_ms, self.max_refused, self.min_load, self.limits)

    def shape(self, players: int) -> CrowdShape:
        first, *rest = self.stages or [LoadStage(players, self.ramp_s + self.seconds)]
        return CrowdShape((first._replace(seconds=first.seconds + self.warm_up_s), *rest), self.ramp_s)

    def plan(self) -> LoadPlan:
        return LoadPlan(
            self.urls,
            self.shape(self.players),
            rate=self.rate,
            warm_up_s=self.warm_up_s,
            storm=self.storm,
            seed=self.seed,
            processes=self.processes,
            only_clicks=self.only_clicks,
            scenario=self.scenario,
            whole_evening=self.whole_evening,
            moderator_secret=self.moderator_secret if self.drives else None,
            metrics_token=self.metrics_token,
        )

    def conflict(self) -> str | None:
        """What is wrong with the options together."""
        shape, storm = self.shape(self.players), self.storm
        most = min(shape.peak, self.max_players) if self.capacity else shape.peak
        conflicts = [
            (self.serve and self.urls, "Give either an address or --serve."),
            (self.only_clicks and self.scenario, "Give either --only-clicks or --scenario."),
            (self.only_clicks and self.whole_evening, "Give either --only-clicks or --whole-evening."),
            (self.capacity and self.stages, "Give either --capacity or --stages."),
            (self.capacity and self.baseline, "Give either --capacity or --baseline."),
            (self.rooms and len(self.urls) > 1, "--rooms takes the address of one server."),
            (len(set(self.urls)) < len(self.urls), "An address is given twice."),
            (most < self.room_count, f"{self.room_count} rooms need at least as many players."),
            (
                storm and (storm.back_at_s >= shape.length_s or shape.players_at(storm.at_s) < 1),
                f"--storm must come while bots play, and over a second before play ends at {shape.length_s:g} s.",
            ),
        ]
        return next((conflict for found, conflict in conflicts if found), None)

    def check(self) -> None:
        """Raises `StartupError` for a secret or a file that the run would miss, before anything is started."""
        if (self.rooms or self.drives) and not self.moderator_secret:
            option = "--rooms" if self.rooms else "--drive"
            raise StartupError(
                f"{option} needs the moderator secret: set HELLOWIN_MODERATOR_SECRET or --moderator-secret"
            )
        for option, path in (("--report", self.report), ("--junit", self.junit)):
            if path and not path.parent.is_dir():
                raise StartupError(f"cannot write {path}: there is no folder {path.parent}")
            if path and path.is_file() and path.suffix.lower() not in SUFFIXES[option]:
                raise StartupError(f"{option} would overwrite {path}, which is not an {SUFFIXES[option][0]} file")
