"""A podman of the tests' own, with stand-ins for the images that the deployment names. It never pulls one.

It needs root, and Debian's podman, runc, catatonit, netavark, aardvark-dns, iptables and mmdebstrap.
"""

import os
import resource
import ssl
import subprocess
from hashlib import sha256
from pathlib import Path
from shutil import copyfile

import tomlkit

from tests.integration.observability.watching import OPS, SERVICES
from tests.support.processes import environment

IMAGE = "localhost/hellowin"
# Podman's defaults are higher than some machines allow.
LIMITS = {"nofile": min(65536, resource.getrlimit(resource.RLIMIT_NOFILE)[1]), "nproc": 4096}

# Debian 12 has the Python that the Dockerfile names, and Debian 13 has Valkey and Compose 2.
SYSTEMS = {
    "bookworm": "python3-venv,python-is-python3,passwd",
    "trixie": "valkey-server,valkey-tools,caddy,prometheus,docker-compose",
}
PYTHON = """
FROM localhost/bookworm
COPY trusted.pem /etc/ssl/trusted.pem
ENV PIP_CERT=/etc/ssl/trusted.pem
"""
# Each keeps the paths and the command that its real image documents.
STAND_INS = {
    "redis": "WORKDIR /data",
    "caddy": """
ENV XDG_DATA_HOME=/data
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile", "--adapter", "caddyfile"]
""",
    "prometheus": """
RUN install -d -o nobody /prometheus
USER nobody
CMD ["prometheus", "--config.file=/etc/prometheus/prometheus.yml", "--storage.tsdb.path=/prometheus"]
""",
}


def stand_in(service):
    return f"localhost/stand-in-{service}"


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, f"{command}:\n{done.stdout[-2000:].decode()}{done.stderr[-4000:].decode()}"
    return done.stdout


class Podman:
    """Its images stay in `folder` between runs, apart from any that the user has."""

    def __init__(self, folder: Path):
        assert os.geteuid() == 0, "the container tests need root"
        self.folder, self.compose = folder, folder / "docker-compose"
        self.runtime = Path("/run") / f"hellowin-{sha256(bytes(folder)).hexdigest()[:8]}"  # it must be a short path
        files = {
            "CONTAINERS_STORAGE_CONF": {
                "storage": {"driver": "overlay", "graphroot": str(folder / "storage"), "runroot": str(self.runtime)}
            },
            "CONTAINERS_CONF": {
                "containers": {"default_ulimits": [f"{name}={most}:{most}" for name, most in LIMITS.items()]},
                # crun refuses a machine with both versions of cgroups.
                "engine": {"runtime": "runc", "tmp_dir": str(self.runtime / "tmp"), "events_logger": "file"},
                "network": {"network_backend": "netavark", "network_config_dir": str(folder / "networks")},
            },
        }
        for name, content in files.items():
            (folder / name).write_text(tomlkit.dumps(content))
        self.env = environment() | {name: str(folder / name) for name in files}

    def __call__(self, *arguments, **options):
        return output_of("podman", *arguments, env=self.env, **options).decode().strip()

    def is_healthy(self, container):
        """Runs its health check once. Without systemd, podman never does so by itself."""
        check = ["podman", "healthcheck", "run", container]
        return subprocess.run(check, env=self.env, capture_output=True).returncode == 0

    def make_stand_ins(self):
        for suite, packages in SYSTEMS.items():
            if not self("images", "--quiet", f"localhost/{suite}"):
                archive = self.folder / f"{suite}.tar"
                output_of("mmdebstrap", "--variant=essential", f"--include={packages}", suite, archive)
                self("import", "--change", "ENV PATH=/usr/sbin:/usr/bin", archive, f"localhost/{suite}")
                archive.unlink()
        self.compose.write_bytes(
            output_of(*self.run("--network=none", "localhost/trixie", "cat", "/usr/bin/docker-compose"), env=self.env)
        )
        self.compose.chmod(0o755)

        context = self.folder / "context"
        context.mkdir(exist_ok=True)
        copyfile(ssl.get_default_verify_paths().cafile, context / "trusted.pem")  # pip trusts what this machine does
        [base] = {line.split()[1] for line in (OPS / "Dockerfile").read_text().splitlines() if line.startswith("FROM")}
        recipes = {base: PYTHON} | {stand_in(name): f"FROM localhost/trixie\n{it}" for name, it in STAND_INS.items()}
        assert {name for name, it in SERVICES.items() if "image" in it} - STAND_INS.keys() == {"grafana"}
        for name, recipe in recipes.items():
            (context / "Dockerfile").write_text(recipe)
            self.build(name, context / "Dockerfile", context)

    def build(self, name, dockerfile, context):
        """Only Docker's format has a place for the health check."""
        self("build", "--pull=never", "--network=host", "--format=docker", "-t", name, "-f", dockerfile, context)

    @staticmethod
    def run(*arguments):
        return ["podman", "run", "--rm", "--pull=never", *arguments]
