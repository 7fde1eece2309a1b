import pytest

from tests.integration.observability.containers import IMAGE, Podman
from tests.integration.observability.watching import OPS
from tests.support.processes import Process


@pytest.fixture
def run(tmp_path, cleanup):
    def start(name, command, env=None):
        process = Process(command, tmp_path / f"{name}.log", env)
        cleanup.callback(process.kill)
        return process.start()

    return start


@pytest.fixture(scope="session")
def podman(pytestconfig):
    """The first use takes some minutes, to make the stand-ins."""
    podman = Podman(pytestconfig.cache.mkdir("podman"))
    podman.make_stand_ins()
    return podman


@pytest.fixture(scope="session")
def image(podman):
    podman.build(IMAGE, OPS / "Dockerfile", OPS.parent)
    podman("image", "prune", "--force", "--filter", "until=24h")
    return IMAGE
