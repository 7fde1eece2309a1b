import pytest

from hellowin.client import commands as c
from hellowin.policy import Phase
from tests.unit.domain.party import HOST, Party


@pytest.mark.parametrize(
    "order",
    [
        lambda key: c.OwlSay("cheer", key=key),
        lambda key: c.OwlSay(text="Pizza is here", key=key),
        lambda key: c.LaunchSpecial(key=key),
        c.LaunchWave,
        c.OwlRoll,
    ],
)
def test_an_order_that_is_sent_again_acts_once_even_after_a_restart(order):
    party = Party(Phase.DICE)
    party.host(order("first"))
    party.restart()
    party.room.now += 1
    party.commit()
    once = party.fingerprint(), len(party.events)
    party.host(order("first"))
    assert (party.fingerprint(), len(party.events)) == once
    party.host(order(None))
    assert (party.fingerprint(), len(party.events)) != once


def test_a_refused_order_does_not_use_up_its_key():
    party = Party()
    assert party.refusal(HOST, c.OwlSay("no such line", key="key")).error == "bad request"
    party.host(c.OwlSay("cheer", key="key"))
    assert party.owl_lines() == ["cheer"]
