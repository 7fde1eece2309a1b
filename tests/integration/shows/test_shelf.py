import tomllib

import httpx
import pytest
from playwright.sync_api import expect

from hellowin.application.shows.shelf import MOST_SHOWS
from hellowin.shows.files import shipped_shows
from tests.integration.browser.editing import AS_HOST, open_editor, press, save, saved_show
from tests.support.pictures import as_text, colour_of, plain
from tests.support.processes import SECRET

NAME = "Класс 4/б: <b>?"
QUESTION = {"text": "Who?", "options": ["Ann", "Bob"], "picture": as_text(plain("red"))}


@pytest.fixture
def as_owner(cleanup):
    return lambda server: cleanup.enter_context(httpx.Client(base_url=server.url, headers=AS_HOST, timeout=60))


def shelve_faces(owner):
    """The first room keeps neither the show nor its picture."""
    owner.put("/api/show.json", json={"title": "Faces", "questions": [QUESTION]}).raise_for_status()
    owner.put("/api/shelf", params={"name": NAME}).raise_for_status()
    owner.delete("/api/show").raise_for_status()


def names(answer):
    return [it["name"] for it in answer.json()["shows"]]


def title_and_colour(owner, room=""):
    show = owner.get(f"{room}/api/show.json").json()["show"]
    return show["title"], colour_of(owner.get(f"{room}/api/pictures/{show['questions'][0]['picture']}").content)


@pytest.mark.quick_case("redis")
def test_a_shelved_show_and_its_picture_outlive_their_room_and_come_back_from_a_backup(
    start_server, backend, as_owner, tmp_path
):
    server = start_server(**backend)
    shelve_faces(owner := as_owner(server))
    assert names(owner.put("/api/shelf", params={"name": " copy ", "original": NAME})) == ["copy", NAME]
    assert server.run("backup", str(tmp_path / "all.hellowin")).returncode == 0
    assert names(owner.delete("/api/shelf", params={"name": "copy"})) == [NAME]
    server.kill()
    assert server.run("restore", str(tmp_path / "all.hellowin")).returncode == 0

    owner = as_owner(server.start())
    code = owner.post("/api/rooms", json={"shelf": "copy", "title": "Class 5"}).json()["code"]
    owner.put("/api/shelf/pick", params={"name": "copy"}).raise_for_status()
    assert names(owner.delete("/api/shelf", params={"name": "copy"})) == [NAME]
    assert title_and_colour(owner) == ("Faces", (255, 0, 0))
    assert title_and_colour(owner, f"/r/{code}") == ("Class 5", (255, 0, 0))


def test_the_shelf_is_the_owners_alone_and_refuses_what_would_lose_a_show_or_pass_its_limit(start_server, as_owner):
    server = start_server(open_rooms="true")
    shelve_faces(owner := as_owner(server))
    with server.http() as stranger:
        assert stranger.post("/api/rooms", json={"shelf": NAME}).status_code == 401
        assert list(stranger.get("/api/rooms/limits").json()["shows"]) == shipped_shows()
        room = stranger.post("/api/rooms").json()
        path, stranger.headers["Authorization"] = f"/r/{room['code']}/api", f"Bearer {room['moderatorSecret']}"
        for method, route in (("GET", "shelf"), ("PUT", "shelf"), ("DELETE", "shelf"), ("PUT", "shelf/pick")):
            assert stranger.request(method, f"{path}/{route}", params={"name": NAME}).status_code == 401
        owner.put(f"{path}/shelf/pick", params={"name": NAME}).raise_for_status()
        assert tomllib.loads(stranger.get(f"{path}/show").text)["title"] == "Faces"

    def keep(name, **more):
        return owner.put("/api/shelf", params={"name": name, **more}).json().get("error")

    assert [keep(NAME), keep("a", original="b")] == ["name taken", "no such show"]
    assert {keep(" "), keep("a\0"), keep("a" * 81)} == {"bad request"}
    assert [keep(str(it)) for it in range(MOST_SHOWS)] == [None] * (MOST_SHOWS - 1) + ["shelf full"]
    assert keep(NAME, replace=True) is None


def test_the_owner_keeps_copies_and_picks_shows_in_the_pages(start_server, as_owner, open_page):
    server, page = start_server(), open_page()
    shelve_faces(owner := as_owner(server))
    open_editor(page, server, "shelf")
    page.get_by_label(f"Copy: {NAME}").press("Enter")
    page.get_by_label("Name on the shelf").fill("Autumn")
    press(page, "#editor-shelf-keep")
    page.get_by_label("Open: Autumn").press("Enter")
    expect(page.locator("#toast")).to_contain_text("“Faces” is in the editor")
    assert saved_show(server)["title"] != "Faces"
    save(page)
    assert title_and_colour(owner) == ("Faces", (255, 0, 0))
    page.get_by_label("Open: Family").press("Enter")
    page.get_by_label("Name on the shelf").fill("Autumn")
    press(page, "#editor-shelf-keep")
    press(page, "#confirmation-yes:visible")
    expect(page.locator("#toast")).to_contain_text("“Autumn” is on the shelf")

    page.goto(f"{server.url}/rooms")
    page.get_by_label("moderator secret").fill(SECRET)
    page.keyboard.press("Enter")
    page.get_by_label("Show").select_option(label="Autumn")
    page.get_by_role("button", name="Create a room").press("Enter")
    link = page.get_by_label("The host’s link").input_value()
    assert owner.get(link.partition("panel#")[0] + "api/show.json").json()["show"]["based_on"] == "family"
    for browser, shelved in ((page, 2), (open_page(), 0)):
        browser.goto(link)
        press(browser, "#edit-show:visible")
        press(browser, "#section-shelf:visible")
        expect(browser.locator("#shelf li")).to_have_count(shelved + len(shipped_shows()))
