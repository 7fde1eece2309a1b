import pytest

from tests.integration.browser.editing import drop_show
from tests.integration.browser.hosting import run_party, wiped
from tests.integration.browser.phones import Party, Phone
from tests.support.processes import SECRET, Server

NEVER_MS = 3_000_000
BRISK = {"walk_speed": 400, "bar_pour_ms": 50, "dice_cooldown_ms": 50, "walk_leave_after": 200, "top_interval": 100}
STILL_SKY = dict.fromkeys(("flyer_interval", "zombie_interval"), f"{NEVER_MS}-{NEVER_MS}")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    yield from run_party(tmp_path_factory)


@pytest.fixture
def host(server, moderate):
    return wiped(moderate(server))


@pytest.fixture
def usual_show(server):
    """Ask for it before `host`, whose wipe then starts the server's own acts."""
    drop_show(server)


@pytest.fixture(scope="module")
def phone_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("phones"), **BRISK, **STILL_SKY, zombie_recover_ms=NEVER_MS)
    try:
        yield server.start()
    finally:
        server.kill()


@pytest.fixture
def party(phone_server, dial):
    """An empty, unlocked room in the bar."""
    host = dial(phone_server).connect(moderatorSecret=SECRET)
    host.ok("room.lock", on=False)
    host.ok("thresholds", k=1)
    host.ok("wipe", round=host.state()["round"])
    return Party(phone_server, host)


@pytest.fixture
def new_phone(open_page, party):
    """`new_phone(**context_options)`."""
    return lambda **options: Phone(open_page(**{"has_touch": True} | options), party)
