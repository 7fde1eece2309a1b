"""The compose file's own commands as plain processes on loopback, with its Prometheus and Caddy files."""

import json
import re
import subprocess

import yaml

from tests.integration.observability.watching import CADDY_ROOT, OPS, SERVICES, TOKEN, is_ready, querying
from tests.support.processes import HELLOWIN, SECRET, environment, free_port


def start_roles(run, folder, site, **settings):
    """Returns the address of each container, and that of the sockets."""
    settings |= {"moderator_secret": SECRET, "metrics_token": TOKEN, "public_url": f"https://{site}"}
    addresses, socket_port = {}, str(free_port())
    for name, service in SERVICES.items():
        for replica in range(service.get("deploy", {}).get("replicas", 1) if "build" in service else 0):
            container, port = f"{name}-{replica}" if replica else name, str(free_port())
            [volume] = [it.removesuffix(":/data") for it in service["volumes"]]
            words = [re.sub(r"\$\{\w+:-(.*)}", r"\1", word) for word in service["command"]]
            command = [{"0.0.0.0": "127.0.0.1", "8080": port, "8081": socket_port}.get(word, word) for word in words]
            own = environment(data_dir=folder / volume, **settings)
            run(
                container,
                [*HELLOWIN, *command],
                {it: value for it, value in service["environment"].items() if "$" not in value} | own,
            )
            addresses[container] = f"127.0.0.1:{port}"
    return addresses, f"127.0.0.1:{socket_port}"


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
    return querying(address)


def start_caddy(run, folder, site, web, sockets):
    """For this machine's address Caddy signs its own certificate. Returns the file that vouches for it."""
    env = environment() | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    adapt = ["caddy", "adapt", "--config", OPS / "Caddyfile"]
    adapted = subprocess.check_output(adapt, env=env | {"DOMAIN": site.partition(":")[0]}, text=True)
    config = json.loads(adapted.replace("web:8080", web).replace("web:8081", sockets))
    assert config["admin"]["disabled"]
    [server] = config["apps"]["http"]["servers"].values()
    server |= {"listen": [site], "automatic_https": {"disable_redirects": True}}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    (folder / "caddy.json").write_text(json.dumps(config))
    caddy = run("caddy", ["caddy", "run", "--config", "caddy.json"], env)
    caddy.wait_until(lambda: is_ready(site), "Caddy")
    return folder / CADDY_ROOT
