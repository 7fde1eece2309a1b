"""A blocking socket client that shares no code with the server, so it also works beside Playwright."""

import json
import secrets
import threading
from contextlib import suppress
from itertools import count

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from .processes import PATIENCE_S, eventually

NOT_APPLIED = ("busy", "rate limited")


class Caller:
    """Reads in the background, keeping every event in `events` and answering pings."""

    def __init__(self, ws_url, **options):
        self.socket = connect(
            ws_url, proxy=None, open_timeout=PATIENCE_S, close_timeout=1, ping_interval=None, legacy=True, **options
        )
        self.events, self.replies, self.frames = [], {}, []
        self.secret = self.id = self.close_code = None
        self.closed = False
        self._ids = count(1)
        self._heard = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()

    def connect(self, secret=None, **data):
        self.secret = secret
        self.id = self.ok("connect", **({"playerSecret": secret} if secret else {}), **data)["player"]
        self.event("snapshot")
        return self

    def join(self, name, secret=None, **data):
        self.connect(secret or secrets.token_hex(16), **data).ok("register", name=name)
        return self

    def send(self, method, **data):
        """Returns the call's id, for `reply`, even if the socket has just closed."""
        call_id = next(self._ids)
        with suppress(ConnectionClosed):
            self.socket.send(json.dumps({"id": call_id, "method": method, "data": data}))
        return call_id

    def reply(self, call_id):
        """None if the socket closed first."""
        self._wait(lambda: call_id in self.replies or self.closed, f"reply {call_id}")
        return self.replies.get(call_id)

    def call(self, method, **data):
        return self.reply(self.send(method, **data))

    def verdict(self, method, **data):
        """The game's own answer. A slow machine can be `busy`, and long polling `rate limited`: it then asks again."""

        def ask():
            reply = self.call(method, **data)
            assert reply, f"{method}: the socket closed with {self.close_code}"
            return reply.get("error") not in NOT_APPLIED and reply

        return eventually(ask, f"an answer to {method}")

    def ok(self, method, **data):
        """A call that must succeed."""
        reply = self.verdict(method, **data)
        assert reply["ok"], f"{method}: {reply}"
        return reply

    def state(self):
        return self.ok("state")["state"]

    def garden(self):
        """Once its batches have been settled."""
        return eventually(lambda: self.call("garden.state").get("garden"), "a settled garden")

    def seen(self, kind, **fields):
        return [it for it in list(self.events) if it["type"] == kind and fields.items() <= it.items()]

    def event(self, kind, **fields):
        """The latest event of this type with these fields, waiting for one if there has been none."""
        self._wait(lambda: self.seen(kind, **fields) or self.closed, f"{kind} {fields}")
        assert self.seen(kind, **fields), f"the socket closed with {self.close_code} before {kind} {fields}"
        return self.seen(kind, **fields)[-1]

    def wait_closed(self):
        self._wait(lambda: self.closed, "the socket to close")
        return self.close_code

    def close(self):
        self.socket.close()

    def _wait(self, check, what):
        with self._heard:
            assert self._heard.wait_for(check, PATIENCE_S), f"gave up waiting for {what}"

    def _read(self):
        with suppress(ConnectionClosed):
            for text in self.socket:
                frame = json.loads(text)
                with self._heard:
                    self.frames.append(text)
                    self.events += frame.get("events", [])
                    self.replies |= {reply["id"]: reply for reply in frame.get("replies", [])}
                    self._heard.notify_all()
                if {"type": "ping"} in frame.get("events", []):
                    self.send("time")
        with self._heard:
            self.closed, self.close_code = True, self.socket.close_code
            self._heard.notify_all()
