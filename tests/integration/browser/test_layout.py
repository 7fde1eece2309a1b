"""The guest's page fits a small phone, the same phone on its side, and a laptop."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import PARTS
from tests.integration.browser.layout import SCREENS, UNDER_BARS, layout_faults
from tests.integration.browser.phones import DRAWN, FINALE

LONG_NAMES = ["Wilhelmina Wolfeschlegel", "Щедрослава Широкожилова"]
# The cards may scroll, so it is their column that must keep clear of the rest.
BOXES = "#score, .goal, #tools, .owl-bubble, #word-form, #cards, #dazzle, #dice, footer > button"
# The longest speech of the evening, a late arrival's note and a high score stay up, in place of those that pass.
AT_ITS_FULLEST = """(async (language) => {
    await (await import("/static/js/i18n.js")).setLanguage(language);
    if (!session.me) return;
    session.state.owl = [{line: "twist", startedAt: 0, until: Infinity}];
    session.nameChange = {why: "taken", name: session.me.name};
    Object.assign(session.profile, {points: 1234, rank: 1234});
})(it)"""
HIDDEN_PLAY = """(() => {
    const targets = [{kind: "boss"}, {kind: "counter"}, ...[0, 50, 100].map((x) => ({kind: "ground", x, y: 38}))];
    for (const {id} of session.state.walkers) targets.push({kind: "walker", id});
    for (const {id} of session.state.elements) targets.push({kind: "element", id});
    return [...document.querySelectorAll(".goal, .owl-bubble p, .card, footer > button")].flatMap((cover) => {
        const {left, right, top, bottom} = cover.getBoundingClientRect();
        const under = (at) => at && left < at.x && at.x < right && top < at.y && at.y < bottom;
        const hidden = cover.checkVisibility({checkOpacity: true}) && targets.find((it) => under(field.locate(it)));
        return hidden ? `${cover.id || cover.className || "the owl"} hides ${hidden.id ?? hidden.kind}` : [];
    });
})()"""
OUT_OF_SIGHT = """[
    ...document.querySelectorAll(".riddle-text, .riddle-mask, .podium-places li:first-child"),
].flatMap((part) => {
    const [box, cards] = [part, document.getElementById("cards")].map((it) => it.getBoundingClientRect());
    const below = part.checkVisibility() && box.bottom > cards.bottom + 1;
    return below ? `${part.className || "the winner"} is out of sight` : [];
})"""
SHOWN = "new Promise((shown) => setTimeout(shown, 50)).then(() => " + DRAWN + ")"


def test_every_part_of_the_evening_fits_every_screen_in_both_languages(new_phone, party, dial):
    phone, faults = new_phone().open(), []
    page = phone.page

    def check(part, within="body"):
        for width, height in SCREENS + UNDER_BARS:
            page.set_viewport_size({"width": width, "height": height})
            for language in ("en", "de"):
                phone.read(AT_ITS_FULLEST, language)
                phone.read("void (document.getElementById('cards').scrollTop = 0)")
                phone.read(SHOWN)
                found = phone.read(OUT_OF_SIGHT) + phone.read(HIDDEN_PLAY) if within == "body" else []
                if (width, height) in UNDER_BARS:  # there is no room for both the longest speech and all of the field
                    found = [fault for fault in found if not fault.startswith("the owl hides")]
                found += layout_faults(page, BOXES, within)
                faults.extend(f"{part}, {width}x{height}, {language}: {fault}" for fault in found)

    party.host.ok("room.lock", on=True)
    phone.shows("#entry")
    check("The locked door", "#door")
    party.host.ok("room.lock", on=False)
    phone.join(LONG_NAMES[0])
    friends = [dial(party.server).join(name) for name in (LONG_NAMES[1], "W" * 24)]
    for name, scene, step in PARTS:
        party.host.ok("pace", minutes=30 if name == "The duel" else None)  # for the deadline, and Dazzle
        phone.jump(scene, step)
        if name == "The duel":
            friends[0].ok("word", text="rapier")
            phone.shows("#dazzle")
            phone.read("void Object.assign(session.state.riddle, {hint: 2})")
        if name == "Dawn":
            phone.jump(FINALE, 6)
            for friend in friends:
                friend.ok("shoot", flyer=party.host.ok("flyer.special")["flyer"])
            party.host.ok("finale.step", step=7, force=True)
            phone.shows("#podium", LONG_NAMES[1])
        check(name)

    for button, popup in (("#emote-button", "#emote-tray"), ("#score", "#top-sheet"), ("#menu", "#menu-sheet")):
        page.keyboard.press("Escape")
        page.tap(button)
        check(popup, popup)
    page.tap("#restyle")
    check("Renaming", "#door")
    page.fill("#name", "Half a na")
    party.host.ok("challenge.start", kind="tug", key="over the form")
    phone.shows(".challenge-button")
    check("A challenge", "#takeover")
    party.host.ok("challenge.skip", challenge=party.host.state()["challenge"]["id"])
    expect(page.locator("#name")).to_be_visible()
    expect(page.locator("#name")).to_have_value("Half a na")
    page.keyboard.press("Escape")
    phone.jump(FINALE, 6)
    phone.press("word")
    check("Answering")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<button style='margin-left: 300px'>Wide</button>", "runs off the screen"),
        ("<button>Under</button><div style='position: fixed; inset: 0'></div>", "is covered"),
        ("<p style='width: 20px; overflow: hidden'>Wolfeschlegel</p>", "is cut off"),
        ("<p class=box style='width: 20px'>Wolfeschlegel</p>", "spills out"),
        ("<p class=box>One</p><p class=box style='margin-top: -30px'>Two</p>", "overlaps"),
    ],
)
def test_the_check_finds_each_kind_of_fault(open_page, markup, fault):
    page = open_page(viewport={"width": 320, "height": 568})
    page.set_content(markup)
    assert fault in " ".join(layout_faults(page, ".box"))
