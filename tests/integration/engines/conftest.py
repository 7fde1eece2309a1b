from contextlib import ExitStack
from functools import partial

import pytest

from tests.integration.engines.chromium import ChromiumTab
from tests.integration.engines.firefox import Firefox
from tests.integration.engines.tab import UPRIGHT
from tests.integration.engines.webkit import WebKitTab

# Each takes a folder, an ExitStack and an environment, and gives a function that opens tabs.
ENGINES = {
    "webkit": lambda _folder, cleanup, env: partial(WebKitTab, cleanup=cleanup, env=env),
    "firefox": lambda *arguments: Firefox(*arguments).open,
    "chromium": lambda _folder, cleanup, env: partial(ChromiumTab, cleanup=cleanup, env=env),
}


@pytest.fixture(params=["webkit", "firefox"])
def engine(request):
    return request.param


@pytest.fixture
def browser_env():
    return {}


@pytest.fixture
def open_tab(engine, browser_env, tmp_path, record_property):
    """`open_tab(name, url, size)` has its own storage. An uncaught error in it fails the test."""
    tabs = []
    with ExitStack() as cleanup:
        new_tab = ENGINES[engine](tmp_path, cleanup, browser_env)

        def open_one(name, url, size=UPRIGHT):
            tab = new_tab(tmp_path / f"{engine}-{name}")
            record_property(engine, tab.version)
            tab.resize(*size)
            tab.go(url)
            tabs.append(tab)
            tab.shows("html[data-started]")
            return tab

        yield open_one
        assert [error for tab in tabs for error in tab.errors()] == []
