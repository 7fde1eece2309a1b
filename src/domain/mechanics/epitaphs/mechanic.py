"""The owl gives a prompt. Guests write a line, the host reads some, and the room judges those in pairs."""

from collections import deque
from itertools import chain, zip_longest
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hellowin.mechanic import (
    Acted,
    ActInChallenge,
    Challenge,
    Fields,
    Player,
    Refused,
    Scale,
    StartChallenge,
    clean_name,
)

from ..entries.mechanic import Entries
from ..entries.records import Entry
from .bot import Writer
from .ladder import Ladder, Pair

PROMPTS = 12  # the pages' words have them, as `epitaph.1` and so on
LONGEST_LINE, LONGEST_PROMPT = 60, 80
WRITING_MS, JUDGING_MS, CARVING_MS = 45_000, 30_000, 16_000
READING_MS, SHORT_READING_MS = 60_000, 15_000  # at most, for the host and on autopilot
LAST_CALL_MS = 3000
SAMPLE_MS = 5000  # for which the projector shows one pair
MOST_PAIRS = 15  # for one judge
RATED_AT_ONCE = 10_000
WRITING_POINTS, JUDGING_POINTS, PLACE_POINTS = 2, 1, (30, 20, 10)
MOST_STONES, MOST_GONE = 9, 20


class Prompt(Struct):
    prompt: Annotated[str, Meta(max_length=LONGEST_PROMPT)] = ""


class Contest(Struct):
    """`prompt` is the number of one that ships, or the host's own words. `unused` are the numbers still to come."""

    prompt: int | str = 0
    unused: list[int] = []
    stage: Literal["writing", "reading", "judging"] = "writing"
    best: list[tuple[str, int]] = []  # each entry with the pairs that it won


class Judge(Struct, array_like=True):
    """Lines go by their numbers. Each verdict has the winner first."""

    has_written: bool = False
    pair: Pair | None = None
    verdicts: list[Pair] = []
    is_done: bool = False


class Epitaphs(Challenge[Judge]):
    """The ratings are not stored. After a restart they are worked out again from the judges' notes."""

    name = "epitaphs"
    uses = (Entries,)
    play_ms = WRITING_MS
    on_request = among_guests = True
    behaviour = Writer
    state: Contest
    options: Prompt

    def opened(self) -> None:
        self._ladder: Ladder | None = None
        self._unrated: deque[Pair] = deque()
        self._lines: dict[int, Entry] = {}  # the approved ones, by number
        self._revision = -1
        self._gone: deque[int] = deque(maxlen=MOST_GONE)
        self._sample: tuple[int, list[int]] = (-1, [])

    def supply_ms(self) -> int | None:
        return 0 if self._is_unattended() else None

    def is_done(self, scale: Scale) -> bool:
        return super().is_done(scale) or self._is_unattended()

    def _is_unattended(self) -> bool:
        """The autopilot asks for no lines that nobody would read. A host who has decided on an entry would."""
        room, host = self.room, self._entries.state
        return room.is_on_autopilot and not (host.trusted or room.is_rehearsal or host.decided_in == room.round)

    def begin(self, command: StartChallenge) -> None:
        typed = (command.text or self.options.prompt).strip()
        own = typed and clean_name(typed, LONGEST_PROMPT, "invalid text")
        unused = self.state.unused or self.room.random.sample(range(1, PROMPTS + 1), PROMPTS)
        self.state = Contest(own, unused) if own else Contest(unused[0], unused[1:])
        self.opened()

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        if command.text is not None:
            return self._write(player, command.text)
        if self.state.stage != "judging":
            raise Refused("not now")
        return self._judge(player, command.choice)

    def tick(self) -> None:
        entries, run, now = self._entries, self.run, self.clock
        entries.read_some()
        match self.state.stage:
            case "writing" if len(self.notes) >= self.everyone:
                run.ends_at = min(run.ends_at, now + LAST_CALL_MS)
            case "reading" if not entries.is_waiting(self.name):
                run.ends_at = min(run.ends_at, now + LAST_CALL_MS // 2)
            case "judging":
                self._rate(RATED_AT_ONCE)
                self._narrow()
                if sum(judge.is_done for judge in self.notes.values()) >= self.everyone:
                    run.ends_at = min(run.ends_at, now)

    def next_stage(self) -> int:
        state, entries = self.state, self._entries
        if state.stage == "writing" and entries.is_waiting(self.name):
            state.stage = "reading"
            return SHORT_READING_MS if self.room.is_on_autopilot or entries.state.trusted else READING_MS
        if state.stage != "judging" and len(self._approved()) > 1:
            state.stage = "judging"
            return JUDGING_MS
        return 0

    def finish(self) -> None:
        ladder, lines = self._rate(None), self._approved()
        ranked = ladder.best_first(self.room.random.sample(list(lines), len(lines)))
        best = [(lines[number], ladder.ratings[number].wins) for number in ranked[: len(PLACE_POINTS)]]
        if not best:
            return
        self.state.best = [(entry.id, wins) for entry, wins in best]
        self._entries.honour(best, keep=MOST_STONES, about={"prompt": self.state.prompt})
        self.run.named = [(entry.owner, wins) for entry, wins in best if entry.owner]
        self.run.until = self.run.until and self.clock + CARVING_MS
        for (entry, _wins), points in zip(best, PLACE_POINTS, strict=False):
            self.award(entry.owner, points)

    def _write(self, player: Player, typed: str) -> Acted:
        """Another line replaces the first, and waits to be approved in its turn."""
        if self.state.stage != "writing":
            raise Refused("not now")
        text, entries, earlier = clean_name(typed, LONGEST_LINE, "invalid text"), self._entries, self._line_of(player)
        if earlier and earlier.text == text:
            return self.acted(player, counted=False)
        if entries.counts(player.id):
            entries.enter(Entry(self.room.random.randbytes(8).hex(), self.name, player.id, text, run=self.run.id))
        if not (notes := self.notes_of(player)).has_written:
            notes.has_written = True
            self.award(player.id, WRITING_POINTS)
        return self.acted(player)

    def _judge(self, player: Player, choice: int | None) -> Acted:
        """The reply has the next pair. With no `choice`, or one that is not in the judge's pair, it has this one."""
        ladder, judge = self._rate(0), self.notes_of(player)
        pair = judge.pair if judge.pair and all(map(self._line, judge.pair)) else None
        if counted := bool(pair and choice in pair):
            assert pair
            judge.verdicts.append(pair if choice == pair[0] else (pair[1], pair[0]))
            if self._entries.counts(player.id):
                self._unrated.append(judge.verdicts[-1])
            if len(judge.verdicts) == 1:
                self.award(player.id, JUDGING_POINTS)
        if counted or not pair:
            if not ladder.pool:
                self._narrow()
            own = self._line_of(player)
            barred = {own.number} if own else set()
            has_more = len(judge.verdicts) < MOST_PAIRS
            judge.pair = ladder.deal(barred, judge.verdicts, self.room.random) if has_more else None
            judge.is_done = judge.pair is None
        return self.acted(player, counted=counted)

    def _rate(self, most: int | None) -> Ladder:
        """Take so many more verdicts into the ratings, or all."""
        if self._ladder is None:
            verdicts = (judge.verdicts for player, judge in self.notes.items() if self._entries.counts(player))
            self._ladder, self._unrated = Ladder(), deque(filter(None, chain.from_iterable(zip_longest(*verdicts))))
        for _ in range(len(self._unrated) if most is None else min(most, len(self._unrated))):
            self._ladder.rate(*self._unrated.popleft())
        return self._ladder

    def _narrow(self) -> None:
        ladder, played_ms = self._rate(0), self.clock - self.run.starts_at
        ladder.narrow(list(self._approved()), played_ms / JUDGING_MS, self.room.random)
        if self._sample[0] != played_ms // SAMPLE_MS:
            self._sample = played_ms // SAMPLE_MS, ladder.pool[:2]

    def _approved(self) -> dict[int, Entry]:
        entries = self._entries
        if self._revision != entries.revision:
            lines = {it.number: it for it in entries.approved(self.name) if it.run == self.run.id}
            self._gone += self._lines.keys() - lines.keys()
            self._lines, self._revision = lines, entries.revision
        return self._lines

    def _line(self, number: int) -> Entry | None:
        """As it is this instant, without going over all of them."""
        entry = self._lines.get(number) or self._approved().get(number)
        entry = entry and self._entries.of(self.name).get(entry.id)
        return entry if entry and entry.status == "approved" else None

    def _line_of(self, player: Player) -> Entry | None:
        return next((it for it in self._entries.own(player) if it.run == self.run.id), None)

    # What it shows. A line has no name beside it until it has won

    def view(self) -> object:
        state, entries = self.state, self._entries
        if self.run.until:
            best = ((entries.find(entry), place, wins) for place, (entry, wins) in enumerate(state.best, 1))
            standing = (it for it in best if it[0] and it[0].status == "approved")
            shown = [{**entries.card(entry), "place": place, "votes": wins} for entry, place, wins in standing if entry]
            return {"prompt": state.prompt, "stage": "carved", "shown": shown}
        live = {"prompt": state.prompt, "stage": state.stage, "approved": len(self._approved())}
        if state.stage != "judging":
            return live | {"written": len(self.notes), "shown": []}
        sample = filter(None, map(self._line, self._sample[1]))
        return live | {
            "shown": [{"entry": it.id, "text": it.text} for it in sample],
            "verdicts": sum(len(judge.verdicts) for judge in self.notes.values()),
            "gone": [number for number in self._gone if not self._line(number)],
        }

    def profile(self, player: Player) -> Fields:
        if (judge := self.notes.get(player.id)) is None:
            return {}
        if self.state.stage != "judging":
            return {"line": own.text} if (own := self._line_of(player)) else {}
        lines = [*filter(None, map(self._line, judge.pair or ()))]
        pair = [{"number": it.number, "text": it.text} for it in lines] if len(lines) == 2 else []
        return {"pair": pair, "judged": len(judge.verdicts), "done": judge.is_done}

    @property
    def _entries(self) -> Entries:
        return self.use(Entries)
