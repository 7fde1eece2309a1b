import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellowin.domain.names.rules import clean_name, marked, skeleton
from hellowin.domain.wire.base import Refused
from tests.unit.domain.party import seeded

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *("A", "x" * 24, "O'Brien-Smith", "<b>=1+1</b>", "Ёжик", "李小龍", "محمد", "علی\u200cرضا", "שָׁלוֹם"),
        *("लक्ष्मी", "क्\u200dष", "น้ำผึ้ง", "Nguyễn", "བསྒྲུབས", "လျှော့", "🎃" * 24, FAMILY * 3, SCOTLAND, "1️⃣", "👍🏽"),
    ],
)
def test_a_name_in_any_script_is_welcome(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"), [(" Ann\t\nLee ", "Ann Lee"), ("Zoe\u0308", "Zoë"), ("\u200fשרה\u200b", "שרה")]
)
def test_spaces_accents_and_stray_marks_are_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "\u200d", "\u3164", "\u2800", "\u0301", "x" * 25, "🎃" * 25, "x" * 16_000, FAMILY * 24),
        *("half\ud83c", "\u202eevil", "a\u2066b", "nul\x00", "esc\x1b[31m"),
        *("q" + "\u0301" * 200, "q" + "\u0301" * 5, "q" + "\u0301\u0301\u200d" * 30, "क" + "ा" * 50),
    ],
    ids=lambda name: ascii(name[:8]),
)
def test_a_name_that_is_blank_too_long_or_would_break_a_screen_is_refused(name):
    with pytest.raises(Refused, match="invalid name"):
        clean_name(name)


@seeded
@given(st.text(st.characters(), max_size=30))
def test_whatever_is_accepted_is_one_short_line_that_can_be_stored_and_typed_again(typed):
    try:
        name = clean_name(typed)
    except Refused:
        return
    assert name.splitlines() == [name.strip()]
    assert len(name.encode()) <= 320
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "names",
    [
        ("Robin", "ROBIN", "Ro bin", "Ro\u200dbin", "Robin\u3164", "Robin\u2800", "Robin\U000e0067", "Róbin"),
        ("Robin", "Ｒｏｂｉｎ", "𝐑𝐨𝐛𝐢𝐧", "ʀᴏʙɪɴ", "🅡🅞🅑🅘🅝", "Rоbіn", "Rοbin", "R0b1n"),
        *(("Alex", "AIex", "A1ex", "Аlех"), ("Dave", "Daνe"), ("Tom", "Torn", "ТОМ"), ("Łukasz", "Lukasz")),
        *(("Анна", "АННА", "AHHA", "Aннa"), ("Пётр", "петр"), ("Νίκος", "ΝΙΚΟΣ"), ("O'Hara", "O’Hara"), ("❤️", "❤")),
    ],
)
def test_names_that_look_alike_share_a_skeleton(names):
    assert len({skeleton(name) for name in names}) == 1


def test_names_that_people_can_tell_apart_do_not():
    names = [
        *("Robin", "Robin (2)", "Robyn", "Guest 1", "Guest 11", "Ana", "Anna", "Анна", "Алла", "Инна", "Оля", "Юля"),
        *(
            "🎃",
            "👻",
            "👍",
            "👍🏽",
            SCOTLAND,
            WALES,
            "🇫🇷",
            "🇩🇪",
            "李明",
            "黎明",
            "かき",
            "かぎ",
            "कमल",
            "कुमल",
            "민수",
            "민서",
        ),
    ]
    assert len({skeleton(name) for name in names}) == len(names)


def test_a_mark_follows_the_name():
    assert marked("Robin", 2) == "Robin (2)"


@pytest.mark.parametrize(
    "name", ["x" * 24, "x" * 19 + " yyyy", "🎃" * 24, FAMILY * 12 + "x" * 12, "🎃" + "\u200d🎃" * 45]
)
def test_a_marked_name_is_still_a_valid_name_and_differs_for_each_number(name):
    names = [marked(clean_name(name), number) for number in (2, 11, 50_000)]
    assert [clean_name(each) for each in names] == names
    assert len({skeleton(each) for each in [name, *names]}) == 4
