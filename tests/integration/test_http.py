import csv
import io

from tests.support.processes import SECRET, eventually


def test_pages_are_compressed_guarded_and_answer_304(start_server):
    server = start_server()
    for path in ("/", "/panel", "/screen", "/static/js/i18n.js"):
        page = server.get(path, headers={"Accept-Encoding": "gzip"})
        assert (page.status_code, page.headers["content-encoding"]) == (200, "gzip")
        assert server.get(path, headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    for path in ("/", "/api/state", "/nowhere"):
        assert "default-src 'self'" in server.get(path).headers["content-security-policy"]
    assert {server.get(path).status_code for path in ("/static/__init__.py", "/static/%2e%2e/README.md")} == {404}
    assert server.get("/api/join").json() == {"url": None}


def test_results_need_the_secret_and_leave_out_bots_and_a_wipe_keeps_a_backup(start_server, dial, moderate):
    server = start_server(scene_stage_max="4")
    for name, data in (("=Ann", {}), ("Борис", {}), ("Robot", {"bot": True})):
        player = dial(server).join(name, **data)
        for _ in range(10 * (name != "=Ann")):
            player.ok("click", element="pumpkin-1")

    assert [server.get("/api/results.csv", secret).status_code for secret in (None, "wrong")] == [401, 401]
    rows = csv.DictReader(io.StringIO(server.get("/api/results.csv", SECRET).content.decode("utf-8-sig")))
    assert [(row["rank"], row["name"], row["points"]) for row in rows] == [("1", "Борис", "1"), ("2", "'=Ann", "0")]
    assert [it["name"] for it in server.get("/api/results.json", SECRET).json()["players"]] == ["Борис", "=Ann"]

    moderate(server).ok("wipe", round=1)
    assert server.get("/api/results.json", SECRET).json() == {"players": []}
    [backup] = (server.settings["data_dir"] / "backups").glob("room-*")
    assert "Борис".encode() in backup.read_bytes()
    assert SECRET not in server.log


def test_the_demo_leads_itself_with_bots_and_keeps_nothing(start_server, dial):
    server = start_server("--demo")
    dial(server).join("Ann")
    eventually(lambda: (state := server.get("/api/state").json()).get("auto") and state["crowd"] > 10)
    assert not server.settings["data_dir"].exists()


def test_the_join_address_is_printed_with_a_qr_code(start_server):
    server = start_server(public_url="party.example/")
    eventually(lambda: "▄" in server.log)
    assert "http://party.example\n" in server.log
    assert server.get("/api/join").json() == {"url": "http://party.example"}
