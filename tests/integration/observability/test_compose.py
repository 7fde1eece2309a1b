"""The compose file's own commands as plain processes on loopback, with its Prometheus and Caddy files."""

import json
import math
import re
import ssl
import subprocess

import pytest
import yaml

from tests.integration.observability.watching import OPS, TOKEN, fetch, plant
from tests.support.caller import Caller
from tests.support.processes import HELLOWIN, SECRET, Process, environment, eventually, free_port

SERVICES = yaml.safe_load((OPS / "compose.yaml").read_text())["services"]
DASHBOARD = json.loads((OPS / "grafana/dashboards/hellowin.json").read_text())
SHORT_GOALS = {"scene_stage_max": "1,2", "bonfire_stage_max": "0,1", "pumpkin_per_player": 0, "bonfire_per_player": 0}


@pytest.fixture
def run(tmp_path, cleanup):
    def start(name, command, env=None):
        process = Process(command, tmp_path / f"{name}.log", env)
        cleanup.callback(process.kill)
        return process.start()

    return start


def start_roles(run, start_redis, folder):
    """Returns the address of each container."""
    redis = start_redis(*SERVICES["redis"]["command"][1:])
    secrets = {"moderator_secret": SECRET, "metrics_token": TOKEN}
    addresses = {}
    for name, service in SERVICES.items():
        for replica in range(service.get("deploy", {}).get("replicas", 1) if "build" in service else 0):
            container, port = f"{name}-{replica}" if replica else name, str(free_port())
            words = [re.sub(r"\$\{\w+:-(.*)}", r"\1", word) for word in service["command"]]
            command = [{"0.0.0.0": "127.0.0.1", "8080": port}.get(word, word) for word in words]
            own = environment(data_dir=folder / container, redis_url=redis.url, **secrets, **SHORT_GOALS)
            run(
                container,
                [*HELLOWIN, *command],
                {it: value for it, value in service["environment"].items() if "$" not in value} | own,
            )
            addresses[container] = f"127.0.0.1:{port}"
    return addresses


def start_prometheus(run, folder, addresses):
    """Returns a function that runs a query."""
    config = yaml.safe_load((OPS / "prometheus/prometheus.yml").read_text())
    [job] = config["scrape_configs"]
    [static], [by_name] = job["static_configs"], job.pop("dns_sd_configs")
    static["targets"] = [addresses[target.removesuffix(":8080")] for target in static["targets"]]
    static["targets"] += [address for name, address in addresses.items() if name.startswith(tuple(by_name["names"]))]
    job["authorization"] = {"credentials": TOKEN}
    config["global"]["scrape_interval"] = "1s"  # a scrape that takes longer fails
    config["rule_files"] = [str(OPS / "prometheus" / name) for name in config["rule_files"]]
    (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
    address = f"127.0.0.1:{free_port()}"
    flags = ["--config.file=prometheus.yml", "--storage.tsdb.path=tsdb", f"--web.listen-address={address}"]
    run("prometheus", ["prometheus", *flags])

    def query(expression):
        reply = fetch(f"http://{address}/api/v1/query", query=expression.replace("$__rate_interval", "5m"))
        if reply is None or reply.status_code == 503:
            return []
        values = [float(series["value"][1]) for series in reply.raise_for_status().json()["data"]["result"]]
        return [value for value in values if not math.isnan(value)]

    return query


def start_caddy(run, folder, web):
    """For `localhost` Caddy signs its own certificate. Returns the site, and a context that trusts only that."""
    port = free_port()
    env = environment() | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    adapt = ["caddy", "adapt", "--config", OPS / "Caddyfile"]
    adapted = subprocess.check_output(adapt, env=env | {"DOMAIN": f"localhost:{port}"}, text=True)
    config = json.loads(adapted.replace("web:8080", web))
    assert config["admin"]["disabled"]
    [server] = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    (folder / "caddy.json").write_text(json.dumps(config))
    caddy = run("caddy", ["caddy", "run", "--config", "caddy.json"], env)
    caddy.wait_until(lambda: (it := fetch(f"https://localhost:{port}/readyz")) and it.status_code == 200, "Caddy")
    return f"localhost:{port}", ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")


def test_an_evening_through_caddy_fills_every_panel_with_the_games_own_totals(run, start_redis, tmp_path, cleanup):
    addresses = start_roles(run, start_redis, tmp_path)
    query = start_prometheus(run, tmp_path, addresses)
    site, trust = start_caddy(run, tmp_path, addresses["web"])
    assert "<html" in fetch(f"https://{site}/").text
    host, ann = (Caller(f"wss://{site}/ws", ssl=trust, origin=f"https://{site}") for _ in range(2))
    cleanup.callback(host.close)
    cleanup.callback(ann.close)
    host.connect(moderatorSecret=SECRET).ok("bots", count=40)
    ann.join("Ann")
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
    for panel in DASHBOARD["panels"]:
        for target in panel.get("targets", []):
            eventually(lambda target=target: query(target["expr"]), f"data for {panel['title']}")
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
        assert f"`{alert}`" in (OPS.parent / "docs/operations.md").read_text()


def test_grafana_asks_for_a_password_unless_the_documented_switch_is_on():
    grafana = SERVICES["grafana"]["environment"]
    assert grafana["GF_AUTH_ANONYMOUS_ENABLED"] == "${GF_AUTH_ANONYMOUS_ENABLED:-false}"
    assert grafana["GF_METRICS_ENABLED"] == "false"
    assert "prometheus" not in (OPS / "Caddyfile").read_text()


def test_only_caddy_is_exposed_and_no_secret_has_a_default():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["caddy"]
    for name in ("HELLOWIN_MODERATOR_SECRET", "HELLOWIN_METRICS_TOKEN"):
        assert SERVICES["web"]["environment"][name].startswith(f"${{{name}:?")
