import base64
import io
import tomllib

import httpx
from PIL import Image

from tests.support.processes import SECRET


def test_a_host_edits_the_show_over_http_and_guests_get_only_its_public_part(start_server):
    server = start_server(show="family")
    with httpx.Client(base_url=f"{server.url}/api/", headers={"Authorization": f"Bearer {SECRET}"}) as host:
        private = ["show", "show.json", "shows", "wifi.svg", "results.xlsx", "questions/template.xlsx"]
        assert {server.get(f"/api/{path}").status_code for path in private} == {401}
        assert {httpx.put(f"{server.url}/api/{path}").status_code for path in ("show", "questions")} == {401}
        assert server.get("/api/words/xx").json()["action.drink"] == "Sip!"
        assert server.get("/api/logo").status_code == 404

        logo = io.BytesIO()
        Image.effect_noise((600, 600), 60).save(logo, "JPEG")
        show = host.get("show.json").json()["show"] | {
            "title": "Class 4",
            "welcome": "Hello!",
            "logo": "data:image/jpeg;base64," + base64.b64encode(logo.getvalue()).decode(),
            "wifi": {"name": "School", "password": "hunter22"},
        }
        assert host.put("show.json?preview=true", json=show).json()["revision"] == 0
        assert host.put("show.json?revision=0", json=show).json()["revision"] > 0
        assert host.put("show.json?revision=0", json={"title": "Stale"}).status_code == 409
        assert server.get("/api/words/ru").json()["owl.welcome"] == "Hello!"
        assert Image.open(io.BytesIO(server.get("/api/logo").content)).format == "PNG"
        assert 100 < len(server.get("/api/logo?small=true").content) <= 4000
        assert {host.get(path).status_code for path in private} == {200}

        refused = host.put("questions", content="question;answer 1;answer 2;correct\nWhy?;a;b;3")
        assert (refused.status_code, refused.json()["faults"][0]["place"]) == (400, "row 2, column D")
        unclear = "question,answer 1,answer 2,correct\n1 + 1,2,4,2"
        assert host.put("questions", content=unclear).json()["faults"][0]["key"] == "two-readings"
        assert host.put("questions?preview=true&correct=text", content=unclear).json()["questions"][0]["correct"] == [1]
        template = host.get("questions/template.xlsx").content
        assert len(host.put("questions?preview=true", content=template).json()["questions"]) == 6
        assert len(tomllib.loads(host.get("show").text)["questions"]) == 12
        host.put("questions", content=template)
        file = host.get("show").text
        assert len(tomllib.loads(file)["questions"]) == 6

        assert host.delete("show").json()["revision"] == 0
        assert server.get("/api/logo").status_code == 404
        assert host.put("show", content=file).json()["show"]["wifi"]["password"] == "hunter22"
        state = host.post("control/state")
        assert state.json()["views"]["show"]["title"] == "Class 4"
        assert "hunter22" not in state.text + server.get("/api/words/en").text

        phrases = {f"key.{number}": "ж" * 300 for number in range(960)}
        full = {"title": "Full", "words": dict.fromkeys(["de", "es", "fr", "it", "pl"], phrases)}
        host.put("show.json", json=full, timeout=60).raise_for_status()
        table = "question,answer 1,answer 2,correct\n" + f"{'ж' * 200},{'ж' * 100},{'ю' * 100},1\n" * 100
        assert host.put("questions", content=table, timeout=60).json()["faults"][0]["key"] == "show-size"
        assert host.get("show.json").json()["show"]["questions"] == []
