"""On Linux a browser keeps the screen on by asking the desktop over D-Bus. These tests play the desktop."""

import shutil
import subprocess
import threading
from contextlib import suppress
from itertools import count

import pytest
from jeepney import HeaderFields, MessageType, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.integration.engines.webkit import virtual_screen
from tests.support.processes import eventually

pytestmark = pytest.mark.field

SAVER = "org.freedesktop.ScreenSaver"
BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""


class Desktop:
    """`holds` has one entry for each request to keep the screen on that still stands."""

    def __init__(self, address):
        self.address, self.holds = address, set()
        self._bus = open_dbus_connection(address)
        self._bus.send_and_get_reply(message_bus.RequestName(SAVER))
        threading.Thread(target=self._answer, daemon=True).start()

    def _answer(self):
        cookies = count(1)
        with suppress(ConnectionError), self._bus as bus:
            while call := bus.receive():
                method = call.header.fields.get(HeaderFields.member)
                if method == "Inhibit":
                    self.holds.add(cookie := next(cookies))
                    bus.send(new_method_return(call, "u", (cookie,)))
                elif method == "UnInhibit":
                    self.holds.discard(call.body[0])
                    bus.send(new_method_return(call))
                elif call.header.message_type is MessageType.method_call:
                    bus.send(new_error(call, "org.freedesktop.DBus.Error.UnknownMethod"))


@pytest.fixture
def desktop(tmp_path):
    (tmp_path / "bus.conf").write_text(BUS)
    command = [shutil.which("dbus-daemon"), f"--config-file={tmp_path / 'bus.conf'}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        try:
            yield Desktop(daemon.stdout.readline().strip())
        finally:
            daemon.terminate()


@pytest.fixture
def browser_env(desktop):
    with virtual_screen() as display:
        yield {"DBUS_SESSION_BUS_ADDRESS": desktop.address, "DISPLAY": display}


@pytest.mark.parametrize("engine", ["webkit", "firefox", "chromium"])
def test_a_page_on_plain_http_keeps_the_screen_on_until_it_is_left_alone(start_server, desktop, engine, open_tab):
    server = start_server()
    tab = open_tab("guest", f"{server.url}/join")
    assert not desktop.holds
    # Browsers trust loopback as they do https, so the wake lock is taken away by hand.
    tab.run("delete Navigator.prototype.wakeLock")
    if engine == "webkit":  # Apple's WebKit has this, and GTK's does not
        tab.run("navigator.audioSession = { type: 'auto' }")
    tab.run("import('/static/js/device/awake.js').then(({ stayAwake }) => stayAwake(8000))")
    for _ in range(2):
        tab.tap("input")
        eventually(lambda: desktop.holds, "the screen to be kept on")
        eventually(lambda: not desktop.holds, "the screen to be let go")
