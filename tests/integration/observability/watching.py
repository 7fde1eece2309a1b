"""What the observability tests share."""

import json
import math
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes import HELLOWIN, PATIENCE_S, SECRET, environment, eventually

OPS = Path(__file__).parents[3] / "ops"
SERVICES = yaml.safe_load((OPS / "compose.yaml").read_text())["services"]
DASHBOARD = json.loads((OPS / "grafana/dashboards/hellowin.json").read_text())
TOKEN = "test-metrics-token"
CADDY_ROOT = "caddy/pki/authorities/local/root.crt"


def fetch(url, secret=None, **params):
    """None while nothing listens."""
    headers = {"Authorization": f"Bearer {secret}"} if secret else {}
    with suppress(httpx.TransportError):
        return httpx.get(url, params=params, headers=headers, trust_env=False, verify=False, timeout=PATIENCE_S)
    return None


def is_ready(site):
    return (reply := fetch(f"https://{site}/readyz")) and reply.status_code == 200


def querying(prometheus):
    """A function that runs a query, with Grafana's variables filled in, and returns its numbers."""

    def query(expression):
        filled = expression.replace("$__rate_interval", "5m").replace("$__range", "15m")
        reply = fetch(f"http://{prometheus}/api/v1/query", query=filled)
        if reply is None or reply.status_code == 503:
            return []
        values = [float(series["value"][1]) for series in reply.raise_for_status().json()["data"]["result"]]
        return [value for value in values if not math.isnan(value)]

    return query


def read_panel(query, title):
    [panel] = [it for it in DASHBOARD["panels"] if it["title"] == title and it["type"] == "stat"]
    return query(panel["targets"][0]["expr"])


def read_dashboard(query):
    """Waits until every query of every panel has data. Returns the highest figure of each panel."""
    return {
        panel["title"]: max(
            max(eventually(lambda it=it: query(it["expr"]), f"data for {panel['title']}")) for it in panel["targets"]
        )
        for panel in DASHBOARD["panels"]
        if panel["type"] != "row"
    }


def start_load(cleanup, site, certificate, *options):
    """`hellowin load` through the public address. Returns a function that waits for its report.

    It judges no times, since the bots share the machine with the whole deployment.
    """
    env = environment(moderator_secret=SECRET, metrics_token=TOKEN) | {"SSL_CERT_FILE": str(certificate)}
    command = [*HELLOWIN, "load", f"https://{site}", "--json", "--p99-ms", "60000", "--min-load", "0", *options]
    load = cleanup.enter_context(subprocess.Popen(command, env=env, stdout=subprocess.PIPE))
    cleanup.callback(load.kill)
    return lambda: json.loads(load.communicate(timeout=5 * PATIENCE_S)[0])


def total(text, name, **labels):
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return sum(it.value for it in samples if it.name == f"hellowin_{name}" and labels.items() <= it.labels.items())


def plant(gardener, plot=0):
    """Submit a batch, and wait until a worker has settled it."""
    state = gardener.ok("garden.state")
    garden, seed = state["garden"], min(state["catalogue"]["seeds"], key=lambda it: it["cost"])
    command = {"type": "plant", "plot": plot, "seed": seed["id"], "at": gardener.ok("time")["now"]}
    gardener.ok("garden.submit", revision=garden["revision"], batch=garden["batch"] + 1, commands=[command])
    assert gardener.garden()["plots"][plot]
