from random import Random

import msgspec
import pytest
from more_itertools import chunked

from hellowin.application.errors import StoreError
from hellowin.application.messages import Batch, Call, Stored
from hellowin.application.ticker import journal, records
from hellowin.application.ticker.loaded_room import LoadedRoom
from hellowin.domain.engine import slices
from hellowin.domain.mechanics.ritual.wire import Click
from hellowin.domain.wire.commands import Register, Wipe
from tests.support.games import classic_game
from tests.support.memory_backend import after
from tests.support.venue import PATCH_FIRST


class Books:
    def __init__(self, **tuning):
        self.game = classic_game(**PATCH_FIRST, **tuning)
        self.stored, self.now, self.number = Stored("", b"", {}, []), 10**12, 0
        self.reload()

    def reload(self):
        self.term = slices.at_once(self.loading())

    def loading(self):
        return LoadedRoom.loading("term", self.game, self.stored, lambda: self.now, set())

    def commit(self, calls):
        self.now, self.number = self.now + 100, self.number + 1
        commit, _ = self.term.cycle([Batch("web", self.number, calls)], None, self.now)
        self.stored = after(self.stored, commit.changes, commit.update.stamp)
        return commit.changes


@pytest.mark.parametrize("seed", range(6))
def test_players_and_scores_load_whole_through_folds_evictions_wipes_and_reloads(seed, monkeypatch):
    monkeypatch.setattr(journal, "LOOKED_AT_ONCE", 3)
    monkeypatch.setattr(records, "MOST_CARRIED_BYTES", (0, 900, 3000)[seed % 3])
    random, books = Random(seed), Books(max_players=25)
    for _ in range(150):
        room = books.term.room
        calls = [Call(f"p{random.randrange(40)}", Click("pumpkin-1")) for _ in range(random.randrange(12))]
        calls += [Call(f"p{random.randrange(10)}", Register("Ann"))] * (random.random() < 0.2)
        if random.random() < 0.02:
            calls.insert(len(calls) // 2, Call(None, Wipe(room.round.number)))
        books.commit(calls)

        loaded = records.RecordKeeper.read(books.stored)
        assert {it.id: it for it in loaded.saved.scores} == room.scores
        assert {it.id: it for it in loaded.saved.players} == room.players
        assert loaded.saved.mechanics["ritual"] == msgspec.msgpack.encode(room.mechanics.states()["ritual"])
        if random.random() < 0.1:
            books.reload()


def test_the_journal_is_bounded_and_only_those_who_have_stopped_have_their_records_rewritten():
    books = Books()
    books.commit([Call(f"p{number}", Register("Ann")) for number in range(400)])
    commits = [books.commit([Call(f"p{it}", Click("pumpkin-1")) for it in range(100)]) for _ in range(100)]
    kept = sum(len(msgspec.msgpack.decode(entry)) for entry in books.stored.journal)
    assert kept <= 2 * (400 * journal.SCORES_PER_PLAYER + journal.LOOKED_AT_ONCE + 100)
    rewritten = [key for it in commits for key in it.records if key.startswith("s:")]
    assert sorted(rewritten) == [f"s:p{it}" for it in range(100, 400)]


def test_most_commits_of_a_small_room_write_only_its_head():
    books = Books()
    books.commit([Call(f"p{number}", Register("Ann")) for number in range(20)])
    commits = [books.commit([Call(f"p{it}", Click("pumpkin-1")) for it in range(5)]) for _ in range(100)]
    assert 0 < sum(bool(it.records or it.entry) for it in commits) < 20


@pytest.mark.parametrize("damage", [{"head": b"\x81"}, {"journal": [b"nonsense"]}, {"journal": []}])
def test_damaged_data_is_an_error_and_not_an_emptier_room(damage):
    books = Books()
    books.commit([Call("ann", Register("Ann"))])
    with pytest.raises(StoreError, match="damaged"):
        records.RecordKeeper.read(msgspec.structs.replace(books.stored, **damage))


def test_a_large_room_is_read_in_slices_and_comes_out_the_same():
    books, players = Books(), [f"p{number}" for number in range(3 * slices.SLICE)]
    books.commit([Call(player, Register(player)) for player in players])
    for some in chunked(players, slices.SLICE):
        books.commit([Call(player, Click("pumpkin-1")) for player in some])

    assert len(list(books.loading())) >= 3 + 4 + 3  # for the players, the journal's entries and the indexes
    played, loaded = books.term.room, slices.at_once(books.loading()).room
    assert (loaded.scores, loaded.name_holders, loaded.named) == (played.scores, played.name_holders, len(players))
    assert list(loaded.ranking.best_first()) == list(played.ranking.best_first())
