"""The samples of macOS and Windows follow those programs' layout, and were not captured from them."""

import subprocess
import sys

from hellowin.adapters.networks import system_tables
from hellowin.adapters.networks.system_tables import from_linux, from_macos, from_windows, read_tables

LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
wlan0\t097100CB\t0100000A\t0007\t0\t0\t0\tFFFFFFFF\t0\t0\t0
wg0\t00000000\t00000000\t0001\t0\t0\t0\t00000000\t0\t0\t0
br-1\t0000600A\t0231A8C0\t0003\t0\t0\t0\t0000F0FF\t0\t0\t0
"""
MACOS_ROUTES = """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            172.16.30.1        UGScIg                en0
default            link#24            UCSIg           bridge100      !
10.96/12           192.168.64.2       UGSc            bridge100
172.16.30.1        a4:91:b1:0:2:7e    UHLWIir               en0   1187
203.0.113.9/32     10.0.0.1           UGSc            1        0     en7
"""
MACOS_PORTS = """
Hardware Port: Thunderbolt Bridge
Device: bridge0
Ethernet Address: N/A

Hardware Port: Wi-Fi
Device: en0
Ethernet Address: f0:2f:4b:09:77:c1
"""
WINDOWS = """===========================================================================
Список интерфейсов
 14...0a 00 27 00 00 0e ......VirtualBox Host-Only Ethernet Adapter
  7...9c b6 d0 e1 20 7f ......Intel(R) Wi-Fi 6 AX201 160MHz
 31...........................NordLynx Tunnel
===========================================================================

IPv4 таблица маршрута
===========================================================================
Активные маршруты:
Сетевой адрес           Маска сети      Адрес шлюза       Интерфейс  Метрика
          0.0.0.0          0.0.0.0      192.168.0.1    192.168.0.104     35
          0.0.0.0          0.0.0.0   Auf Verbindung         10.5.0.2      0
     192.168.56.1  255.255.255.255         On-link      192.168.56.1    281
===========================================================================
Постоянные маршруты:
  Сетевой адрес            Маска    Адрес шлюза      Метрика
          0.0.0.0          0.0.0.0         26.0.0.1    9256
"""


def test_linux_has_a_router_on_a_default_route_or_on_the_way_to_a_vpns_server():
    assert from_linux(LINUX).routed == {"eth0", "wlan0"}


def test_macos_in_the_layouts_of_new_and_old_versions():
    routed, models = from_macos(MACOS_ROUTES, MACOS_PORTS)
    assert routed == {"en0", "en7"}
    assert models == {"bridge0": "Thunderbolt Bridge", "en0": "Wi-Fi"}


def test_windows_in_any_language():
    routed, models = from_windows(WINDOWS)
    assert routed == {"192.168.0.104"}
    assert models == {
        "0a:00:27:00:00:0e": "VirtualBox Host-Only Ethernet Adapter",
        "9c:b6:d0:e1:20:7f": "Intel(R) Wi-Fi 6 AX201 160MHz",
    }


def test_a_table_that_cannot_be_read_is_reported_once_and_stops_nothing(monkeypatch, caplog):
    def hang(*command):
        raise subprocess.TimeoutExpired(command[0], 3)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(system_tables, "_output", hang)
    assert read_tables(1) == read_tables(2) == (set(), {})
    [warning] = caplog.messages
    assert "netstat" in warning
