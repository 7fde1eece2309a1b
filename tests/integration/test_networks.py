"""The join address among real adapters and routes, in a network namespace that leads nowhere."""

import re
import subprocess

import pytest

from tests.support.processes import Process, Server

pytestmark = pytest.mark.field

ALONE = 'mount -t sysfs sysfs /sys && ip link set lo up && exec "$@"'


def test_the_terminal_follows_real_changes_of_network(tmp_path, cleanup):
    server = Server(tmp_path, "--lan")
    server.command[:0] = ["unshare", "--map-root-user", "--net", "--mount", "sh", "-c", ALONE, "sh"]
    cleanup.callback(server.kill)
    Process.start(server).wait_until(lambda: "on no network" in server.log, "the banner")

    def after(*changes, address):
        inside = ["nsenter", "--target", str(server.popen.pid), "--user", "--net", "--preserve-credentials"]
        subprocess.run([*inside, "ip", "-batch", "-"], input="\n".join(changes), text=True, check=True)
        server.wait_until(lambda: re.findall(r"Play: +http://(.+):", server.log)[-1] == address, address)

    def cable(name, address):
        made = [f"link add {name} type veth peer name {name}-end", f"address add {address} dev {name}"]
        return [*made, f"link set {name} up", f"link set {name}-end up"]

    after(*cable("lab", "192.168.0.1/24"), address="192.168.0.1")
    server.wait_until(lambda: "lab looks like a VPN or a virtual network" in server.log, "the warning")
    after(*cable("venue", "100.70.3.9/16"), "route add default via 100.70.0.1", address="100.70.3.9")
    after(
        "address flush dev venue",
        "address add 172.20.10.3/28 dev venue label venue:1",
        "route add 198.51.100.7/32 via 172.20.10.1",  # all that a VPN may leave of the routes
        address="172.20.10.3",
    )
    after("link set venue-end down", address="192.168.0.1")
    assert "WARNING" not in server.log
