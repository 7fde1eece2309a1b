"""The reference names the whole public API."""

import re

import pytest

from hellowin import mechanic, policy
from hellowin.mechanic import Challenge
from tests.integration.manual.pages import ROOT


def words_of_code_in(page):
    spans = re.findall(r"`([^`\n]+)`", (ROOT / "docs/developers" / page).read_text("utf-8"))
    return set(re.findall(r"\w+", " ".join(spans)))


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("mechanics.md", mechanic.__all__),
        ("mechanics.md", [name for name in dir(Challenge) if not name.startswith("_")]),
        ("policies.md", policy.__all__),
    ],
    ids=["hellowin.mechanic", "a mechanic's members", "hellowin.policy"],
)
def test_every_python_name_is_on_its_page(page, names):
    assert set(names) - words_of_code_in(page) == set()


def test_every_member_of_a_mechanics_pages_is_on_its_page():
    members = re.findall(r"@property \{.*\} \[?(\w+)", (ROOT / "public/js/api/mechanic.js").read_text("utf-8"))
    assert "phone" in members
    assert set(members) - words_of_code_in("client.md") == set()
