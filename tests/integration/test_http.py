import csv
import io
from concurrent.futures import ThreadPoolExecutor

from tests.support.processes import SECRET, eventually


def test_pages_are_compressed_guarded_and_answer_304(start_server):
    server = start_server()
    for path in ("/", "/panel", "/screen", "/static/js/i18n.js", "/api/words/ru"):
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


def test_the_join_address_is_printed_and_served(start_server):
    server = start_server(public_url="party.example/")
    eventually(lambda: "http://party.example\n" in server.log)
    assert server.get("/api/join").json() == {"url": "http://party.example"}
    assert [server.get("/api/sign-in.svg", secret).status_code for secret in (None, SECRET)] == [401, 200]

    too_long = server.get("/api/join.svg", headers={"Host": "a" * 5000})
    assert (too_long.status_code, "Host header" in too_long.json()["error"]) == (400, True)


def test_a_refusal_says_why_and_guesses_by_any_way_in_share_one_limit(start_server, dial):
    server = start_server(moderator_secret="0731")
    with server.http() as http:
        jump = http.post("/api/control/jump", json={"round": 1, "scene": 9}, headers={"Authorization": "Bearer 0731"})
    assert (jump.status_code, jump.json()["error"]) == (400, "bad request")
    assert "`scene` runs from 0" in jump.json()["detail"]

    with_pass = {"X-Moderator-Pass": dial(server).ok("connect", moderatorSecret="0731")["moderatorPass"]}
    with ThreadPoolExecutor(30) as pool:
        guesses = [
            pool.submit(server.get, path, f"{number:04}")
            for number, path in enumerate(["/metrics", "/api/results.json"] * 15)
        ]
    statuses = [guess.result().status_code for guess in guesses]
    assert set(statuses) == {401, 429}
    assert 10 <= statuses.count(401) < 20
    assert server.get("/api/results.json", "0731", headers=with_pass).is_success
    assert "Somebody is guessing" in server.log
