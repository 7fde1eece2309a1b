"""What the observability tests share."""

from contextlib import suppress
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes import PATIENCE_S

OPS = Path(__file__).parents[3] / "ops"
TOKEN = "test-metrics-token"


def fetch(url, secret=None, **params):
    """None while nothing listens."""
    headers = {"Authorization": f"Bearer {secret}"} if secret else {}
    with suppress(httpx.TransportError):
        return httpx.get(url, params=params, headers=headers, trust_env=False, verify=False, timeout=PATIENCE_S)
    return None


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
