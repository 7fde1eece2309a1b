"""Valkey fails over to its replica while `hellowin load` plays through the compose file's topology."""

from contextlib import closing, suppress
from types import SimpleNamespace

import pytest
from redis import ConnectionError as RedisAway
from redis import Redis

from tests.integration.observability.containers import stand_in
from tests.integration.observability.topology import start_caddy, start_roles
from tests.integration.observability.watching import SERVICES, plant, start_load
from tests.support.caller import Caller
from tests.support.processes import PATCH_FIRST, SECRET, eventually, free_port

pytestmark = pytest.mark.field

PLAYERS = 200
IN_DOUBT = ("offline", "timeout")  # such a call may have been applied


@pytest.fixture
def start_valkey(podman, tmp_path, cleanup):
    def start(name):
        folder, port = tmp_path / name, free_port()
        folder.mkdir()
        options = "--bind", "127.0.0.1", "--port", str(port), "--unixsocket", "/data/socket"
        command = *SERVICES["redis"]["command"], *options, "--repl-diskless-sync-delay", "0"
        container = podman(
            "run", "-d", "--pull=never", "--network=host", "-v", f"{folder}:/data", stand_in("redis"), *command
        )
        cleanup.callback(podman, "rm", "--force", "--time=0", container)
        client = cleanup.enter_context(Redis.from_url(f"redis://127.0.0.1:{port}"))

        def answers():
            with suppress(RedisAway):
                return client.ping()

        eventually(answers, name)
        return SimpleNamespace(container=container, port=port, socket=folder / "socket", client=client)

    return start


def planned(old, new, podman, plays_on):
    old.client.execute_command("FAILOVER")
    eventually(lambda: old.client.info()["master_failover_state"] == "no-failover", "the failover")
    assert new.client.info()["role"] == "master"


def crash(old, new, podman, plays_on):
    podman("kill", old.container)
    new.client.replicaof("NO", "ONE")


def crash_with_a_replica_that_is_behind(old, new, podman, plays_on):
    new.client.replicaof("NO", "ONE")  # from here on it hears nothing of the primary
    plays_on()
    podman("kill", old.container)


@pytest.mark.parametrize("fail_over", [planned, crash, crash_with_a_replica_that_is_behind])
def test_the_room_plays_on_and_loses_only_what_the_replica_lacked(
    fail_over, podman, start_valkey, run, tmp_path, cleanup
):
    """A link to a socket stands for the name that is moved to the new primary."""
    old, new = start_valkey("old"), start_valkey("new")
    new.client.replicaof("127.0.0.1", old.port)
    eventually(lambda: old.client.info().get("slave0", {}).get("state") == "online", "the replica")
    (tmp_path / "primary").symlink_to(old.socket)
    site = f"127.0.0.1:{free_port()}"
    processes = {}

    def run_and_keep(name, *arguments):
        processes[name] = run(name, *arguments)

    addresses, sockets = start_roles(
        run_and_keep, tmp_path, site, redis_url=f"unix://{tmp_path / 'primary'}", **PATCH_FIRST
    )
    certificate = start_caddy(run, tmp_path, site, addresses["web"], sockets)

    def dial():
        return closing(Caller(f"ws://{sockets}/ws"))

    def stored():
        with dial() as caller:
            reply = caller.call("connect") and caller.call("state")
            return reply["state"]["total"] if reply and reply["ok"] else 0

    def plays_on():
        before = eventually(stored, "the room to answer")
        eventually(lambda: stored() > before + 5 * PLAYERS, "play to go on")

    report = start_load(cleanup, site, certificate, "--only-clicks", "--players", str(PLAYERS), "--seconds", "30")
    plays_on()
    fail_over(old, new, podman, plays_on)
    if fail_over is crash_with_a_replica_that_is_behind:  # the loss must be noticed by a ticker that never wrote
        next(it for it in processes.values() if "This ticker leads" in it.log).kill()
    (tmp_path / "moved").symlink_to(new.socket)
    (tmp_path / "moved").replace(tmp_path / "primary")
    plays_on()

    figures = report()
    clicks = figures["methods"]["click"]
    acknowledged = clicks["calls"] - sum(clicks["refused"].values())
    in_doubt = sum(clicks["refused"].get(reason, 0) for reason in IN_DOUBT)
    print(f"{acknowledged=} {in_doubt=} stored={stored()}", clicks["refused"], figures["drops"])
    print("Acknowledged each second:", [it["calls"] - it["refused"] for it in figures["timeline"]])
    assert figures["joined"] == PLAYERS
    assert stored() <= acknowledged + in_doubt
    with dial() as host, dial() as ann:
        told = "gone back" in str(host.connect(moderatorSecret=SECRET).ok("health")["problems"])
        lost = stored() < acknowledged
        assert told or not lost
        if fail_over is not crash:  # which may or may not catch the replica behind
            assert told == lost == (fail_over is not planned)
        plant(ann.join("Ann"))
        host.ok("scene.next", scene=0, force=True)
        ann.event("scene", scene=1)
