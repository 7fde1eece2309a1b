"""The compose file, brought up by Compose itself on the tests' podman."""

import os
import shutil
import ssl
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import yaml

from tests.integration.observability.containers import LIMITS, STAND_INS, output_of, stand_in
from tests.integration.observability.watching import CADDY_ROOT, OPS, SERVICES, TOKEN, is_ready, querying
from tests.support.caller import Caller
from tests.support.processes import SECRET, Process, eventually, free_port

REQUIRED = {
    "DOMAIN": "127.0.0.1",
    "HELLOWIN_MODERATOR_SECRET": SECRET,
    "HELLOWIN_METRICS_TOKEN": TOKEN,
    "GRAFANA_ADMIN_PASSWORD": "test-grafana-password",
}


class Compose:
    """`docker compose` in a copy of `ops/` with its own `.env`."""

    def __init__(self, podman, folder: Path, variables):
        self.program, self.socket = podman.compose, podman.runtime / "api.sock"
        self.folder = shutil.copytree(OPS, folder / "ops", ignore=shutil.ignore_patterns(".env", "*.override.yaml"))
        (self.folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), "DOCKER_HOST": f"unix://{self.socket}"}
        self.options = {"cwd": self.folder, "env": env}

    def __call__(self, *arguments, **options):
        return output_of(self.program, *arguments, **self.options, **options)

    def refusal(self, *arguments):
        done = subprocess.run([self.program, *arguments], capture_output=True, text=True, **self.options)
        assert done.returncode != 0
        return done.stderr


def _override(image, site, prometheus):
    """All that differs from the real thing: local images, no Grafana, ports on loopback and this machine's limits."""
    services = {name: {"image": image} for name, service in SERVICES.items() if "build" in service}
    services |= {name: {"image": stand_in(name)} for name in STAND_INS}
    for name, service in services.items():
        service["pull_policy"] = "never"
        if "ulimits" in SERVICES[name]:
            service["ulimits"] = {name: {"soft": most, "hard": most} for name, most in LIMITS.items()}
    services["grafana"] = {"profiles": ["no-stand-in"], "pull_policy": "never"}
    services["prometheus"]["ports"] = [f"{prometheus}:9090"]
    services["caddy"]["ports"] = "PORTS"
    return yaml.safe_dump({"services": services}).replace("PORTS", f'!override ["{site}:443"]')


@contextmanager
def _checking_health(podman, container):
    """Compose waits for a health check, which podman leaves to systemd."""
    done = threading.Event()

    def check():
        while not done.wait(1) and not podman.is_healthy(container):
            pass

    checker = threading.Thread(target=check)
    checker.start()
    try:
        yield
    finally:
        done.set()
        checker.join()


@contextmanager
def deployed(podman, image, folder, **variables):
    site, prometheus = f"127.0.0.1:{free_port()}", f"127.0.0.1:{free_port()}"
    compose = Compose(podman, folder, REQUIRED | variables)
    (compose.folder / "compose.override.yaml").write_text(_override(image, site, prometheus))

    def up():
        with _checking_health(podman, "hellowin-redis-1"):
            compose("up", "--detach", "--no-build")
        eventually(lambda: is_ready(site), "the room, through Caddy")

    with ExitStack() as stack:
        compose.socket.unlink(missing_ok=True)
        command = ["podman", "system", "service", "--time=0", f"unix://{compose.socket}"]
        engine = Process(command, folder / "podman.log", podman.env)
        stack.callback(lambda: (engine.popen.terminate(), engine.popen.wait()))
        engine.start().wait_until(compose.socket.exists, "podman's socket")

        stack.callback(compose, "down", "--volumes", "--timeout", "3")
        stack.callback(lambda: (folder / "compose.log").write_bytes(compose("logs")))
        up()
        certificate = folder / "root.crt"
        certificate.write_text(podman("exec", "hellowin-caddy-1", "cat", f"/data/{CADDY_ROOT}"))
        trust = ssl.create_default_context(cafile=certificate)

        def dial(room=""):
            caller = Caller(f"wss://{site}{room}/ws", ssl=trust, origin=f"https://{site}")
            stack.callback(caller.close)
            return caller

        yield SimpleNamespace(
            compose=compose, up=up, site=site, certificate=certificate, dial=dial, query=querying(prometheus)
        )
