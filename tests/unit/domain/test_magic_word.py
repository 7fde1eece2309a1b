from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellowin.domain.magic_word import is_magic, masked
from tests.unit.domain.party import seeded

WORDS = ("rapier", "rapira")
words = st.text(ascii_lowercase, min_size=5, max_size=20)


@pytest.mark.parametrize("text", ["rapier", "Rapier!", "rapyra", "рапиру", "РАПИРА", "a rapier", "rapiers", "rapière"])
def test_near_enough_passes(text):
    assert is_magic(text, WORDS)


@pytest.mark.parametrize("text", ["", "rap", "rpr", "paris", "1984", "шпага", "sword", "hhhh", "🎃" * 1000])
def test_anything_else_fails(text):
    assert not is_magic(text, WORDS)


@seeded
@given(words, st.integers(0, 20), st.integers(0, 1), st.text(ascii_lowercase, max_size=1))
def test_one_slip_of_the_thumb_is_forgiven(word, place, dropped, added):
    assert is_magic(word[:place] + added + word[place + dropped :], [word])


@seeded
@given(st.text(max_size=12), st.text(" !?.,-0123456789", max_size=3))
def test_spaces_digits_and_punctuation_change_no_verdict(text, noise):
    assert is_magic(noise + noise.join(text), WORDS) == is_magic(text, WORDS)
    assert is_magic(noise + noise.join("RaPiEr"), WORDS)


@seeded
@given(st.text(ascii_lowercase, max_size=3), words)
def test_under_four_letters_never_passes(text, word):
    assert not is_magic(text, [word, text])


@seeded
@given(st.text(ascii_lowercase, min_size=4, max_size=40), st.integers(0, 3))
def test_a_hint_is_true_and_leaves_something_to_guess(word, hint):
    mask = masked(word, hint)
    assert "_" in mask
    assert all(shown in (letter, "_") for shown, letter in zip(mask, word, strict=True))
