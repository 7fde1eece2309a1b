import subprocess
import time
from contextlib import ExitStack, closing

import pytest

from hellowin.entrypoints.gardens import open_garden_store


@pytest.fixture
def redis_urls(tmp_path_factory):
    """Four empty databases, which to the gardens are four servers."""
    t = tmp_path_factory.mktemp("r")
    with subprocess.Popen(["redis-server", "--port", "0", "--unixsocket", t / "s", "--dir", t], stdout=-3) as p:
        while not (t / "s").exists():
            time.sleep(0.01)
        yield [f"unix://{t}/s?db={n}" for n in range(4)]
        p.kill()


@pytest.fixture(params=["sqlite", "redis", "shards"])
def open_store(request, tmp_path):
    """Opens the same gardens each time, as another process would."""
    home, *others = [None] if request.param == "sqlite" else request.getfixturevalue("redis_urls")
    urls = others if request.param == "shards" else []
    with ExitStack() as opened:
        yield lambda: opened.enter_context(closing(open_garden_store(tmp_path, urls, home)))


@pytest.fixture
def store(open_store):
    return open_store()
