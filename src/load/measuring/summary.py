"""A run's figures and its verdict. `--json` prints a `LoadSummary` as it stands, and `--baseline` reads one."""

from typing import Literal

from msgspec import Struct


class Latency(Struct):
    samples: int
    p50_ms: float
    p95_ms: float
    p99_ms: float
    max_ms: float


class MethodFigures(Struct):
    calls: int
    refused: dict[str, int]
    replies: Latency | None


class LoadFigures(Struct):
    """Calls a second over so many seconds."""

    seconds: float = 0
    asked_per_s: float = 0
    reached_per_s: float = 0


class StageFigures(Struct):
    players: int
    load: LoadFigures
    replies: Latency | None


class RecoveryFigures(Struct):
    """From `at_s`, when a storm's bots dialled again or a crowd shrank. `seconds` is None if it never recovered."""

    after: str
    at_s: float
    seconds: float | None


class StormFigures(Struct):
    dropped: int
    returns: Latency | None


class CheckFigures(Struct):
    """`message` is that of the first failure of an assertion."""

    passed: int
    failed: int
    message: str = ""


class PhoneTraffic(Struct):
    """What one phone receives, snapshots apart."""

    bytes_per_s: int
    worst_10s_bytes_per_s: int
    snapshots: float
    largest_snapshot_bytes: int


class GeneratorLoad(Struct):
    """The busiest process's share of a core, and how late turns were taken."""

    cpu: float
    late_p99_ms: float
    bottleneck: bool


class ServerLoad(Struct):
    """`cpu` is in cores. Over a whole run it is the mean, and the other two are the highest."""

    cpu: float
    memory_mb: int
    loop_lag_ms: float


class SecondFigures(Struct):
    scene: str
    players: int | None
    asked: float
    calls: int
    refused: int
    replies: Latency | None
    seen: Latency | None
    bytes_per_phone: int
    generator_cpu: float | None
    generator_late_ms: float
    server: ServerLoad | None


class Comparison(Struct):
    figure: str
    baseline: float
    now: float
    regressed: bool


class CapacityTrial(Struct):
    players: int
    p99_ms: float | None
    failures: list[str]


class CapacityFigures(Struct):
    """`players` is the largest crowd that passed. `gave_out` is None if the search ended for another `reason`."""

    players: int
    gave_out: Literal["server", "generator"] | None
    reason: str
    trials: list[CapacityTrial]


class LoadSummary(Struct):
    """Fields with defaults may be missing from a baseline that an earlier version wrote."""

    url: str
    players: int
    joined: int
    join_s: float
    seconds: float
    scenes: list[str]
    calls: int
    replies: Latency | None
    seen: Latency | None
    longest_wait_ms: float
    refused: dict[str, int]
    turned_away: dict[str, int]
    drops: dict[str, int]
    traffic: PhoneTraffic
    generator: GeneratorLoad
    interrupted: bool
    urls: list[str] = []
    load: LoadFigures | None = None
    load_by_scene: dict[str, LoadFigures] = {}
    methods: dict[str, MethodFigures] = {}
    timings: dict[str, Latency] = {}
    checks: dict[str, CheckFigures] = {}
    stages: list[StageFigures] = []
    storm: StormFigures | None = None
    recovery: list[RecoveryFigures] = []
    unseen_clicks: int = 0
    server: ServerLoad | None = None
    baseline: list[Comparison] = []
    capacity: CapacityFigures | None = None
    timeline: list[SecondFigures] = []
    warnings: list[str] = []
    criteria: dict[str, str | None] = {}  # each thing that was judged, and how it failed
    failures: list[str] = []
    passed: bool = False

    def judge(self, criteria: dict[str, str | None]) -> None:
        self.criteria |= criteria
        self.failures = [failure for failure in self.criteria.values() if failure]
        self.passed = not self.failures
