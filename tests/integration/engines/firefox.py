"""The system's Firefox, which speaks WebDriver BiDi itself. Selenium's BiDi connection carries the commands."""

import base64
import json
import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

from selenium.webdriver.common.bidi.common import command_builder
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.integration.engines.tab import Tab
from tests.support.processes import PATIENCE_S, Process, free_port

# With no names to look up, it cannot call out even for what is missing from this list.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "widget.gtk.overlay-scrollbars.enabled": True,  # as on a phone
}
LOG_ENTRY = SimpleNamespace(event_class="log.entryAdded", from_json=dict)


class Firefox:
    """Its windows are shown only if `env` names a DISPLAY."""

    def __init__(self, folder: Path, cleanup: ExitStack, env):
        home, port, self.errors = folder / "firefox-home", free_port(), []
        home.mkdir()
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
        (home / "user.js").write_text("".join(lines))
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        assert program, "install firefox-esr"
        command = [program, "--no-remote", "--profile", str(home), f"--remote-debugging-port={port}", "about:blank"]
        own = {"HOME": str(home)} | ({} if "DISPLAY" in env else {"MOZ_HEADLESS": "1"})
        firefox = Process(command, home / "log", os.environ | own | env).start()
        cleanup.callback(firefox.kill)
        firefox.wait_until(lambda: "WebDriver BiDi listening" in firefox.log, "Firefox")

        self._socket = WebSocketConnection(f"ws://127.0.0.1:{port}/session", PATIENCE_S, 0.01)
        cleanup.callback(self._socket.close)
        self.version = self.send("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._socket.add_callback(LOG_ENTRY, lambda it: it["type"] == "javascript" and self.errors.append(it["text"]))
        self.send("session.subscribe", events=[LOG_ENTRY.event_class])

    def send(self, method, **parameters):
        return self._socket.execute(command_builder(method, parameters))

    def open(self, pictures: Path):
        return FirefoxTab(pictures, self)


class FirefoxTab(Tab):
    def __init__(self, pictures: Path, firefox: Firefox):
        super().__init__(pictures)
        self.version, self._send, self._errors = firefox.version, firefox.send, firefox.errors
        storage = self._send("browser.createUserContext")
        self._context = self._send("browsingContext.create", type="window", **storage)["context"]

    def _act(self, actions, **source):
        sources = [{"id": source["type"], "actions": actions, **source}]
        self._send("input.performActions", context=self._context, actions=sources)

    def go(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, function, argument):
        script = f"(async () => JSON.stringify((await ({function})({json.dumps(argument)})) ?? null))()"
        outcome = self._send("script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def touch(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act([{"type": "pointerMove", "x": x, "y": y}, *press], type="pointer")

    def press_keys(self, text):
        self._act([{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")], type="key")

    def resize(self, width, height):
        self._send("browsingContext.setViewport", context=self._context, viewport={"width": width, "height": height})

    def screenshot(self):
        return base64.b64decode(self._send("browsingContext.captureScreenshot", context=self._context)["data"])

    def errors(self):
        return self._errors
