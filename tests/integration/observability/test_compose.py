"""The compose file's topology as plain processes. `test_containers.py` runs it as containers."""

import re
import ssl
import subprocess

import psutil

from tests.integration.observability.topology import start_caddy, start_prometheus, start_roles
from tests.integration.observability.watching import OPS, SERVICES, fetch, plant, read_dashboard
from tests.support.caller import Caller
from tests.support.processes import SECRET, eventually, free_port

SHORT_GOALS = {"scene_stage_max": "1,2", "bonfire_stage_max": "0,1", "pumpkin_per_player": 0, "bonfire_per_player": 0}


def connections_to(address):
    return sum(it.status == "ESTABLISHED" and "{}:{}".format(*it.raddr) == address for it in psutil.net_connections())


def test_an_evening_through_caddy_fills_every_panel_with_the_games_own_totals(run, start_redis, tmp_path, cleanup):
    site, redis = f"127.0.0.1:{free_port()}", start_redis(*SERVICES["redis"]["command"][1:])
    addresses, sockets = start_roles(run, tmp_path, site, redis_url=redis.url, **SHORT_GOALS)
    query = start_prometheus(run, tmp_path, addresses)
    trust = ssl.create_default_context(cafile=start_caddy(run, tmp_path, site, addresses["web"], sockets))
    assert "<html" in fetch(f"https://{site}/").text
    host, ann = (Caller(f"wss://{site}/ws", ssl=trust, origin=f"https://{site}") for _ in range(2))
    cleanup.callback(host.close)
    cleanup.callback(ann.close)
    host.connect(moderatorSecret=SECRET).ok("bots", count=40)
    ann.join("Ann")
    assert connections_to(sockets) == 2
    assert fetch(f"https://{site}/api/socket").json()["port"] is None
    eventually(lambda: query("sum(up)") == [len(addresses)], "every process to be scraped")
    plant(ann)

    for scene in (0, 1):
        ann.ok("click", element="pumpkin-1")
        ann.event("ready", scene=scene)
        host.ok("scene.next", scene=scene)
        ann.event("scene", scene=scene + 1)
    for step in range(1, 8):
        host.ok("finale.step", step=step, force=True)
        ann.event("finale", step=step)
    host.ok("bots", count=0)

    def totals_agree():
        figures, acts_left = host.event("panel")["figures"], 2 + 7  # the figure counts only stages
        ours = [*query("sum(hellowin_clicks_total)"), *query("sum(hellowin_transitions_total)")]
        return ours == [host.state()["total"], figures["transitions"] + acts_left] and min(ours) > 20

    eventually(totals_agree, "Prometheus to have the game's totals")
    read_dashboard(query)
    eventually(lambda: query("max(hellowin_finale_step)") == [7] and query("sum(hellowin_sockets)") == [2])
    eventually(lambda: query("sum by (role) (hellowin_processes)") == [2, 2, 2], "every process")
    eventually(lambda: query("sum(hellowin_leader)") == [1], "one leader")
    for name in set(re.findall(r"hellowin_\w+", (OPS / "prometheus/alerts.yml").read_text())):
        eventually(lambda name=name: query(name), f"{name}, which an alert watches")
    assert fetch(f"http://{addresses['standby']}/metrics").status_code == 401
    eventually(lambda: fetch(f"http://{addresses['standby']}/healthz").status_code == 200)


def test_each_alert_fires_when_it_should_and_is_explained():
    subprocess.run(["promtool", "test", "rules", OPS / "prometheus/alerts.test.yml"], check=True)
    for alert in re.findall(r"alert: (\w+)", (OPS / "prometheus/alerts.yml").read_text()):
        assert f"alertname: {alert}" in (OPS / "prometheus/alerts.test.yml").read_text()
        assert f"`{alert}`" in (OPS.parent / "docs/operators/monitoring.md").read_text()


def test_grafana_asks_for_a_password_unless_the_documented_switch_is_on():
    grafana = SERVICES["grafana"]["environment"]
    assert grafana["GF_AUTH_ANONYMOUS_ENABLED"] == "${GF_AUTH_ANONYMOUS_ENABLED:-false}"
    assert grafana["GF_METRICS_ENABLED"] == "false"
    assert "prometheus" not in (OPS / "Caddyfile").read_text()


def test_only_caddy_is_exposed_and_no_secret_has_a_default():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["caddy"]
    for name in ("HELLOWIN_MODERATOR_SECRET", "HELLOWIN_METRICS_TOKEN"):
        assert SERVICES["web"]["environment"][name].startswith(f"${{{name}:?")
