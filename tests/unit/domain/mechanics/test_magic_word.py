from itertools import pairwise
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellowin.domain.mechanics.riddle.hints import HINTS, masked
from hellowin.mechanic import is_guessed
from tests.unit.domain.party import seeded

WORDS = ("rapier", "рапира")
words = st.text(ascii_lowercase, min_size=4, max_size=20) | st.text("абвгдежзиклмнопрстя", min_size=4, max_size=20)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "rapier",
            "Rapier!",
            "РАПИРА",
            "rapira",
            "rapière",
            "R A P I E R",
            "rapier 🗡️",
            "rapiers",
            "рапиру",
            "рапирой",
        ),
        *("the rapier", "a rapier!", "a sharp rapier", "I think the magic word is rapier", "может быть, это рапира?"),
        *("rapeir", "rappier", "rapiar", "rapyra", "raoier", "rapir", "ропира", "рапмра", "it's a rapeir"),
        *("pretty sure it's a rapier", "honestly no clue but maybe rapier", "почти уверен, что рапира"),
        *("hfgbhf", "'nj hfgbhf", "кфзшук"),
    ],
)
def test_a_phrase_a_slip_an_ending_or_the_wrong_layout_is_forgiven(text):
    assert is_guessed(text, WORDS)


@pytest.mark.parametrize(
    "text",
    [
        *("", "rap", "rpr", "paris", "1984", "шпага", "sword", "hhhh", "🎃" * 1000, "рупор", "рапорт", "папира"),
        *("wrapper", "repair", "rapper", "rapid", "papier", "rapids", "racier", "drapier", "rapidly"),
        *(
            "sword dagger rapier",
            "needle,rapier,sabre",
            "шпага рапира сабля",
            "swordrapierdagger",
            "a " * 50 + "rapier",
        ),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_another_word_or_a_list_of_guesses_fails(text):
    assert not is_guessed(text, WORDS)


@pytest.mark.parametrize(
    ("word", "right", "wrong"),
    [
        ("sword", ["a sword", "swords", "sowrd", "swoord"], ["word", "swore", "sworn", "sward", "it's word"]),
        ("witch", ["witches", "wicth"], ["with", "watch", "switch", "pitch"]),
        ("Black Cat", ["blackcat", "it is a big black cat", "blak cat"], ["black", "cat", "black hat", "black bat"]),
        ("jack-o'-lantern", ["Jack O Lantern", "a jackolantern"], ["lantern"]),
        ("тыква", ["тыквой", "это тыквы", "tykva", "nsrdf"], ["буква", "тыкать"]),
        ("фонарь", ["фонарём", "фанарь", "ajyfhm"], ["звонарь", "фонтан"]),
        ("σπαθί", ["ΣΠΑΘΙ", "το σπαθι", "spathi"], ["σπίτι"]),
        ("épée", ["epee", "l'épée"], ["epic"]),
        ("南瓜", ["南瓜!", "nan gua"], ["西瓜"]),
    ],
)
def test_the_same_rules_hold_for_a_hosts_own_word(word, right, wrong):
    assert [text for text in right + wrong if is_guessed(text, [word])] == right


@seeded
@given(words, st.text(" !?.,-0123456789", max_size=3))
def test_spaces_digits_and_punctuation_do_not_spoil_the_word(word, noise):
    assert is_guessed(noise + noise.join(word.upper()), [word])


@seeded
@given(st.text(ascii_lowercase, max_size=3))
def test_a_word_under_four_letters_never_passes(text):
    assert not is_guessed(text, [text])


def test_hints_uncover_the_ends_first_and_show_where_words_part():
    assert [masked("rapier", hint) for hint in range(4)] == ["______", "r_____", "r____r", "r_p__r"]
    assert masked("black cat", HINTS) == "b_a_k __t"


@seeded
@given(words)
def test_each_hint_is_true_and_adds_letters_until_half_are_shown(word):
    masks = [masked(word, hint) for hint in range(HINTS + 1)]
    for earlier, later in pairwise([*masks, word]):
        assert all(shown in (letter, "_") for shown, letter in zip(earlier, later, strict=True))
    assert len(set(masks)) == 1 + min(HINTS, len(word) // 2)
    assert len(masks[-1].replace("_", "")) == len(word) // 2


@seeded
@given(words)
def test_the_last_hint_is_not_the_answer(word):
    assert not is_guessed(masked(word, HINTS), [word])
