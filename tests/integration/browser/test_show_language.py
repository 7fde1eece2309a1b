"""A language that a show adds as data."""

from tests.support.processes import SECRET

SHOW = {"title": "Gruselnacht", "based_on": "classic", "words": {"de": {"entry.join": "Mitspielen"}}}


def test_a_phone_starts_in_a_language_that_the_show_adds_and_can_leave_it_and_return(new_phone, party):
    phone, headers = new_phone(locale="de-DE"), {"Authorization": f"Bearer {SECRET}"}
    assert phone.page.request.put(f"{party.server.url}/api/show.json", headers=headers, data=SHOW).ok
    phone.open()
    phone.shows("#join", "Mitspielen")
    phone.shows("label[for=name]", "Your name")

    phone.page.tap("#door button[lang=en]")
    phone.shows("#join", "Join the party")
    phone.page.tap("#door button:text('Deutsch')")
    phone.shows("#join", "Mitspielen")
    phone.open().shows("#join", "Mitspielen")


def test_a_phone_shows_the_title_in_its_language(new_phone, party):
    phone, headers = new_phone(locale="ru-RU"), {"Authorization": f"Bearer {SECRET}"}
    show = SHOW | {"words": {"ru": {"show.title": "Страшная ночь"}}}
    assert phone.page.request.put(f"{party.server.url}/api/show.json", headers=headers, data=show).ok
    phone.open().shows("#brand", "Страшная ночь")
    phone.page.tap("#door button[lang=en]")
    phone.shows("#brand", "Gruselnacht")
