"""A costume photo is personal data: who may fetch it, and when it is erased."""

import io
from zipfile import ZipFile

import httpx
import pytest

from hellowin.application.photos import MOST_UPLOAD_BYTES
from tests.support.pictures import colour_of, opened, plain, sideways_photo
from tests.support.processes import SECRET, eventually

ANN, BOB = "a" * 32, "b" * 32
HOST = {"Authorization": f"Bearer {SECRET}"}


@pytest.mark.quick_case("embedded")
def test_a_photo_is_seen_only_as_allowed_and_is_gone_after_a_wipe(start_server, backend, dial, moderate, tmp_path):
    server = start_server(**backend)

    def upload(secret, photo, **query):
        headers = {"X-Player-Secret": secret} if secret else HOST
        return httpx.put(f"{server.url}/api/parade/entry", params=query, content=photo, headers=headers, timeout=60)

    def fetch(entered, secret=None, headers=None):
        return httpx.get(f"{server.url}/{entered['picture']}", headers=headers or {"X-Player-Secret": secret or ""})

    host = moderate(server)
    dial(server).join("Ann", ANN)
    bob = dial(server).join("Bob", BOB)
    assert upload(ANN, plain("red")).json()["error"] == "entries closed"
    host.ok("parade.entries", on=True)
    assert upload("c" * 32, plain("red")).json()["error"] == "no character"
    assert upload(ANN, b"not a photo").json()["error"] == "bad photo"
    assert upload(ANN, bytes(MOST_UPLOAD_BYTES + 1)).status_code == 413
    assert not bob.call("parade.enter", caption="", entry="made-up")["ok"]

    anns = upload(ANN, sideways_photo(), caption="A witch").json()
    assert upload(ANN, sideways_photo(), caption="A witch").json() == anns
    assert [fetch(anns, it).status_code for it in (ANN, BOB, None)] == [200, 404, 404]
    stored = fetch(anns, headers=HOST)
    assert b"private" not in stored.content
    assert (opened(stored.content).size, colour_of(stored.content)) == ((64, 128), (255, 0, 0))
    assert "no-store" in stored.headers["cache-control"]
    for on, status in ((True, 200), (False, 404), (True, 200)):
        host.ok("entry.approve", entry=anns["entry"], on=on)
        assert fetch(anns).status_code == status

    bobs, grans = upload(BOB, plain("blue")).json(), upload(None, plain("green"), name="../Gran").json()
    server.restart()
    assert [fetch(it).status_code for it in (anns, bobs, grans)] == [200, 404, 200]
    assert server.get("/api/parade/photos.zip").status_code == 401
    saved = ZipFile(io.BytesIO(server.get("/api/parade/photos.zip", SECRET).content))
    assert saved.namelist() == ["approved/001 Ann A witch.webp", "waiting/002 Bob.webp", "approved/003 Gran.webp"]

    dial(server).connect(BOB).ok("entry.withdraw", entry=bobs["entry"])
    assert fetch(bobs, headers=HOST).status_code == 404
    host = moderate(server)
    host.ok("challenge.start", kind="parade", key="once")
    host.ok("challenge.reveal", challenge=host.state()["challenge"]["id"])
    claim = host.ok("entry.list")["entries"]
    code = next(it["claim"] for it in claim if it.get("place") == 1)
    workbook = ZipFile(io.BytesIO(server.get("/api/results.xlsx", SECRET).content))
    assert code.encode() in workbook.read("xl/worksheets/sheet6.xml")

    def files_with_it():
        return [it for it in (tmp_path / "data").rglob("*") if it.is_file() and stored.content in it.read_bytes()]

    assert backend or files_with_it()
    host.ok("wipe", round=host.state()["round"])
    eventually(lambda: fetch(anns, headers=HOST).status_code == 404, "the photo to go")
    assert ZipFile(io.BytesIO(server.get("/api/parade/photos.zip", SECRET).content)).namelist() == []
    assert files_with_it() == []
