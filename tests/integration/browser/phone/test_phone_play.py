"""Every action, by real taps and keys, against a real server."""

import re

from playwright.sync_api import expect

from tests.integration.browser.phones import FINALE
from tests.support.processes import eventually


def stage_of(party, element):
    return next(it["stage"] for it in party.host.state()["elements"] if it["id"] == element)


def test_a_mug_is_fetched_clinked_and_drunk_from_the_owl_and_from_a_pumpkin(new_phone, party):
    phone = new_phone().open().join()
    phone.until("session.state.bar.mugs")
    phone.tap("counter")
    phone.until("session.me.mug === 'full'")
    phone.tap("owl")
    phone.press("drink")
    phone.shows("#goal", "1 / ")
    phone.shows("#score", "3 #1")

    phone.jump(FINALE, 5)
    phone.tap("element", id="pumpkin-4")
    phone.press("clink")
    phone.press("drink")
    eventually(lambda: phone.standing()["mugs"] == 2)


def test_a_goal_that_was_met_stays_full_when_the_crowd_grows(new_phone, party, open_page, dial):
    phone, screen = new_phone().open().join(), open_page()
    screen.goto(f"{party.server.url}/screen")
    party.host.ok("begin", round=party.host.state()["round"])
    party.host.ok("bonus", goal="bar", value=1 - party.host.state()["goal"]["need"])
    phone.until("session.state.bar.mugs")
    for action in ("mug", "clink", "drink"):
        phone.press(action)
    for page in (phone.page, screen):
        expect(page.locator(".goal-met .goal-figure").first).to_have_text("1 / 1")

    for number in range(10):
        dial(party.server).join(f"Late {number}")
    phone.until("session.state.goal.need > session.state.goal.done")
    for page in (phone.page, screen):
        expect(page.locator(".goal-met .goal-figure").first).to_have_text(re.compile(r"^(?!1 )(\d+) / \1$"))
        expect(page.locator(".goal-track").first).to_have_attribute("aria-valuenow", "100")


def test_a_player_walks_emotes_clicks_shoots_and_rolls_by_tapping(new_phone, party):
    phone = new_phone(reduced_motion="no-preference").open().join()
    me = phone.read("session.me.id")
    phone.tap_until(lambda: phone.read("Math.abs(session.me.walk.path.at(-1)[1] - 70) < 5"), "ground", x=50, y=70)
    phone.page.tap("#emote-button")
    phone.page.get_by_role("button", name="👻").tap()
    party.host.event("emote", walker=me, emoji="👻")

    phone.jump(1)
    phone.tap_until(lambda: stage_of(party, "pumpkin-1"), "element", id="pumpkin-1")

    def shoot_one():
        witch = party.host.event("flyer", flyer=party.host.ok("flyer.special")["flyer"])
        with phone.held_at((witch["launchedAt"] + witch["expiresAt"]) / 2):  # or she outflies a slow machine's finger
            phone.try_tap("flyer", id=witch["flyer"])
        return phone.standing()["shots"]

    eventually(shoot_one)

    phone.jump(FINALE, 0)
    phone.tap_until(lambda: party.host.state()["goal"]["done"], "element", id="circle")

    phone.jump(FINALE, 1)
    phone.shows("#action[data-action=roll][aria-disabled=false]")
    phone.page.tap("#dice")
    faces = party.host.event("roll", walker=me)["dice"]
    eventually(lambda: [die.locator(".pip").count() for die in phone.page.locator(".die").all()] == faces)
    phone.jump(FINALE, 1)
    eventually(lambda: [die.locator(".pip").count() for die in phone.page.locator(".die").all()] == [1, 3, 5])


def test_a_wrong_word_needs_a_cure_and_the_right_one_leads_to_dawn(new_phone, party, dial):
    phone, friend = new_phone().open().join(), dial(party.server).join("Bob")
    phone.jump(FINALE, 6)
    phone.shows("#riddle", "musketeer")

    def say(word):
        phone.press("word")
        phone.press("word")  # a double tap leaves the box open
        phone.page.keyboard.type(word)
        phone.page.tap("#word-say")

    say("spoon")
    phone.shows("#action", "Cure me")
    friend.ok("cure", walker=phone.read("session.me.id"))
    friend.ok("word", text="fork")
    phone.tap_until(lambda: phone.standing()["cures"], "walker", id=friend.id)

    say("Rapier!")
    phone.until("session.me.armed")
    party.host.ok("bonus", goal="boss", value=-1_000_000)
    phone.tap("boss")
    phone.shows("#podium", "Ann")
    phone.shows("#own-figures", "strike1")


def test_the_keyboard_alone_joins_drinks_walks_clicks_and_shoots(new_phone, party):
    phone = new_phone(has_touch=False, viewport={"width": 740, "height": 360}).open()
    keys = phone.page.keyboard
    phone.shows("#entry")
    phone.page.get_by_label("Your name").press("Enter")
    phone.until("session.state.bar.mugs")
    for action in ("mug", "clink", "drink"):
        phone.shows(f"#action[data-action={action}]")
        keys.press("Space")
    eventually(lambda: phone.standing()["mugs"])

    before = phone.read("session.me.walk.path.at(-1)[1]")
    keys.press("ArrowDown")
    phone.until("session.me.walk.path.at(-1)[1] > it", before)
    keys.press("1")
    party.host.event("emote", emoji="🎃", walker=phone.read("session.me.id"))

    phone.jump(1)
    for key in ("e", "e", "Enter"):
        keys.press(key)
    phone.until("session.state.elements[1].clicks + session.state.elements[1].stage")

    def shoot_one():
        party.host.ok("flyer.special")
        keys.press("f")
        keys.press("Enter")
        phone.settle()
        return phone.standing()["shots"]

    eventually(shoot_one)


def test_a_ready_scene_says_whom_it_waits_for_and_a_pause_does_not_show(new_phone, party):
    phone = new_phone().open().join()
    party.host.ok("pause", on=True)
    phone.hears_owl("<b>Boo</b>")
    expect(phone.page.locator("body")).not_to_contain_text("paus", ignore_case=True)

    phone.jump(FINALE, 1)
    for _ in range(3):
        party.host.ok("dice.owl")
    phone.shows("#goal", "Waiting for the host")


def test_after_a_run_of_play_the_page_holds_what_the_server_holds(new_phone, party, dial):
    phone, friend = new_phone().open().join(), dial(party.server).join("Bob")
    host = party.host

    def comparable(state, now):
        walkers = sorted(state["walkers"], key=lambda it: it["id"])
        return state | {"now": 0, "walkers": walkers, "owl": [it for it in state["owl"] if it["until"] > now]}

    def agree():
        theirs = host.state()
        return comparable(phone.read("session.state"), theirs["now"]) == comparable(theirs, theirs["now"])

    # A jump would bring a fresh snapshot, so the story is walked through by events alone.
    phone.read("void (window.firstState = session.state)")
    friend.ok("bar.take")
    friend.event("take")
    for scene in range(FINALE):
        eventually(agree, f"agreement in scene {scene}")
        host.ok("scene.next", scene=scene, force=True)
        host.event("scene", scene=scene + 1)
        for _ in range(4):
            friend.call("click", element="pumpkin-2")
        friend.ok("move", x=10 * scene, y=90)
        friend.ok("shoot", flyer=host.ok("flyer.special")["flyer"])
    host.ok("thresholds", k=2)
    host.ok("player.rename", player=friend.id, name="Robert")
    for step in range(1, 8):
        host.ok("finale.step", step=step, force=True)
        host.event("finale", step=step)
        for method, data in (
            ("roll", {"attempt": 1}),
            ("beer", {"pumpkin": "pumpkin-1"}),
            ("word", {"text": "rapier"}),
        ):
            friend.call(method, **data)
        friend.call("strike")
        eventually(agree, f"agreement at step {step}")
    assert phone.read("session.state === window.firstState")
