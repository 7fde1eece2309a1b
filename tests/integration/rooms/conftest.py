from types import SimpleNamespace

import pytest

from tests.support.processes import SECRET


@pytest.fixture
def ask():
    """`ask(server, method, path, secret=SECRET, **options)` is an HTTP request."""

    def request(server, method, path, secret=SECRET, **options):
        headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {secret}"} if secret else {})
        with server.http() as client:
            return client.request(method, path, headers=headers, **options)

    return request


@pytest.fixture
def new_room(ask):
    """`new_room(server, **body)` can be dialled as a server can."""

    def create(server, secret=SECRET, **body):
        reply = ask(server, "POST", "/api/rooms", secret, json=body)
        assert reply.status_code == 201, reply.text
        made = reply.json()
        path = f"/r/{made['code']}"
        return SimpleNamespace(**made, path=path, ws_url=f"ws://127.0.0.1:{server.port}{path}/ws")

    return create
