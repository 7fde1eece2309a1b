"""An installed plug-in has all that a shipped mechanic has."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.integration.browser.editing import open_editor, press, save
from tests.integration.browser.phones import Party, Phone
from tests.support.processes import SECRET, Server

SHOUT = Path(__file__).parents[2] / "fixtures/plugins/shout"


@pytest.fixture
def server(tmp_path, monkeypatch):
    (tmp_path / "shout-1.dist-info").mkdir()
    (tmp_path / "shout-1.dist-info/METADATA").write_text("Name: shout\nVersion: 1\n")
    (tmp_path / "shout-1.dist-info/entry_points.txt").write_text("[hellowin.mechanics]\nshout = shout:Shout\n")
    (tmp_path / "shout").symlink_to(SHOUT)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    server = Server(tmp_path)
    try:
        yield server.start()
    finally:
        server.kill()


@pytest.mark.slow
def test_a_plug_in_is_a_challenge_with_a_form_in_the_editor_and_a_card_on_the_panel(server, dial, open_page):
    phone = Phone(open_page(has_touch=True), Party(server, dial(server).connect(moderatorSecret=SECRET)))
    fetched = []
    phone.page.on("request", lambda request: fetched.append(request.url))
    phone.open().join()
    panel = open_editor(open_page(), server, "words")
    panel.fill("[name=shout_cry]", "Boo")
    save(panel)
    press(panel, "#editor-close")
    press(panel, "#challenge-shout")
    expect(panel.locator("#shout")).to_contain_text("Boo")

    expect(phone.page.locator(".challenge[data-phase=play]")).to_be_visible(timeout=15_000)
    phone.page.tap(".challenge-button")
    phone.shows(".challenge-cue", "Boo × 1")
    phone.open().shows(".challenge-cue", "Boo × 1")
    assert [url for url in fetched if "host" in url or "editor" in url or "/panel/" in url] == []
