"""Every page and client, through the proxies of docs/operators/proxies.md."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from hellowin.client import Client
from tests.integration.browser.editing import AS_HOST, choose_file, crest, open_editor, press, save
from tests.integration.browser.hosting import scan
from tests.integration.network.proxies import Proxy
from tests.support.processes import SECRET, eventually, free_port

pytestmark = [pytest.mark.field, pytest.mark.parametrize("name", ["nginx", "caddy"])]


@pytest.fixture
def start_proxied(name, start_server, tmp_path, cleanup):
    """Returns the server and its proxy. `{port}` in the public address is the proxy's."""

    def start(public_url=None, **options):
        port, own = free_port(), options.get("socket_port")
        server = start_server(
            *(["--socket-port", str(own)] if own else []), public_url=public_url and public_url.format(port=port)
        )
        proxy = Proxy(name, tmp_path, port, server, **options)
        cleanup.callback(proxy.kill)
        return server, proxy.start()

    return start


class Room:
    def __init__(self, url):
        self.url = url


def enter(page, name):
    page.fill("#name", name)
    press(page, "#join")
    expect(page.locator("#action")).to_be_visible()


def register_by_script(url):
    async def register():
        async with Client(url) as client:
            return (await client.call("register", name="Script")).ok

    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        return thread.submit(asyncio.run, register()).result()


def sockets_on(port):
    return sum(it.laddr.port == port and it.status == psutil.CONN_ESTABLISHED for it in psutil.net_connections("tcp"))


@pytest.mark.parametrize(
    ("path", "rewrite_host", "own_port"),
    [("", False, False), ("/party", False, False), ("", True, True), ("/party", True, False), ("/party", False, True)],
    ids=["root", "path", "root, Host rewritten, socket port", "path, Host rewritten", "path, socket port"],
)
def test_everything_works_through_the_proxy(start_proxied, open_page, path, rewrite_host, own_port):
    # A loopback address never goes into a QR code, so that is checked where the sockets do not need this setting.
    public, socket_port = f"https://party.example{path}", free_port() if own_port else None
    server, proxy = start_proxied(
        f"http://127.0.0.1:{{port}}{path}" if rewrite_host else public,
        path=path,
        socket_port=socket_port,
        rewrite_host=rewrite_host,
    )
    guest, host, projector = open_page(), open_page(), open_page(viewport={"width": 1280, "height": 720})
    addresses, failures = [], []
    for page in (guest, host, projector):
        page.on("request", lambda it: addresses.append(it.url))
        page.on("console", lambda it: print(it.text, it.location["url"]))
        page.on("websocket", lambda it: addresses.append(it.url.replace("ws", "http", 1)))
        page.on("response", lambda it: it.status >= 400 and failures.append((it.status, it.url)))

    host.goto(f"{proxy.url}/rooms/")
    host.get_by_label("moderator secret").fill(SECRET)
    host.get_by_role("button", name="Sign in").click()
    host.get_by_label("Name").fill("Class 5")
    host.get_by_role("button", name="Create a room").click()
    code = host.locator("b.code").inner_text()

    for folder in ("", f"/r/{code}"):
        room = Room(proxy.url + folder)
        if folder:
            guest.goto(f"{proxy.url}/join")
            guest.get_by_label("Room code").fill(code)
            guest.keyboard.press("Enter")
            expect(guest).to_have_url(f"{room.url}/")
        else:
            guest.goto(f"{room.url}/")
        enter(guest, "Ann")
        guest.goto(f"{room.url}?team=1")  # with no slash
        expect(guest).to_have_url(f"{room.url}/?team=1")
        expect(guest.locator("#action")).to_be_visible()

        projector.goto(f"{room.url}/screen")
        expect(projector.locator("#crowd")).to_contain_text("1")
        if not rewrite_host:
            invited = f"{public}{folder}/" if path or folder else public
            eventually(lambda invited=invited: invited in scan(projector), "the QR code")
        if socket_port:
            assert sockets_on(socket_port) >= 2

        open_editor(host, room)
        host.locator('[name="title"]').fill(f"Party{folder}")
        choose_file(host, "logo-pick", "crest.png", crest(), "image/png")
        expect(host.locator("#editor-logo-remove")).to_be_visible()
        save(host)
        expect(projector.locator("#side .logo")).to_contain_text(f"Party{folder}")
        press(host, "#editor-close")
        host.get_by_role("tab", name="Players").click()
        with host.expect_download() as download:
            press(host, "#csv")
        assert ",Ann," in download.value.path().read_text("utf-8-sig")
        assert register_by_script(room.url)

    assert failures == []
    assert [it for it in addresses if not it.startswith((proxy.url, "data:", "blob:"))] == []
    for page in (guest, host, projector):
        page.close()
    load = server.run("load", proxy.url, "--players", "10", "--seconds", "2", "--rooms", "2", "--p99-ms", "60000")
    assert load.returncode == 0, load.stdout + load.stderr
    assert "Refused a socket" not in server.log


def test_with_no_public_address_the_proxys_headers_give_it(start_proxied, open_page):
    _, proxy = start_proxied(path="/party", socket_port=free_port())
    with httpx.Client(base_url=proxy.url, headers={"Host": "party.example:81"}, trust_env=False) as http:
        assert http.get("/api/join").json() == {"url": "http://party.example:81/party/"}
        assert http.get("/api/socket").json() == {"port": None}
        large = http.put("/api/show", content=b'title = "Large"\n#' + b"x" * 2_900_000, headers=AS_HOST)
        assert large.is_success, large.text
    guest = open_page()
    guest.goto(proxy.url)
    enter(guest, "Ann")
    assert register_by_script(proxy.url)


@pytest.mark.parametrize("own_port", [False, True], ids=["pages' port", "socket port"])
def test_a_rewritten_host_with_a_wrong_public_address_is_explained_to_all(start_proxied, open_page, own_port):
    server, proxy = start_proxied("https://party.example", rewrite_host=True, socket_port=own_port and free_port())
    for locale, words in (("en", "not set up for this address"), ("ru", "не настроена на этот адрес")):
        page = open_page(locale=locale)
        for path in ("/", "/screen", f"/panel#{SECRET}"):
            page.goto(proxy.url + path)
            expect(page.get_by_text(words)).to_be_visible()
    (line,) = re.findall(".*Refused a socket.*", server.log)
    assert f"'{proxy.url}'" in line
    assert "HELLOWIN_PUBLIC_URL is https://party.example" in line
