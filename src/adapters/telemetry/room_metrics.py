"""The ticker's metrics."""

from collections import Counter
from time import monotonic

from ...application.monitor import Monitor
from ...application.rooms.ports import MANY_ROOMS
from ...application.rooms.traits import FIRST_ROOM, RoomTraits
from ...domain.engine.delta import Delta
from ...domain.engine.room import Room
from ...domain.mechanics.flyers.wire import FlyerEscaped, FlyerShot
from ...domain.mechanics.ritual.mechanic import RitualMechanic
from ...domain.mechanics.ritual.spots import SPOTS
from ...domain.wire.base import Transition
from .instruments import TRANSITION_KINDS, Instruments, Timings

FATES: dict[type, str] = {FlyerShot: "shot", FlyerEscaped: "escaped"}
MOST_UNCOUNTED_TAPS = 500  # counting a whole second's would hold every room up


class _LedRoom:
    """What waits in a room that this ticker leads."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.queue_depth = 0
        self._due_since_s: dict[str, float] = {}

    def offered(self, move: Transition) -> None:
        self._due_since_s.setdefault(move.key, monotonic())

    def longest_wait_s(self) -> float:
        now_s = monotonic()
        self._due_since_s = {move.key: self._due_since_s.get(move.key, now_s) for move in self.room.due}
        return now_s - min(self._due_since_s.values(), default=now_s)


class RoomMetrics(Monitor):
    """The totals cover every room. The gauges of the story and the leader have no label, so they show the first.

    They are read from the loaded room, so they come back from the store, and are zero in a ticker that does not lead.
    """

    def __init__(self, make: Instruments) -> None:
        self.led: dict[str, _LedRoom] = {}
        self._taps: list[str] = []
        self._clicks = make.counters("clicks", "Accepted clicks.", "element", SPOTS)
        self._pushed = make.counters("transition_jobs_pushed", "Jobs offered to workers.", "kind", TRANSITION_KINDS)
        self._transitions = make.counters("transitions", "Transitions that took effect.", "kind", TRANSITION_KINDS)
        self._flyers = make.counters("flyers", "Flyers and zombies that are gone.", "fate", FATES.values())
        self._faults = make.counter("faults", "Errors in a rule or the policy.")
        self._commit = Timings(make.seconds("commit", "Storing one commit."))
        self._beats = make.counter("leader_beats", "Rises by one a second while a leader's loop turns.")
        self._leader = make.gauge("leader", "1 in the ticker that leads.", merge="livesum")
        self._depth = make.gauge("queue_depth", "Batches that no commit has passed, in the room with most.")
        self._wait = make.gauge("transition_wait_seconds", "The age of the oldest due transition in any room.")
        self._round = make.gauge("round", "The round.")
        self._scene = make.gauge("scene", "The scene.")
        self._step = make.gauge("finale_step", "The finale's step, or 0 before the finale.")
        self._stages = make.gauge("stage", "Each element's stage.", "element")
        self._players = make.gauge("players", "Characters in the room.", "kind")
        self._identities = make.gauge("identities", "Stored players, here or not.")
        self._awake = make.gauge("awake_rooms", "Rooms with a code that are being led.", merge="livesum")
        self._their_players = make.gauge("awake_room_players", "People in those rooms.", merge="livesum")
        self.flush()

    def for_room(self, room: RoomTraits) -> Monitor:
        return _RoomMonitor(self, room.id)

    def count_commit(self, delta: Delta, took_s: float) -> None:
        """Taps are written at once, to outlive a killed process. Among many rooms that is costly, so they wait."""
        self._commit.note(took_s)
        self._taps += delta.taps
        for move in delta.transitions:
            self._transitions[move.kind].inc()
        for event in delta.events:
            if type(event) in FATES:
                self._flyers[FATES[type(event)]].inc()
        if delta.errors:
            self._faults.inc(len(delta.errors))
        if len(self.led) < MANY_ROOMS or len(self._taps) > MOST_UNCOUNTED_TAPS:
            self._count_taps()

    def count_beat(self, room: str) -> None:
        self._beats.inc(room == FIRST_ROOM)

    def count_job(self, move: Transition) -> None:
        self._pushed[move.kind].inc()

    def flush(self) -> None:
        self._count_taps()
        self._commit.flush()
        others = {name: it.room for name, it in self.led.items()}
        self._show(others.pop(FIRST_ROOM, None))
        self._awake.set(len(others))
        self._their_players.set(sum(room.people for room in others.values()))
        self._depth.set(max((it.queue_depth for it in self.led.values()), default=0))
        self._wait.set(max((it.longest_wait_s() for it in self.led.values()), default=0))

    def _count_taps(self) -> None:
        for target, taps in Counter(self._taps).items():
            if target in SPOTS:
                self._clicks[target].inc(taps)
        self._taps.clear()

    def _show(self, room: Room | None) -> None:
        self._leader.set(room is not None)
        self._round.set(room.round.number if room else 0)
        self._scene.set(room.progress.scene if room else 0)
        self._step.set((room and room.progress.step) or 0)
        self._players.labels("person").set(room.people if room else 0)
        self._players.labels("bot").set(len(room.present) - room.people if room else 0)
        self._identities.set(len(room.players) if room else 0)
        ritual = room.mechanics.get(RitualMechanic) if room else None
        for name in SPOTS:
            self._stages.labels(name).set(ritual.state.elements[name].stage if ritual else 0)


class _RoomMonitor(Monitor):
    def __init__(self, metrics: RoomMetrics, room: str) -> None:
        self._metrics = metrics
        self._id = room

    def leading(self, room: Room | None) -> None:
        self._metrics.led.pop(self._id, None)
        if room:
            self._metrics.led[self._id] = _LedRoom(room)

    def committed(self, room: Room, delta: Delta, took_s: float) -> None:
        self._metrics.count_commit(delta, took_s)

    def queue_measured(self, depth: int) -> None:
        self._metrics.count_beat(self._id)
        self._metrics.led[self._id].queue_depth = depth

    def job_offered(self, move: Transition) -> None:
        self._metrics.count_job(move)
        self._metrics.led[self._id].offered(move)
