"""The image and the compose file, run for real. `containers.py` says what that needs."""

import json
from contextlib import closing

import httpx
import pytest

from tests.integration.observability.deployment import REQUIRED, Compose, deployed
from tests.integration.observability.watching import (
    SERVICES,
    fetch,
    plant,
    read_dashboard,
    read_panel,
    start_load,
)
from tests.support.caller import Caller
from tests.support.processes import PATIENCE_S, SECRET, eventually, free_port

pytestmark = pytest.mark.field

GAME = ("web", "ticker", "standby", "worker")
QUICK = {"HELLOWIN_SCENE_STAGE_MAX": "4,8,11", "HELLOWIN_BONFIRE_STAGE_MAX": "0,4,7", "HELLOWIN_PUMPKIN_BASE": 1}


def test_the_image_runs_unprivileged_is_healthy_and_keeps_a_click_in_its_volume(podman, image, cleanup):
    address = f"127.0.0.1:{free_port()}"
    cleanup.callback(podman, "volume", "rm", "--force", "party")

    def start():
        options = "-p", f"{address}:8080", "-v", "party:/data", "-e", "HELLOWIN_SCENE_STAGE_MAX=4"
        container = podman("run", "--detach", "--pull=never", *options, image)
        cleanup.callback(podman, "rm", "--force", "--ignore", container)
        eventually(lambda: podman.is_healthy(container), "the health check")
        return container

    first = start()
    assert podman("exec", first, "id", "-u") == "10001"
    assert "<html" in fetch(f"http://{address}/").text
    with closing(Caller(f"ws://{address}/ws")) as ann:
        ann.join("Ann", moderatorSecret=podman("exec", first, "hellowin", "secret")).ok("click", element="pumpkin-1")
        podman("stop", first)
        assert ann.wait_closed() == 1012
    assert podman("inspect", "--format", "{{.State.ExitCode}}", first) == "0"
    podman("rm", first)

    start()
    with closing(Caller(f"ws://{address}/ws")) as again:
        assert again.connect(ann.secret).ok("me")["player"]["clicks"] == 1


def test_the_health_check_fails_where_no_game_answers(podman, image, cleanup):
    container = podman("run", "--detach", "--pull=never", "--network=none", "--entrypoint=sleep", image, "60")
    cleanup.callback(podman, "rm", "--force", "--time=0", container)
    podman.is_healthy(container)
    [check] = json.loads(podman("inspect", "--format", "{{json .State.Health.Log}}", container))
    assert check["ExitCode"] == 1


def test_compose_accepts_the_file_and_keeps_grafanas_password_from_the_game(podman, tmp_path):
    services = json.loads(Compose(podman, tmp_path, REQUIRED)("config", "--format", "json"))["services"]
    assert services.keys() == SERVICES.keys()
    assert [name for name, it in services.items() if REQUIRED["GRAFANA_ADMIN_PASSWORD"] in str(it)] == ["grafana"]


@pytest.mark.parametrize("missing", REQUIRED)
def test_compose_names_a_variable_that_is_missing(podman, tmp_path, missing):
    compose = Compose(podman, tmp_path, {name: it for name, it in REQUIRED.items() if name != missing})
    assert f"{missing} is missing a value: set it in ops/.env" in compose.refusal("config")


@pytest.fixture
def deploy(podman, image, tmp_path, cleanup):
    return lambda **variables: cleanup.enter_context(deployed(podman, image, tmp_path, **variables))


def new_room(party):
    headers = {"Authorization": f"Bearer {SECRET}"}
    with httpx.Client(trust_env=False, verify=False, timeout=PATIENCE_S, headers=headers) as client:
        return f"/r/{client.post(f'https://{party.site}/api/rooms', json={}).raise_for_status().json()['code']}"


def firing(party, alert):
    return party.query(f'ALERTS{{alertname="{alert}", alertstate="firing"}}')


def test_a_crowd_plays_through_the_one_public_port_and_every_panel_gets_data(deploy, podman, open_page, cleanup):
    party = deploy()
    eventually(lambda: party.query("sum(up)") == [5], "every container to be scraped")
    assert party.query("sum by (role) (hellowin_processes)") == [2, 2, 2]
    assert all(podman.is_healthy(it) for it in party.compose("ps", "--quiet", *GAME).decode().split())

    ann = party.dial().join("Ann")
    party.dial(new_room(party)).join("Bob")
    to_the_sockets = podman("exec", "hellowin-caddy-1", "grep", "-c", f":{8081:X} 01 ", "/proc/net/tcp")
    assert to_the_sockets == "2"
    plant(ann)
    assert fetch(f"https://{party.site}/api/results.xlsx", SECRET).content.startswith(b"PK")

    page = open_page(ignore_https_errors=True)
    with page.expect_websocket() as dialled:
        page.goto(f"https://{party.site}/")
    assert dialled.value.url == f"wss://{party.site}/ws"
    eventually(lambda: page.wait_for_timeout(100) or party.query("sum(hellowin_sockets)") == [3], "the page's socket")
    page.close()

    for options in (["--drive"], ["--rooms", "4"]):
        report = start_load(cleanup, party.site, party.certificate, "--players", "200", "--seconds", "20", *options)()
        assert (report["failures"], report["joined"]) == ([], 200)
    highest = read_dashboard(party.query)
    assert highest["Clicks a second"] > 0
    assert highest["Rule errors, 5 min"] == 0


def test_the_dashboard_and_the_alerts_see_a_room_with_a_code(deploy):
    party = deploy(**QUICK)
    party.dial().join("Ann")
    bob, *_ = [party.dial(new_room(party)).join(name) for name in ("Bob", "Cleo")]
    eventually(lambda: read_panel(party.query, "People in all rooms") == [3], "everyone to be counted")
    assert [read_panel(party.query, it) for it in ("People", "Awake rooms with a code")] == [[1], [2]]

    party.compose("stop", "worker")
    eventually(lambda: bob.verdict("click", element="pumpkin-1") and firing(party, "TransitionStuck"), "an alert")
    eventually(lambda: firing(party, "NoWorker"), "the alert about workers")
    party.compose("start", "worker")
    bob.event("pumpkin", stage=1)
    eventually(lambda: read_panel(party.query, "Alerts firing") == [0], "the alerts to end")


def test_the_documented_backup_and_restore_work_and_play_outlives_the_containers(deploy):
    party = deploy(**QUICK)
    ann = party.dial().join("Ann")

    def stored_clicks():
        return party.dial().connect(ann.secret).ok("me")["player"]["clicks"]

    ann.ok("click", element="pumpkin-1")
    backup = party.compose("exec", "-T", "web", "hellowin", "backup", "-")
    ann.ok("click", element="pumpkin-2")
    party.compose("down")
    party.up()
    assert stored_clicks() == 2

    party.compose("stop", *GAME)
    party.compose("run", "--rm", "-T", "ticker", "restore", "-", input=backup)
    party.up()
    assert stored_clicks() == 1
    assert b"before-restore" in party.compose("exec", "-T", "web", "ls", "/data/backups")
    assert b"gone back" not in party.compose("logs")
