"""Redis as it is met in the field: behind a failover, with a shared URL, with few rights, or as a cluster."""

import asyncio

import pytest
from redis import Redis

from hellowin.adapters.redis.client import connect, connect_blocking, store_errors
from hellowin.application.errors import StartupError, StoreError
from hellowin.entrypoints.server.preflight import check_stores
from hellowin.settings.variables import Settings
from tests.integration.observability.watching import plant
from tests.support.processes import QUICK_PATCH, eventually, free_port

SHARED_OPTIONS = (
    "protocol=3&decode_responses=true&retry_on_timeout=true&retry_on_error=TimeoutError&encoding=utf-16"
    "&socket_timeout=0.001&max_connections=1&legacy_responses=false&client_name=party&health_check_interval=5"
)


def test_play_follows_a_failover_with_few_rights_and_a_shared_url(start_redis, start_server, gather, dial, tmp_path):
    """A link to a socket stands for the DNS name that is moved to the new primary."""
    user = "--user", "game", "on", ">secret", "~hellowin:*", "+@all", "-@dangerous", "--repl-diskless-sync-delay", "0"
    old = start_redis(*user, "--unixsocket", "redis.sock")
    new = start_redis(*user, "--unixsocket", "redis.sock", "--replicaof", "127.0.0.1", str(old.port))
    (tmp_path / "primary").symlink_to(old.folder / "redis.sock")
    server = start_server(redis_url=f"unix://game:secret@{tmp_path / 'primary'}?{SHARED_OPTIONS}", **QUICK_PATCH)
    crowd = gather(server)
    crowd.story_moves()
    assert "does not allow INFO" in server.log

    with Redis.from_url(old.url) as client:
        eventually(lambda: client.info()["slave0"]["state"] == "online")
        client.execute_command("FAILOVER")
        eventually(lambda: client.info()["role"] == "slave")
    eventually(lambda: "read-only replica" in server.log)
    (tmp_path / "moved").symlink_to(new.folder / "redis.sock")
    (tmp_path / "moved").replace(tmp_path / "primary")

    crowd.plays_on()
    crowd.story_moves()
    eventually(lambda: (reply := dial(server).join("Ann").call("garden.state")) and reply["ok"])
    plant(dial(server).join("Bob"))
    crowd.check_accounts()


@pytest.mark.parametrize("open_client", [connect, connect_blocking])
def test_no_option_makes_a_command_go_twice(open_client):
    pool = open_client(f"redis://127.0.0.1:{free_port()}?{SHARED_OPTIONS}").connection_pool
    assert pool.make_connection().retry.get_retries() == 0


@pytest.mark.parametrize("query", ["colour=red", "credential_provider=x", "db=one", "ssl_cert_reqs=none"])
def test_an_option_that_cannot_work_is_refused_in_one_line(query):
    for open_client in (connect, connect_blocking):
        with pytest.raises(StartupError, match="A Redis address is"):
            open_client(f"redis://127.0.0.1:{free_port()}?{query}")


@pytest.mark.parametrize("db", [0, 1])
async def test_a_cluster_is_refused_in_one_line(start_redis, tmp_path, db):
    url = f"{start_redis('--cluster-enabled', 'yes', '--cluster-port', str(free_port())).url[:-1]}{db}"
    for place in ({"redis_url": url}, {"garden_redis_urls": (url,)}):
        with pytest.raises(StartupError, match="Redis Cluster"):
            await check_stores(Settings(data_dir=str(tmp_path), **place))


async def test_a_task_that_is_cancelled_at_any_point_of_a_command_ends_and_leaves_no_reply_behind(start_redis):
    async with connect(start_redis().url) as redis:
        for turns in range(30):
            await redis.ping()
            task = asyncio.create_task(redis.echo("for the cancelled"))
            for _ in range(turns):
                await asyncio.sleep(0)
            was_running = task.cancel()
            await asyncio.wait([task])
            assert task.cancelled() == was_running
            assert await redis.echo("for the next") == b"for the next"


async def test_a_command_that_gets_no_answer_fails_and_its_late_reply_reaches_no_other(start_redis):
    async with connect(start_redis().url) as redis:
        with pytest.raises(StoreError, match="Redis: it did not answer within 2 seconds"), store_errors():
            await redis.blpop("never filled")
        await redis.rpush("never filled", "until now")
        assert await redis.echo("for the next") == b"for the next"
