import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from hellowin.application.errors import StartupError
from hellowin.load.server_api import server_of, temporary_rooms


@pytest.fixture
def api():
    """The address of a server with space for two rooms, and the codes of those that it has."""
    rooms = []

    class Rooms(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            if (self.path, self.headers["authorization"]) != ("/api/rooms", "Bearer secret") or len(rooms) == 2:
                self.answer(409, {"error": "too many rooms"})
            else:
                rooms.append(f"CODE{len(rooms)}")
                self.answer(201, {"code": rooms[-1]})

        def do_DELETE(self):
            rooms.remove(self.path.removeprefix("/api/rooms/"))
            self.answer(200, {})

        def answer(self, status, body):
            self.send_response_only(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Rooms) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", rooms
        server.shutdown()


def test_rooms_last_as_long_as_the_run(api):
    url, rooms = api
    with temporary_rooms(url, 2, "secret") as urls:
        assert urls == (f"{url}/r/CODE0/", f"{url}/r/CODE1/")
    assert rooms == []


def test_a_refused_room_is_explained_and_leaves_none_behind(api):
    url, rooms = api
    with pytest.raises(StartupError, match=r"409.*too many rooms"), temporary_rooms(url, 3, "secret"):
        pass
    assert rooms == []


@pytest.mark.parametrize("page", ["", "/panel", "/r/AbCd", "/r/AbCd/screen"])
def test_the_server_s_address_is_found_from_any_page_s(page):
    assert server_of(f"https://party.example/game{page}") == "https://party.example/game"
