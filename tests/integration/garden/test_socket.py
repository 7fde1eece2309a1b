"""Gardens as a script sees them, on a real server."""

import secrets
from contextlib import closing
from itertools import islice
from random import Random

import pytest
from msgspec import to_builtins

from hellowin.application.gardens.transact import write_of
from hellowin.domain.garden.account import MAX_BACKLOG, Account
from hellowin.domain.garden.catalogue import CATALOGUE
from hellowin.domain.garden.commands import MAX_BATCH_COMMANDS
from hellowin.domain.garden.rules import apply, new_garden
from hellowin.entrypoints.composition.gardens import open_garden_store
from ops.bench.gardeners import batched, chores
from tests.support.processes import eventually

DAY_MS = 86_400_000


def submit(caller, number, *commands, revision=0):
    return caller.verdict("garden.submit", revision=revision, batch=number, commands=commands)


def corn(plot, at):
    return {"type": "plant", "plot": plot, "seed": "corn", "at": at}


def test_a_garden_reaches_the_room_outlives_a_reset_and_ends_with_a_wipe(start_server, dial, moderate):
    server = start_server()
    ann, bob, host = dial(server).join("Ann"), dial(server).join("Bob"), moderate(server)
    assert ann.call("garden.grant", player=ann.id, candy=100, key="self")["error"] == "forbidden"
    for _ in range(2):
        host.ok("garden.grant", player=ann.id, candy=100, key="prize")
    assert submit(ann, 1, {"type": "buy", "item": "cape", "at": ann.ok("time")["now"]})["ok"]
    for _ in range(2):
        ann.ok("garden.now", key="bang", command={"type": "firework"})
    assert ann.ok("garden.now", key="dress", command={"type": "wear", "item": "cape"})["garden"]["candy"] == 35
    eventually(lambda: "cape" in [walker.get("costume") for walker in bob.state()["walkers"]], "the cape")
    bob.event("firework", walker=ann.id)
    assert len(bob.seen("firework")) == 1

    host.ok("garden.grant", player=ann.id, candy=7, key="slip")
    assert [host.ok("garden.revoke", player=ann.id, key="slip")["candy"] for _ in range(2)] == [7, 7]
    ann.event("candy", amount=-7)
    assert ([event["amount"] for event in ann.seen("candy")], ann.garden()["candy"]) == ([100, 7, -7], 35)

    host.ok("reset", round=host.state()["round"])
    assert ann.garden()["wearing"] == "cape"
    host.ok("wipe", round=host.state()["round"])
    ann.ok("register", name="Ann")
    eventually(lambda: ann.garden()["candy"] == CATALOGUE.starting_candy, "a new garden")


def test_batches_wait_for_a_worker_and_a_cheat_fails_its_own_and_the_later_ones(
    start_server, start_redis, dial, moderate
):
    settings = {"redis_url": start_redis().url}
    start_server(role="ticker", **settings)
    web = start_server(role="web", **settings)
    web.wait_until(lambda: web.answers("/readyz"), "the room")
    ann, bob, host = dial(web).join("Ann"), dial(web).join("Bob"), moderate(web)
    now = ann.garden()["clock"]
    for number, command in enumerate(
        [corn(0, now), {"type": "buy", "item": "crown", "at": now}, corn(1, now), corn(2, now)], 1
    ):
        assert submit(ann, number, command)["ok"]

    oversized = submit(bob, 1, *[corn(0, now)] * (MAX_BATCH_COMMANDS + 1))
    assert oversized["error"] == "bad request"
    assert "commands" in oversized["detail"]
    assert all(submit(bob, number)["ok"] for number in range(1, MAX_BACKLOG + 1))
    assert host.ok("health")["gardenBacklog"] == 4 + MAX_BACKLOG
    assert bob.garden()["batch"] == MAX_BACKLOG  # a player who asks needs no worker

    start_server(role="worker", **settings)
    eventually(lambda: host.ok("health")["gardenBacklog"] == 0, "the worker")
    garden = ann.garden()
    assert (garden["candy"], garden["owned"], garden["revision"]) == (9, [], 1)
    assert submit(ann, 5, corn(3, now))["error"] == "resync"
    assert host.ok("health")["gardenFailed"] == 1


class Gardener:
    """Has a day-old garden, and so can send hours of honest play as fast as the server takes it."""

    def __init__(self, dial, server, store, seed, rounds):
        self.rejoin = lambda secret: dial(server).join(f"Gardener {seed}", secret)
        self.caller = self.rejoin(secrets.token_hex(16))
        start = self.caller.ok("time")["now"] - DAY_MS
        self.expected = new_garden(start)
        assert store.shard_of(self.caller.id).save(0, [write_of(self.caller.id, 0, Account(self.expected))]) == [True]
        self.batches = list(islice(batched(chores(self.expected, start, CATALOGUE.seeds, Random(seed))), rounds))
        for sent, batch in self.batches:
            self.expected.batch = batch.batch
            for chore in batch.commands:
                apply(self.expected, chore, sent)

    def send(self, index):
        """Without waiting for the reply, so that a kill can fall anywhere in its path."""
        self.caller.send("garden.submit", revision=0, batch=index + 1, commands=self._commands(index))

    def confirm(self, index):
        if self.caller.closed:
            self.caller = self.rejoin(self.caller.secret)
        assert submit(self.caller, index + 1, *self._commands(index))["ok"]

    def _commands(self, index):
        return to_builtins(self.batches[index][1].commands)


@pytest.mark.parametrize("kills", [2, pytest.param(15, marks=pytest.mark.slow)])
@pytest.mark.quick_case("redis-2")
def test_gardens_equal_a_plain_replay_though_workers_are_killed(start_server, start_redis, backend, dial, kills):
    """Without Redis the workers are threads of `serve`, so the whole process is killed."""
    random, rounds = Random(kills), kills * 6
    shards = [backend["redis_url"], start_redis().url] if backend else []
    if backend:
        settings = {**backend, "garden_redis_urls": ",".join(shards)}
        victims = [start_server(role="worker", **settings) for _ in range(2)]
        start_server(role="ticker", **settings)
        server = start_server(role="web", **settings)
        server.wait_until(lambda: server.answers("/readyz"), "the room")
    else:
        victims = [server := start_server()]
    with closing(open_garden_store(server.settings["data_dir"], shards, backend.get("redis_url"))) as store:
        gardeners = [Gardener(dial, server, store, seed, rounds) for seed in range(8)]

    fatal = random.sample(range(1, rounds), kills)
    for index in range(rounds):
        if index in fatal:
            gardeners[0].caller.garden()  # so that a worker is up and at work when the blow falls
        for gardener in gardeners:
            gardener.send(index)
        if index in fatal:
            gardeners[random.randrange(len(gardeners))].confirm(index)
            if random.choice(victims).restart() is server:
                eventually(lambda: all(it.caller.closed for it in gardeners), "the old sockets to close")
        for gardener in gardeners:
            gardener.confirm(index)
    for gardener in gardeners:
        assert gardener.caller.garden() == to_builtins(gardener.expected)
