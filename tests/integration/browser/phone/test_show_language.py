"""A language that a show adds as data."""

from tests.support.processes import SECRET

SHOW = {"title": "Griezelnacht", "based_on": "classic", "words": {"nl": {"entry.join": "Meedoen"}}}


def test_a_phone_starts_in_a_language_that_the_show_adds_and_can_leave_it_and_return(new_phone, party):
    phone, headers = new_phone(locale="nl-NL"), {"Authorization": f"Bearer {SECRET}"}
    assert phone.page.request.put(f"{party.server.url}/api/show.json", headers=headers, data=SHOW).ok
    phone.open()
    phone.shows("#join", "Meedoen")
    phone.shows("label[for=name]", "Your name")

    phone.page.select_option("#door select", "en")
    phone.shows("#join", "Join the party")
    phone.page.select_option("#door select", label="Nederlands")
    phone.shows("#join", "Meedoen")
    phone.open().shows("#join", "Meedoen")


def test_a_phone_shows_the_title_in_its_language(new_phone, party):
    phone, headers = new_phone(locale="ru-RU"), {"Authorization": f"Bearer {SECRET}"}
    show = SHOW | {"words": {"ru": {"show.title": "Страшная ночь"}}}
    assert phone.page.request.put(f"{party.server.url}/api/show.json", headers=headers, data=show).ok
    phone.open().shows("#brand", "Страшная ночь")
    phone.page.select_option("#door select", "en")
    phone.shows("#brand", "Griezelnacht")
