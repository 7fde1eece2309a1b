"""Guests enter a photo of their costume. The room votes in heats and a final, and the winner is crowned."""

from collections import Counter
from itertools import cycle, islice
from typing import Any

from msgspec import Struct

from hellowin.mechanic import (
    WAIT,
    Acted,
    ActInChallenge,
    Challenge,
    ChallengeView,
    Contestant,
    Fields,
    Goal,
    Player,
    Refused,
    Scale,
    Snapshot,
    StartChallenge,
    Suggestion,
    Turn,
    Walker,
    call,
    clean_name,
)

from ..entries.mechanic import Entries
from ..entries.records import Entry
from ..entries.wire import blobs_of
from .heats import heats_before_final, heats_of, places_in
from .wire import EnterPhoto, OpenEntries

MOST_PHOTOS = 240
LONGEST_CAPTION = 40
ALL_HEATS_MS, SHORTEST_HEAT_MS, LONGEST_HEAT_MS = 120_000, 10_000, 16_000
FINAL_MS, CROWNING_MS = 16_000, 14_000
SEEN_MS, LAST_CALL_MS = 7000, 2000  # once everyone has voted: the least that a heat lasts, and the time to think again
GATHERING_MS = 60_000  # in its own act, for guests to take their photos
VOTE_POINTS, PLACE_POINTS = 1, (30, 20, 10)
POSING_BOTS = 9
POSES = ("Batteries not included", "I came as myself", "Made it on the bus", "It is a metaphor", "Do not feed")


class Contest(Struct):
    """An entrant's number is their place in `lineup`, from 1. `heats` are those of this round of the knock-out.

    Each heat is a stage of the run, and `walking` is the place in `heats` of the one that is on.
    """

    lineup: list[str] = []
    heats: list[list[int]] = []
    walking: int = 0
    heat_ms: int = 0
    through: list[int] = []
    last_through: list[int] = []
    votes: dict[int, int] = {}  # in all of the heats so far, which settles a tie
    podium: list[tuple[int, int]] = []  # each number with its votes in the final
    played_in: int = 0  # the room's round


class Ballot(Struct, array_like=True):
    stage: int = 0
    choice: int = 0


class Spectator(Contestant):
    _voted = (0, 0)

    def play(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        others = [it["number"] for it in challenge.live["shown"] if it.get("id") != me.id]
        stage = challenge.id, challenge.stage
        if not others or self._voted == stage or self.random.random() < 0.6:
            return None, self.brain.after(now)
        self._voted = stage
        return ActInChallenge(challenge.id, self.random.choice(others)), self.brain.after(now)


class Parade(Challenge[Ballot]):
    name = "parade"
    uses = (Entries,)
    on_request = among_guests = True
    behaviour = Spectator
    state: Contest

    # Entering

    @call("moderator", anytime=True)
    def open_entries(self, _caller: str | None, command: OpenEntries) -> None:
        self._entries.set_open(self.name, command.on)

    @call("server", anytime=True, aside=True)
    def enter(self, player: str | None, command: EnterPhoto) -> None:
        entries = self._entries
        try:
            entry, gives_way = self._checked(player, command)
        except Refused:
            if command.entry and not entries.find(command.entry):
                self.room.release(*blobs_of(command.entry))
            raise
        if command.entry:
            if gives_way:
                entries.erase(gives_way)
            entries.enter(entry)

    def _checked(self, player: str | None, command: EnterPhoto) -> tuple[Entry, Entry | None]:
        """The new entry, and in a full room the declined one that gives way to it."""
        entries, photos = self._entries, self._entries.of(self.name).values()
        if player is not None:
            if not ((guest := self.guests.everyone.get(player)) and guest.name):
                raise Refused("banned" if guest and guest.banned else "no character")
            if self.name not in entries.state.open:
                raise Refused("entries closed")
        name = "" if player else clean_name(command.name or "")
        caption = command.caption.strip() and clean_name(command.caption, LONGEST_CAPTION, "invalid text")
        entry = Entry(command.entry or "", self.name, player, caption, photo=True, name=name)
        if len(photos) < MOST_PHOTOS or any(it.id == entry.id or (player and it.owner == player) for it in photos):
            return entry, None
        if declined := next((it for it in photos if it.status == "declined"), None):
            return entry, declined
        raise Refused("parade full", detail=f"A room takes at most {MOST_PHOTOS} photos.")

    # As an act

    def begin_act(self) -> None:
        if self.in_play:
            self._entries.set_open(self.name, True)

    def end_act(self) -> None:
        self._entries.set_open(self.name, False)

    def skip_act(self) -> None:
        self.end_act()

    def goal(self, scale: Scale) -> Goal:
        return Goal("Enter the costume parade", 0, 0, "parade")

    def is_done(self, scale: Scale) -> bool:
        """With no host to approve anything, the autopilot passes it over."""
        is_in_vain = self.room.is_on_autopilot and not self._gathering_left_ms() and not self._has_entrants()
        return super().is_done(scale) or is_in_vain

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        start = super().suggest(budget_ms)
        is_early = self.room.is_on_autopilot and self._gathering_left_ms()
        return WAIT if start and (is_early or not self._has_entrants()) else start

    def supply_ms(self) -> int:
        """It is woven in once, when there is someone to walk."""
        return ALL_HEATS_MS if self.state.played_in != self.room.round and self._has_entrants() else 0

    def _gathering_left_ms(self) -> int:
        return max(0, GATHERING_MS // (6 if self.room.is_rehearsal else 1) - self.room.played_ms)

    def _has_entrants(self) -> bool:
        return any(map(self._walks, self._entries.of(self.name).values())) or bool(self._posing_bots())

    def _walks(self, entry: Entry) -> bool:
        return entry.status == "approved" and (entry.photo or self.guests.is_hosts_bot(entry.owner or ""))

    def _posing_bots(self) -> list[str]:
        """In a rehearsal they walk as their characters."""
        bots = filter(self.guests.is_hosts_bot, self.players if self.room.is_rehearsal else ())
        return list(islice(bots, POSING_BOTS))

    # The heats

    def begin(self, command: StartChallenge) -> None:
        if not self._has_entrants():
            raise Refused("no entries", detail="Approve a photo first.")
        entries, random = self._entries, self.room.random
        for bot, caption in zip(self._posing_bots(), cycle(POSES)):
            entries.enter(Entry(f"pose-{bot}", self.name, bot, caption))
        entries.set_open(self.name, False)
        lineup = [it.id for it in entries.approved(self.name) if self._walks(it)]
        random.shuffle(lineup)
        heat_ms = min(max(ALL_HEATS_MS // max(1, heats_before_final(len(lineup))), SHORTEST_HEAT_MS), LONGEST_HEAT_MS)
        self.state = Contest(lineup, heats_of([*range(1, len(lineup) + 1)]), heat_ms=heat_ms, played_in=self.room.round)
        self.run.ends_at = self.run.starts_at + self._stage_ms

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        """A later vote in the same heat replaces the earlier one."""
        if not command.choice:
            raise Refused("bad request", detail="`choice` is the `number` of an entrant")
        entry = self._entrant(command.choice) if command.choice in self._heat else None
        if entry is None:
            return self.acted(player, counted=False)  # it was meant for an earlier heat
        if entry.owner == player.id:
            raise Refused("own entry")
        ballot = self.notes_of(player)
        if ballot.stage != self.run.stage:
            self.award(player.id, VOTE_POINTS)
        ballot.stage, ballot.choice = self.run.stage, command.choice
        return self.acted(player)

    def tick(self) -> None:
        run = self.run
        if self._voted() >= self.everyone or not any(map(self._entrant, self._heat)):
            run.ends_at = min(run.ends_at, max(run.starts_at + SEEN_MS, self.clock + LAST_CALL_MS))

    def next_stage(self) -> int:
        state, ranked = self.state, self._count_heat()
        if len(state.heats) == 1:
            state.podium = ranked[: len(PLACE_POINTS)]
            return 0
        state.last_through = [number for number, _votes in ranked[: places_in(len(state.heats))]]
        state.through += state.last_through
        state.walking += 1
        if state.walking == len(state.heats):
            field = [number for number in state.through if self._entrant(number)]
            state.heats, state.walking, state.through = heats_of(field) or [[]], 0, []
        return self._stage_ms

    def finish(self) -> None:
        podium = [(entry, votes) for number, votes in self.state.podium if (entry := self._entrant(number))]
        if not podium:
            return
        self._entries.honour(podium, keep=len(podium), prize=True)
        self.run.named = [(entry.owner, votes) for entry, votes in podium if entry.owner]
        self.run.until = self.run.until and self.clock + CROWNING_MS
        for (entry, _votes), points in zip(podium, PLACE_POINTS, strict=False):
            self.award(entry.owner, points)

    def _count_heat(self) -> list[tuple[int, int]]:
        """Its entrants with their votes, best first. A tie goes to the votes of earlier heats, and then to luck."""
        state, guests = self.state, self.guests.everyone
        voters = (
            (player, it) for player, it in self.notes.items() if it.stage == self.run.stage and guests[player].name
        )
        counts = self._entries.counts
        votes = Counter(ballot.choice for player, ballot in voters if counts(player))
        heat = [number for number in self.room.random.sample(self._heat, len(self._heat)) if self._entrant(number)]
        for number in heat:
            state.votes[number] = state.votes.get(number, 0) + votes[number]
        heat.sort(key=lambda number: (votes[number], state.votes[number]), reverse=True)
        return [(number, votes[number]) for number in heat]

    # What it shows

    def view(self) -> object:
        state = self.state
        if self.run.until:
            cards = ((self._card(number), place, votes) for place, (number, votes) in enumerate(state.podium, 1))
            return {"shown": [{**card, "place": place, "votes": votes} for card, place, votes in cards if card]}
        is_first_round = self.run.stage == state.walking + 1
        return {
            "round": "final" if len(state.heats) == 1 else "heat" if is_first_round else "semi",
            "heat": state.walking + 1,
            "heats": len(state.heats),
            "entrants": len(state.lineup),
            "shown": [*filter(None, map(self._card, self._heat))],
            "through": [*filter(None, map(self._card, state.last_through))],
            "voted": self._voted(),
        }

    def profile(self, player: Player) -> Fields:
        ballot = self.notes.get(player.id)
        return {"stage": ballot.stage, "choice": ballot.choice} if ballot else {}

    def _card(self, number: int) -> dict[str, Any] | None:
        entry = self._entrant(number)
        return {"number": number, **self._entries.card(entry)} if entry else None

    def _entrant(self, number: int) -> Entry | None:
        """None once it has been withdrawn or taken down."""
        entry = self._entries.of(self.name).get(self.state.lineup[number - 1])
        return entry if entry and entry.status == "approved" else None

    def _voted(self) -> int:
        stage = self.run.stage
        return sum(ballot.stage == stage for ballot in self.notes.values())

    @property
    def _heat(self) -> list[int]:
        return self.state.heats[self.state.walking]

    @property
    def _stage_ms(self) -> int:
        return FINAL_MS if len(self.state.heats) == 1 else self.state.heat_ms

    @property
    def _entries(self) -> Entries:
        return self.use(Entries)
