from contextlib import ExitStack, closing

import pytest

from hellowin.entrypoints.composition.gardens import open_garden_store


@pytest.fixture
def redis_urls(start_redis):
    """Four empty databases, which to the gardens are four servers."""
    port = start_redis().port
    return [f"redis://127.0.0.1:{port}/{database}" for database in range(4)]


@pytest.fixture(params=["sqlite", "redis"])
def open_store(request, tmp_path):
    """Opens the same gardens each time, as another process would. On Redis they have three shards."""
    home, *urls = [None] if request.param == "sqlite" else request.getfixturevalue("redis_urls")
    with ExitStack() as opened:
        yield lambda: opened.enter_context(closing(open_garden_store(tmp_path, urls, home)))


@pytest.fixture
def store(open_store):
    return open_store()
