from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.caller import Caller
from tests.support.chromium import launch_chromium
from tests.support.processes import PATIENCE_S, SECRET, RedisServer, Server

# Reduced motion keeps targets still and colours final, and spares a loaded machine.
PAGE_DEFAULTS = {"viewport": {"width": 360, "height": 740}, "locale": "en-US", "reduced_motion": "reduce"}

expect.set_options(timeout=PATIENCE_S * 1000)


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_redis(tmp_path, cleanup):
    """`start_redis(*options)` runs a private redis-server."""
    numbers = count()

    def start(*options):
        redis = RedisServer(tmp_path / f"redis-{next(numbers)}", *options)
        cleanup.callback(redis.kill)
        return redis.start()

    return start


@pytest.fixture
def start_server(tmp_path, cleanup):
    """`start_server(*arguments, role="serve", **settings)`. All in one test share a data folder."""

    def start(*arguments, **settings):
        server = Server(tmp_path, *arguments, **settings)
        cleanup.callback(server.kill)
        return server.start()

    return start


@pytest.fixture(params=["embedded", "redis"])
def backend(request, start_redis):
    """The settings that choose each back end in turn: `start_server(**backend)`."""
    return {"redis_url": start_redis().url} if request.param == "redis" else {}


@pytest.fixture
def dial(cleanup):
    """`dial(server)` opens a socket. Follow it with `.join(name)`, `.connect()`, or nothing."""

    def open_socket(server, **options):
        caller = Caller(server.ws_url, **options)
        cleanup.callback(caller.close)
        return caller

    return open_socket


@pytest.fixture
def moderate(dial):
    """`moderate(server)` is a signed-in moderator's socket."""
    return lambda server: dial(server).connect(moderatorSecret=SECRET)


@pytest.fixture(scope="module")
def browser():
    """For one module at a time, since Playwright keeps an event loop running that async tests cannot share."""
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, cleanup):
    """`open_page(**context_options)` is a blank page with its own storage. An uncaught error in it fails the test."""
    errors = []

    def open_one(**options):
        context = browser.new_context(**PAGE_DEFAULTS | options)
        context.set_default_timeout(PATIENCE_S * 1000)
        cleanup.callback(context.close)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield open_one
    assert not errors
