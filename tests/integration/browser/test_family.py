"""The family show on the pages: its words, and the art that only it fetches."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import PARTS, open_panel
from tests.integration.browser.phones import DRAWN
from tests.support.processes import SECRET

GROWN_UP = re.compile(
    r"beer|\bmugs?\b|\bdrink|\bbar\b|php|server|uptime|deploy|\bbugs?\b|blade|\bsword|weapon|blood|\bdead|fight|monster|[🍺🍻🗡]"
    r"|\bпив|\bкруж[ек]|чок[ан]|\bбар[ае]?\b|сервер|аптайм|релиз|\bбаг|клин[ок]|оружи|кров[аьи]|мертв|\bбо[йя]\b|чудовищ",
    re.IGNORECASE,
)
# These tell the host about the real server, in any show.
OPERATING = re.compile(
    r"(screen\.join|workbook|panel\.(public|signin|status|next\.stalled|ask\.wipe|guests|health|problems|refused))\b"
)
EVERY_PHRASE = """async (code) => {
    const {addSection, setLanguage, t} = await import("/static/js/i18n.js");
    const told = await (await fetch(`api/words/${code}`)).json(), keys = new Set(Object.keys(told));
    for (const section of ["", "host/", "garden/"]) {
        const folder = new URL(`/static/js/${section}lang/`, location);
        await addSection(folder);
        for (const key in (await import(`${folder}${code}.js`)).default) keys.add(key.replace(/[.](one|few)$/, ""));
    }
    await setLanguage(code);
    const said = (key) => told[key] ?? [1, 2, 5].map((count) => t(key, {count})).join(" ");
    return Object.fromEntries([...keys].map((key) => [key, said(key)]));
}"""


def choose_show(page, party, name):
    url, headers = f"{party.server.url}/api/show.json", {"Authorization": f"Bearer {SECRET}"}
    assert page.request.put(url, headers=headers, data={"title": name, "based_on": name}).ok


def grown_up_phrases(page, code):
    phrases = page.evaluate(EVERY_PHRASE, code)
    return {key: text for key, text in phrases.items() if GROWN_UP.search(text) and not OPERATING.match(key)}


def test_only_the_family_show_fetches_its_art_and_no_phrase_of_it_is_for_grown_ups(party, new_phone):
    phone, fetched = new_phone(), []
    choose_show(phone.page, party, "classic")
    phone.page.on("request", lambda request: fetched.append(request.url))
    phone.open().join().shows("#action-icon", "🍺")
    assert {"toast.0", "figure.mugs", "owl.twist", "panel.bonus-bar"} <= grown_up_phrases(phone.page, "en").keys()
    assert not [url for url in fetched if "theme-" in url or "themes/family" in url]

    choose_show(phone.page, party, "family")
    phone.shows("#action", "Get a potion")
    phone.shows("#action-icon", "🧪")
    assert not GROWN_UP.search(phone.page.locator("#emote-tray").text_content())
    assert [grown_up_phrases(phone.page, code) for code in ("en", "ru")] == [{}, {}]


@pytest.mark.slow
def test_every_act_of_the_family_show_is_drawn_and_told_for_children(party, new_phone, open_page):
    phone = new_phone()
    choose_show(phone.page, party, "family")
    phone.open().join()
    panel = open_panel(open_page(), party.server)
    for index, (_name, scene, step) in enumerate(PARTS):
        phone.jump(scene, step)
        expect(panel.locator("#lead")).to_contain_text(f"{index + 1} of {len(PARTS)}")
        panel.evaluate(DRAWN)
        for view in (phone.page.locator("body"), panel.locator("#lead")):
            assert not GROWN_UP.findall(view.inner_text())
