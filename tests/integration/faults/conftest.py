from types import SimpleNamespace

import pytest

from tests.integration.faults.crowd import Crowd
from tests.integration.faults.raw_socket import RawSocket, calls
from tests.support.processes import QUICK_PATCH, SECRET, Server


@pytest.fixture
def gather(cleanup):
    """`gather(*servers)` is a crowd that is already playing."""

    def gather_crowd(*servers):
        crowd = Crowd(*servers)
        cleanup.callback(crowd.stop)
        crowd.plays_on()
        return crowd

    return gather_crowd


@pytest.fixture
def cluster(start_redis, start_server):
    """A process for each role. `another(role)` starts one more."""
    redis = start_redis()

    def another(role):
        return start_server(role=role, redis_url=redis.url, **QUICK_PATCH)

    leader, worker, web = map(another, ("ticker", "worker", "web"))
    web.wait_until(lambda: web.answers("/readyz"), "a leader")
    return SimpleNamespace(redis=redis, leader=leader, worker=worker, web=web, another=another)


@pytest.fixture
def serve_under(tmp_path, cleanup):
    """`serve_under(*command, **settings)` starts a server by way of a command such as `setsid`."""

    def start(*command, **settings):
        server = Server(tmp_path, **settings)
        server.command = [*command, *server.command]
        cleanup.callback(server.kill)
        return server.start()

    return start


@pytest.fixture
def stall(cleanup, dial):
    """`stall(server)` is a socket that is owed more than the kernel will buffer, and reads none of it."""

    def open_stalled(server):
        watcher, raw = dial(server).connect(), cleanup.enter_context(RawSocket(server, moderatorSecret=SECRET))
        frames = 8_000_000 // (64 * len(str(watcher.state())))
        raw.sendall(calls("state", 64) * frames + calls("owl.say", text="That is all"))
        watcher.event("owl", text="That is all")
        return raw

    return open_stalled
