"""One challenge at a time: its introduction, its play and its result."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, field

from ...challenge import AHEAD_MS, Challenge, Run
from ...engine import once, owl
from ...engine.characters import character_in_play
from ...engine.mechanic import Fields, Mechanic, Suggestion, call
from ...engine.records import Player, Score
from ...engine.room import Room
from ...wire.base import Counter, Refused
from ...wire.challenges import Acted, ActInChallenge, ChallengeChanged, ChallengeView, SkipChallenge, StartChallenge
from ...wire.views import TopRow
from .bot import Entrant
from .weaving import Weave

INTRO_MS, RESULT_MS = 6000, 6000
EDGE_MS = 400  # a tap made so long before the start or after the end is still in play
GRACE_MS = 1000  # the result waits so long for taps that are on their way
PULSE_MS = 1000  # how often it is stored that the server is still there
AWAY_MS = 3000  # with no pulse for so long it was down or frozen
RETURN_MS = 3000  # is played again after that, while the phones reconnect
CLOSEST_TAPS_MS = 50  # no page sends them closer, and it bounds the work that one player can ask for

_NOT_COUNTED = Acted(counted=False)


class Programme(Struct):
    run: Run | None = None
    started: int = 0
    weave: Weave = field(default_factory=Weave)
    pulse_at: int = 0


class ChallengesMechanic(Mechanic):
    name = "challenges"
    always = True
    behaviour = Entrant
    state: Programme

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._kinds: dict[str, Challenge] = {}
        self._live: dict[str, Any] = {}

    @call("moderator")
    def start(self, _caller: str | None, command: StartChallenge) -> None:
        state, kind = self.state, self._kinds.get(command.kind)
        if kind is None:
            raise Refused("bad request", detail=f"`kind` is one of: {', '.join(self._kinds)}")
        if once.is_repeat(self.room, command.key):
            return
        if state.run or self.room.is_over or self.room.progress.leaving:
            raise Refused("not now")
        kind.check(command)
        once.note(self.room, command.key)
        self._begin(kind, command)

    @call(rate="tap")
    def act(self, player: str | None, command: ActInChallenge) -> Acted:
        self._discount_absence()  # after a freeze, calls come before the first tick
        run, now = self.state.run, self.room.now
        if run is None or run.id != command.challenge or run.until or now > run.ends_at + GRACE_MS:
            raise Refused("not now")
        kind, record = self._kinds[run.kind], character_in_play(self.room, player)[0]
        score = self.room.scores[record.id]
        if command.earlier:
            return self._catch_up(kind, score, command)
        return self._take(kind, score, command) or _NOT_COUNTED

    @call("moderator")
    def skip(self, _caller: str | None, command: SkipChallenge) -> None:
        run = self.state.run
        if run and run.id == command.challenge:
            self._close(run)
        elif run is None and command.challenge is None and self.interject():
            if once.is_repeat(self.room, command.key):
                return
            once.note(self.room, command.key)
            self.state.weave.pass_over(self.room)

    def opened(self) -> None:
        mechanics = self.room.mechanics
        kinds = (mechanics[kind] for kind in mechanics.catalog.mechanics.values() if kind.name in mechanics)
        self._kinds = {kind.name: kind for kind in kinds if isinstance(kind, Challenge)}
        run = self.state.run
        if run and run.kind in self._kinds:
            kind = self._kinds[run.kind]
            kind.run, kind.notes = run, {it.id: it.notes for it in self.room.scores.values() if it.notes_for == run.id}
            self._live = kind.live()
        elif run:
            self._close(run)
        self._discount_absence()

    def begin_round(self) -> None:
        self.state = Programme(started=self.state.started)

    def end_act(self) -> None:
        if self.state.run:
            self._close(self.state.run)

    def skip_act(self) -> None:
        self.state.weave.skip_act(self.room)

    def tick(self) -> None:
        self._discount_absence()
        run, room = self.state.run, self.room
        if run is None:
            self.state.weave.follow(room, self._kinds)
            return
        kind = self._kinds[run.kind]
        if run.until is None and room.now <= run.ends_at + GRACE_MS:
            kind.follow()
        elif run.until is None:
            run.until, room.delta.urgent = room.now + RESULT_MS, True
            kind.finish()
        elif room.now >= run.until:
            self._close(run)
            if run.follows in self._kinds:
                self._begin(self._kinds[run.follows], StartChallenge(run.follows, "chosen"))
            return
        self._live = kind.live()  # during the result too, so that a name which the host removes leaves it

    def interject(self) -> Suggestion | None:
        kind = self.state.weave.due(self.room)
        key = f"woven {self.room.round.number}.{self.state.started}"
        return Suggestion("challenge", StartChallenge(kind, key), owl.talking_until(self.room)) if kind else None

    def counters(self) -> Iterable[Counter]:
        return (ChallengeChanged(self._view()),)

    def snapshot(self) -> Fields:
        return {"challenge": self._view()}

    def profile(self, player: Player) -> Fields:
        run = self.state.run
        notes = self._kinds[run.kind].notes.get(player.id) if run else None
        return {"challenge": {"id": run.id, **self._kinds[run.kind].own(notes)}} if run and notes else {}

    def panel(self) -> Fields:
        return {"challenges": [name for name, kind in self._kinds.items() if kind.is_available]}

    def _catch_up(self, kind: Challenge, score: Score, command: ActInChallenge) -> Acted:
        """The reply is the last tap's, with all that the others told of the player's part."""
        run, acted, own = kind.run, _NOT_COUNTED, dict[str, Any]()
        first = run.began_at + score.noted_ms + 1 if score.id in kind.notes else run.starts_at - EDGE_MS
        last, news = min(self.room.now + AHEAD_MS, run.ends_at + EDGE_MS), []
        for moment in command.earlier or ():
            if first <= moment <= last:
                news.append(moment)
                first = moment + CLOSEST_TAPS_MS
        for at in (*news, command.at):
            if taken := self._take(kind, score, ActInChallenge(command.challenge, command.choice, at)):
                acted, own = taken, own | taken.own
        return Acted(acted.counted, own)

    def _take(self, kind: Challenge, score: Score, command: ActInChallenge) -> Acted | None:
        """None for a tap that was made outside the time of play."""
        if command.at and command.at < kind.run.back_at:
            # It was timed by a clock that has since been put back. An answer stands, and a tap can be made again.
            if not command.choice:
                return None
            command = ActInChallenge(command.challenge, command.choice)
        run, moment = kind.run, kind.moment_of(command)
        if not (run.began_at if kind.open_early else run.starts_at - EDGE_MS) <= moment <= run.ends_at + EDGE_MS:
            return None
        if moment != command.at:
            return kind.act(score.id, score, command)
        if score.id in kind.notes and moment - run.began_at <= score.noted_ms:
            return Acted(counted=False, own=dict(kind.own(score.notes)))  # it is sent again, since a reply was lost
        acted = kind.act(score.id, score, command)
        if score.id in kind.notes:
            score.noted_ms, self.room.delta.scores[score.id] = moment - run.began_at, score
        return acted

    def _discount_absence(self) -> None:
        """Time in which the server was away counts neither against a challenge nor against the double points of one."""
        state, round_, now = self.state, self.room.round, self.room.now
        doubled, away_ms = state.pulse_at < round_.doubled_until, now - state.pulse_at
        if away_ms < PULSE_MS or not (state.run or doubled):
            return
        if away_ms >= AWAY_MS and state.pulse_at:
            if state.run:
                self._postpone(state.run, away_ms)
            if doubled:
                round_.doubled_until += away_ms
        state.pulse_at = now

    def _postpone(self, run: Run, ms: int) -> None:
        if self.state.pulse_at < run.ends_at:
            ms += min(RETURN_MS, self.state.pulse_at - run.began_at)
        run.began_at, run.starts_at, run.ends_at = run.began_at + ms, run.starts_at + ms, run.ends_at + ms
        run.until, run.back_at = run.until and run.until + ms, self.room.now
        kind = self._kinds[run.kind]
        kind.postpone(ms)
        self._live, self.room.delta.urgent = kind.live(), True

    def _begin(self, kind: Challenge, command: StartChallenge) -> None:
        state, room = self.state, self.room
        state.started, state.pulse_at = state.started + 1, room.now
        starts_at = room.now + INTRO_MS
        state.run = kind.run = Run(state.started, kind.name, starts_at, starts_at + kind.play_ms, room.now)
        kind.run.heads = len(self.players)
        state.weave.note_start(kind.name)
        room.round.held, room.delta.urgent, kind.notes = True, True, {}
        kind.begin(command)
        self._live = kind.live()

    def _close(self, run: Run) -> None:
        round_ = self.room.round
        round_.held_ms += min(self.room.now, run.ends_at + GRACE_MS + RESULT_MS) - run.began_at
        self.state.run, round_.held, self.room.delta.urgent = None, False, True

    def _view(self) -> ChallengeView | None:
        run, players = self.state.run, self.room.players
        if run is None:
            return None
        named = [TopRow(player, players[player].name, figure) for player, figure in run.named if player in players]
        text, options = self._kinds[run.kind].wording()
        return ChallengeView(
            run.id, run.kind, run.starts_at, run.ends_at, self._live, run.until, named, text, options, run.boon
        )
