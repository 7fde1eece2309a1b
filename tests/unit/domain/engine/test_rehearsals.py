"""A rehearsal leaves nothing behind."""

from hellowin.client import commands as c
from hellowin.domain.mechanics.question.wire import GetAnswers
from tests.unit.domain.party import DAY, Party


def answer(party, key):
    party.wait_until(lambda: party.state.challenge is None)
    party.host(c.StartChallenge("question", key, key, ["yes", "no"], [1]))
    party.wait_until(lambda: party.now >= party.challenge.starts_at)
    party.call("ann", c.ActInChallenge(party.challenge.id, 1))
    party.wait_until(lambda: party.challenge.until)


def results(party):
    party.wait(2000)
    state, panel = party.state, party.panel
    choices = panel.auto, panel.pace, panel.bots, panel.players, panel.rehearsal
    return party.host(c.GetResults()), party.host(GetAnswers(["ann"])), state.top, state.teams, choices


def test_the_results_and_the_hosts_choices_are_as_they_were_even_in_a_locked_room_and_across_a_restart():
    party = Party(DAY, players=("ann", "bob"))
    party.host(c.SetTeams(2))
    party.shoot(player="bob")
    answer(party, "Real?")
    party.host(c.LockRoom(on=True))
    before = results(party)

    round_ = party.state.round
    for _ in range(2):
        party.host(c.Rehearse(round_, on=True))
    assert party.state.round == round_ + 1
    party.wait(15_000)
    assert (party.panel.rehearsal, party.state.crowd, party.me("bob").points) == (True, 14, 0)
    party.shoot()
    answer(party, "Pretend?")
    party.restart()
    party.host(c.Rehearse(party.state.round, on=False))
    assert results(party) == before
