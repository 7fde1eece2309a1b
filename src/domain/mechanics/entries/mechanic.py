"""One queue for every contest. Nothing in it is shown to another guest unless its status is `approved`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest, nsmallest
from itertools import chain, islice
from typing import Any

from msgspec.structs import replace

from hellowin.mechanic import Fields, Mechanic, Player, Refused, call, is_rude

from ..prizes.mechanic import PrizesMechanic
from .records import Contests, Entry, Honour, Own
from .wire import (
    ApproveEntry,
    EntryList,
    EraseEntry,
    GetEntries,
    ListedEntry,
    ListEntries,
    TrustText,
    WithdrawEntry,
    blobs_of,
)

READ_AT_ONCE, READ_EVERY_MS = 20, 200  # the name filter takes up to a millisecond over a line
MOST_QUEUED, MOST_LISTED = 6, 50  # that the panel is sent


class Entries(Mechanic):
    """`revision` rises with each change to any entry."""

    name = "entries"
    uses = (PrizesMechanic,)
    state: Contests

    def opened(self) -> None:
        self.revision = self._allowance = self._allowed_at = 0
        self._run = self.room.challenge
        self._kinds: dict[str, dict[str, Entry]] = defaultdict(dict)
        owners = (player for player in self.guests.everyone.values() if self.name in player.records)
        for entry in chain(self.state.by_host, chain.from_iterable(map(self.own, owners))):
            self._kinds[entry.kind][entry.id] = entry
        self._unread = self._waiting_lines()

    def begin_round(self) -> None:
        self._set_honours([it for it in self.state.honours if not it.in_rehearsal])

    def removed(self, player: Player) -> None:
        for entry in self.own(player):
            self.erase(entry)

    # Calls

    @call("moderator", anytime=True)
    def approve(self, _caller: str | None, command: ApproveEntry) -> None:
        if (entry := self.find(command.entry)) is None:
            raise Refused("no entry", detail="That entry has been withdrawn or replaced.")
        self._unread.pop(entry.id, None)
        self.state.decided_in = self.room.round
        self._put(replace(entry, status="waiting" if command.on is None else "approved" if command.on else "declined"))
        self.read_some()  # a paused challenge has no ticks

    @call("moderator", anytime=True)
    def erase_for_host(self, _caller: str | None, command: EraseEntry) -> None:
        if entry := self.find(command.entry):
            self.erase(entry)

    @call(anytime=True)
    def withdraw(self, player: str | None, command: WithdrawEntry) -> None:
        if (entry := self.find(command.entry)) is None:
            return  # so that a call whose reply was lost can be made again
        if player is None or entry.owner != player:
            raise Refused("forbidden")
        if entry.status == "approved" and entry.run is None:
            self.room.show_now()
        if entry.photo:
            self._give_up(entry)
        else:
            self.erase(entry)

    @call("moderator", anytime=True)
    def trust(self, _caller: str | None, command: TrustText) -> None:
        self.state.trusted = command.on
        self._unread = self._waiting_lines()

    @call("moderator", anytime=True, aside=True)
    def search(self, _caller: str | None, command: ListEntries) -> EntryList:
        text, winners = command.text.casefold(), {it.entry for it in self.state.honours}
        found = (it for it in self._all() if not text or text in f"{self._name_of(it)} {it.text}".casefold())
        best = nlargest(MOST_LISTED, found, key=lambda it: (it.id in winners, it.status == "approved", it.number))
        return EntryList([*map(self._listed, best)])

    @call("server", anytime=True, aside=True)
    def get_entries(self, _caller: str | None, _command: GetEntries) -> EntryList:
        lasting = sorted((it for it in self._all() if it.run is None), key=lambda it: it.number)
        return EntryList([*map(self._listed, lasting)])

    # For the contests

    def of(self, kind: str) -> Mapping[str, Entry]:
        return self._index.get(kind, {})

    def approved(self, kind: str) -> list[Entry]:
        """In the order of their arrival."""
        return sorted((it for it in self.of(kind).values() if it.status == "approved"), key=lambda it: it.number)

    def find(self, entry: str) -> Entry | None:
        return next((entries[entry] for entries in self._index.values() if entry in entries), None)

    def own(self, player: Player) -> list[Entry]:
        if self.name not in player.records:
            return []
        return [it for it in self.recall(player, Own).entries if it.run in (None, self.room.challenge)]

    def counts(self, player: str) -> bool:
        """Whether their entries and votes do. The host's bots must not decide a real contest."""
        return self.room.is_rehearsal or not self.guests.is_hosts_bot(player)

    def set_open(self, kind: str, on: bool) -> None:
        self.state.open = sorted({*self.state.open} - {kind} | ({kind} if on else set()))
        self.note_change()

    def enter(self, entry: Entry) -> None:
        """It replaces its owner's earlier one in this contest. What the host or the host's bots enter is approved."""
        if self.find(entry.id):
            return
        for earlier in self.own(self.guests.everyone[entry.owner]) if entry.owner else ():
            if (earlier.kind, earlier.run) == (entry.kind, entry.run):
                self._give_up(earlier)
        self.state.entered += 1
        if entry.owner is None or self.guests.is_hosts_bot(entry.owner):
            entry = replace(entry, status="approved", flagged=False)
        elif entry.photo:
            entry = replace(entry, flagged=is_rude(entry.text))
        else:
            self._unread[entry.id] = None
        self._put(replace(entry, number=self.state.entered))
        self.read_some()

    def read_some(self) -> None:
        """Call it on each tick while lines come in. The filter reads a few, and they join the queue or are approved."""
        if self.room.now - self._allowed_at >= READ_EVERY_MS:
            self._allowance, self._allowed_at = READ_AT_ONCE, self.room.now
        for unread in list(islice(self._unread, self._allowance)):
            self._allowance -= 1
            del self._unread[unread]
            if entry := self.find(unread):
                flagged = is_rude(entry.text)
                is_approved = self.state.trusted and not flagged
                self._put(replace(entry, flagged=flagged, status="approved" if is_approved else "waiting"))

    def is_waiting(self, kind: str) -> bool:
        """Whether any entry has yet to be decided. A host who trusts the room is not waited for."""
        if self.state.trusted:
            return bool(self._unread)
        return any(it.status == "waiting" for it in self.of(kind).values())

    def erase(self, entry: Entry) -> None:
        del self._index[entry.kind][entry.id]
        self._unread.pop(entry.id, None)
        self._store(entry, None)

    def honour(
        self, best: Sequence[tuple[Entry, int]], *, keep: int, prize: bool = False, about: Mapping[str, str | int] = {}
    ) -> None:
        """Show these, the winner first and each with its votes, for as long as the scores stand.

        Only the latest `keep` of their contest stay. With `prize` the winner gets a code.
        """
        room, kind = self.room, best[0][0].kind
        new = [
            Honour(entry.id, kind, place, votes, room.round, room.is_rehearsal, prize and place == 1, dict(about))
            for place, (entry, votes) in enumerate(best, 1)
        ]
        for entry, _votes in best:
            self._put(replace(entry, run=None))
        alike = [it for it in self.state.honours if (it.kind, it.in_rehearsal) == (kind, room.is_rehearsal)]
        self._set_honours([*(it for it in self.state.honours if it not in alike), *[*alike, *new][-keep:]])

    def card(self, entry: Entry) -> dict[str, Any]:
        """An approved entry for the screens. It has its owner's look, to draw them by if there is no photo."""
        who = self.guests.portrait(entry.owner) or {"id": "", "name": entry.name}
        if entry.photo:
            who.pop("look", None)
        return {"entry": entry.id, "text": entry.text, "photo": entry.photo, **who}

    # What it shows

    def view(self) -> object:
        honours = [
            {"kind": honour.kind, "place": honour.place, "votes": honour.votes, **honour.about, **self.card(entry)}
            for honour, entry in self._standing_honours()
        ]
        return {"open": self.state.open, "honours": honours} if self.state.open or honours else None

    def profile(self, player: Player) -> Fields:
        lasting = [self._listed(it) for it in self.own(player) if it.run is None]
        return {"entries": lasting} if lasting else {}

    def panel(self) -> Fields:
        """The queue is in the order of the ids, which are random, so that any part of it is a fair sample."""
        entries = list(self._all())
        if not (entries or self.state.trusted):
            return {}
        waiting = (it for it in entries if it.status == "waiting" and it.id not in self._unread)
        queue = nsmallest(MOST_QUEUED, waiting, key=lambda it: (it.run is None, bool(it.flagged), it.id))
        return {
            "queue": [*map(self._listed, queue)],
            "counts": {kind: Counter(it.status for it in own.values()) for kind, own in self._index.items() if own},
            "crowned": [self._listed(entry) for honour, entry in self._standing_honours() if honour.has_prize],
            "trusted": self.state.trusted,
            "revision": self.revision,
        }

    def _listed(self, entry: Entry) -> ListedEntry:
        name, flagged = self._name_of(entry), bool(entry.flagged)
        listed = ListedEntry(entry.id, entry.kind, entry.owner, name, entry.text, entry.status, entry.photo, flagged)
        if honour := self._honour_of(entry):
            listed.place, listed.votes = honour.place, honour.votes
            listed.claim = self.use(PrizesMechanic).claim_of(entry.owner or entry.id) if honour.has_prize else None
        return listed

    def _name_of(self, entry: Entry) -> str:
        return self.guests.everyone[entry.owner].name if entry.owner else entry.name

    # Honours

    def _standing_honours(self) -> list[tuple[Honour, Entry]]:
        scored = ((it, self.find(it.entry)) for it in self.state.honours if it.round >= self.room.scored_since)
        return [(honour, entry) for honour, entry in scored if entry and entry.status == "approved"]

    def _honour_of(self, entry: Entry) -> Honour | None:
        standing = (it for it in self.state.honours if it.entry == entry.id and it.round >= self.room.scored_since)
        return next(standing, None) if entry.status == "approved" else None

    def _give_up(self, entry: Entry) -> None:
        """One that has won keeps its place, without its photo."""
        if self._honour_of(entry):
            self._put(replace(entry, photo=False))
        else:
            self.erase(entry)

    def _set_honours(self, honours: list[Honour]) -> None:
        """An entry with no photo is kept only for its honour."""
        before, self.state.honours = self.state.honours, honours
        for lost in sorted({it.entry for it in before} - {it.entry for it in honours}):
            if (entry := self.find(lost)) and not entry.photo:
                self.erase(entry)
        self._promise_prizes({it.kind for it in (*before, *honours)})

    def _promise_prizes(self, kinds: set[str]) -> None:
        winners = {it.kind: entry.owner or entry.id for it, entry in self._standing_honours() if it.has_prize}
        for kind in sorted(kinds):
            self.use(PrizesMechanic).promise(kind, winners.get(kind))
        self.note_change()

    # Keeping them

    @property
    def _index(self) -> dict[str, dict[str, Entry]]:
        """Those of a challenge that is over are dropped here, which spares writing thousands of records."""
        if self._run != self.room.challenge:
            self._run, self._unread = self.room.challenge, {}
            for kind, entries in self._kinds.items():
                self._kinds[kind] = {key: entry for key, entry in entries.items() if entry.run in (None, self._run)}
        return self._kinds

    def _all(self) -> Iterator[Entry]:
        return chain.from_iterable(entries.values() for entries in self._index.values())

    def _waiting_lines(self) -> dict[str, None]:
        """Those that the filter has not read, or whose fate it would now decide."""
        waiting = (it for it in self._all() if it.status == "waiting" and it.run is not None)
        return dict.fromkeys(it.id for it in waiting if it.flagged is None or (self.state.trusted and not it.flagged))

    def _put(self, entry: Entry) -> None:
        entries = self._index[entry.kind]
        before, entries[entry.id] = entries.get(entry.id, entry), entry
        self._store(before, entry)

    def _store(self, before: Entry, now: Entry | None) -> None:
        player = self.guests.everyone[before.owner] if before.owner else None
        others = [it for it in (self.own(player) if player else self.state.by_host) if it.id != before.id]
        entries = [*others, now] if now else others
        if player:
            self.keep(player, Own(entries))
        else:
            self.state.by_host = entries
        if now and now.photo:
            self.room.hold(*blobs_of(now.id))
        elif before.photo:
            self.room.release(*blobs_of(before.id))
        if any(it.entry == before.id for it in self.state.honours):
            self._promise_prizes({before.kind})
        self.revision += 1
        self.note_change()
