import csv
import gzip
import io
from types import SimpleNamespace

import pytest
from litestar import Litestar, get
from litestar.testing import TestClient

from hellowin.adapters.networks import addresses
from hellowin.adapters.networks.addresses import Listener
from hellowin.adapters.networks.ranking import Network
from hellowin.entrypoints.commands.serving.options import listener_for
from hellowin.entrypoints.web.failures import FAILURE_HANDLERS
from hellowin.entrypoints.web.headers import host_of
from hellowin.entrypoints.web.pages.static import Assets, own_files, plugin_files
from hellowin.entrypoints.web.routes.results import COLUMNS, csv_header, csv_rows
from hellowin.entrypoints.web.sockets.route import is_own_page
from hellowin.settings.variables import Settings


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        (None, True),
        (b"http://192.168.1.5:8080", True),
        (b"https://party.example", True),
        (b"http://192.168.1.5:9999", False),
        (b"https://party.example.evil.test", False),
        (b"null", False),
    ],
)
def test_only_scripts_and_our_own_pages_may_open_a_socket(origin, allowed):
    headers = {b"host": b"192.168.1.5:8080"} | ({b"origin": origin} if origin else {})
    assert is_own_page(headers, Listener("0.0.0.0", 8080, "https://party.example")) is allowed


@pytest.mark.parametrize("host", [b"a; script-src *", b"a" * 3000, b"[:::]"], ids=["policy", "long", "no address"])
def test_a_host_header_that_is_no_name_or_address_is_not_used(host):
    assert host_of({b"host": host}) is None


def test_an_error_in_a_route_is_logged_and_its_text_is_not_shown(caplog):
    @get("/broken")
    async def broken() -> None:
        raise KeyError("the cause")

    with TestClient(Litestar([broken], exception_handlers=FAILURE_HANDLERS, logging_config=None)) as client:
        answer = client.get("/broken")
    assert (answer.status_code, answer.json()) == (500, {"ok": False, "error": "internal error"})
    assert "/broken" in caplog.text
    assert "the cause" in caplog.text


@pytest.mark.parametrize(
    ("listener", "opened_at", "url"),
    [
        (Listener("127.0.0.1", 80), "http://localhost", None),
        (Listener("127.0.0.1", 80, "http://localhost"), None, None),
        (Listener("127.0.0.1", 80), "https://tunnel.example", "https://tunnel.example"),
        (Listener("0.0.0.0", 80), "http://127.0.0.1", "http://192.168.1.5:80"),
        (Listener("0.0.0.0", 80), "http://172.17.0.1", "http://192.168.1.5:80"),
        (Listener("0.0.0.0", 80), "http://laptop.local/party", "http://laptop.local/party"),
        (Listener("10.1.1.1", 80), None, "http://10.1.1.1:80"),
        (Listener("0.0.0.0", 80, "https://party.example"), "http://10.1.1.1", "https://party.example"),
    ],
)
def test_the_join_address_is_one_that_phones_can_reach_or_none(monkeypatch, listener, opened_at, url):
    networks = [Network("192.168.1.5", "wlan0", "wifi"), Network("172.17.0.1", "docker0", "virtual")]
    monkeypatch.setattr(addresses, "current_networks", lambda: networks)
    assert listener.join_url(opened_at) == url


def test_files_are_compressed_for_those_who_accept_it_and_answer_304(tmp_path):
    (tmp_path / "index.html").write_text("<p>boo</p>" * 100)
    (tmp_path / "__init__.py").write_text("")
    assert set(own_files(tmp_path)) == {"/static/index.html"}
    page = Assets(own_files(tmp_path), {}).get("/")

    _, headers, body = page.respond({b"accept-encoding": b"gzip, deflate"})
    assert gzip.decompress(body) == page.respond({})[2] == b"<p>boo</p>" * 100
    assert page.respond({b"if-none-match": dict(headers)[b"etag"]})[::2] == (304, b"")
    assert (b"content-encoding", b"br") in page.respond({b"accept-encoding": b"gzip, br"})[1]


def test_a_plugins_scripts_are_served_and_its_python_is_not(tmp_path):
    (tmp_path / "index.js").write_text("export {};")
    (tmp_path / "rules.py").write_text("")
    plugins = [SimpleNamespace(name="quiz", client=tmp_path), SimpleNamespace(name="unseen", client=None)]
    assert set(plugin_files(plugins)) == {"/static/js/mechanics/quiz/index.js"}


@pytest.mark.parametrize("name", ["=1+1", "+7", "-x", "@SUM(A1)", "a;=1+1", 'a,"=1', "＝1", "علی", 'O"Neil, Jr', "🎃"])
@pytest.mark.parametrize("separator", [",", ";"])
def test_no_name_becomes_a_formula_whichever_separator_the_spreadsheet_uses(name, separator):
    text = csv_header() + csv_rows([SimpleNamespace(**dict.fromkeys(COLUMNS) | {"id": "id", "name": name, "rank": 1})])
    assert text.encode().startswith(b"\xef\xbb\xbf")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not any(cell.lstrip(' "').startswith(("=", "+", "-", "@", "＝")) for cell in cells)
    assert next(csv.DictReader(io.StringIO(text)))["name"].replace("'", "") == name


@pytest.mark.parametrize(
    ("public_url", "asked", "opened", "advertised"),
    [
        (None, 0, 0, 0),
        (None, None, None, None),
        ("http://party.example:8080", 0, 0, 0),
        ("http://party.example", 0, None, None),
        ("https://party.example:8080", 0, None, None),
        ("http://party.example:8080/party", 81, 81, None),
    ],
)
def test_behind_a_proxy_the_sockets_have_a_port_only_if_it_is_named(public_url, asked, opened, advertised):
    listener = listener_for(Settings(public_url=public_url), "127.0.0.1", 8080, asked, lan=False)
    assert (listener.socket_port, listener.advertised_socket_port) == (opened, advertised)
