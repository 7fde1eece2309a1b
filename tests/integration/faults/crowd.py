"""Players who click through any fault, come back when they are cut off, and keep their own accounts."""

import secrets
import threading
import time
from collections import Counter
from contextlib import closing, suppress

from websockets.exceptions import WebSocketException

from tests.support.caller import NOT_APPLIED, Caller
from tests.support.processes import SECRET, eventually

TURN_S = 0.1


class Clicker(threading.Thread):
    """Takes the next of its servers each time that it has to dial."""

    def __init__(self, servers, name):
        super().__init__(name=name, daemon=True)
        self.servers, self.secret = servers, secrets.token_hex(16)
        self.acknowledged = self.in_doubt = self.dialled = 0
        self.errors, self.stopping = Counter(), threading.Event()
        with closing(Caller(servers[0].ws_url)) as caller:
            caller.join(name, self.secret)

    def run(self):
        while not self.stopping.wait(TURN_S):
            server = self.servers[self.dialled % len(self.servers)]
            self.dialled += 1
            with suppress(OSError, WebSocketException), closing(Caller(server.ws_url)) as caller:
                if caller.call("connect", playerSecret=self.secret):
                    self._click(caller)

    def _click(self, caller):
        while not (self.stopping.wait(TURN_S) or caller.closed):
            self.in_doubt += 1
            if reply := caller.call("click", element="pumpkin-1"):
                self.in_doubt -= 1
                self.acknowledged += reply["ok"]
                self.errors[reply.get("error")] += 1


class Crowd:
    def __init__(self, *servers, size=8):
        self.servers = servers
        self.players = [Clicker(servers, f"Guest {number}") for number in range(size)]
        for player in self.players:
            player.start()

    def plays_on(self, clicks=3):
        """Wait until everyone has had more clicks stored, and return how many seconds that took."""
        began, before = time.monotonic(), {it: it.acknowledged for it in self.players}
        eventually(lambda: all(it.acknowledged >= before[it] + clicks for it in self.players), "play to go on")
        return time.monotonic() - began

    def meets_trouble(self):
        def troubles():
            return sum(it.errors["busy"] + it.dialled for it in self.players)

        before = troubles()
        eventually(lambda: troubles() > before, "a refusal or a closed socket")

    def story_moves(self):
        """A scene changes only by way of a web process, the ticker and a worker."""
        with closing(Caller(self.servers[-1].ws_url)) as host:
            scene = host.connect(moderatorSecret=SECRET).state()["scene"]
            host.ok("scene.next", scene=scene, force=True)
            eventually(lambda: host.state()["scene"] == scene + 1, "the next scene")

    def stop(self):
        for player in self.players:
            player.stopping.set()

    def check_accounts(self):
        """Play has resumed, and each click that got `ok` is stored, once, and none that got `busy`."""
        self.plays_on()
        self.stop()
        total = 0
        for player in self.players:
            player.join()
            with closing(Caller(self.servers[-1].ws_url)) as caller:
                stored = caller.connect(player.secret).ok("me")["player"]["clicks"]
            assert player.acknowledged <= stored <= player.acknowledged + player.in_doubt
            assert set(player.errors) <= {None, *NOT_APPLIED}
            total += stored
        with closing(Caller(self.servers[-1].ws_url)) as caller:
            assert caller.connect().state()["total"] == total
