from hellowin.client import commands as c
from hellowin.domain.wire.internal import GetResults
from hellowin.policy import Phase
from tests.unit.domain.party import DAY, HOST, Party, crowd


def timed_fight(players=("ann", "bob"), boon=0):
    party = Party(Phase.CURSED, players=players)
    party.host(c.SetPace(15))
    party.room.round.boons["test"] = boon
    party.room.random.seed(1)
    party.move_on(force=True)
    return party


def test_without_a_length_the_fight_has_no_deadline():
    party = Party(Phase.BOSS)
    party.arm()
    party.wait(200_000)
    assert (party.state.boss.ends_at, party.state.ending, party.state.challenge) == (None, None, None)
    party.meet_goal()
    assert party.state.ending == "won"


def test_the_room_loses_at_the_deadline_that_it_was_shown_and_a_pause_moves_it():
    party = timed_fight()
    party.arm()
    ends_at = party.state.boss.ends_at
    party.host(c.Pause(on=True))
    party.wait(60_000)
    party.host(c.Pause(on=False))
    party.restart()
    assert abs(party.state.boss.ends_at - ends_at - 60_000) <= 400
    party.wait_until(lambda: party.state.ending)
    assert abs(party.room.now - ends_at - 60_000) <= 600
    assert (party.state.ending, party.owl_lines()[-1]) == ("lost", "dawn-lost")


def test_an_unsolved_riddle_does_not_put_the_fight_off_for_ever():
    party = timed_fight()
    assert party.wait_until(lambda: party.state.ending == "lost") < 100_000


def test_what_the_room_did_earlier_sets_the_bosss_health():
    cursed, plain, blessed = (timed_fight(boon=boon).state.limits.limits.boss for boon in (-10, 0, 10))
    assert cursed > plain > blessed


def test_guests_with_no_rapier_put_the_deadline_back():
    party = timed_fight()
    party.arm()
    ends_at = party.state.boss.ends_at
    assert party.refusal("ann", c.Dazzle()).error == "armed"
    for _ in range(20):
        party.call("bob", c.Dazzle())
    party.tick()
    assert (party.state.boss.ends_at, party.me("bob").points) == (ends_at + 4000, 2)


def test_a_rematch_is_offered_once_after_a_loss_against_a_weaker_boss():
    party = timed_fight()
    health = party.state.limits.limits.boss
    assert party.refusal(HOST, c.Rematch(party.state.round)).error == "not now"
    party.wait_until(lambda: party.state.ending)
    rematch = c.Rematch(party.state.round)
    party.host(rematch)
    party.host(rematch)
    assert (party.phase, party.state.round, party.state.ending) == (Phase.BOSS, rematch.round + 1, None)
    assert party.state.limits.limits.boss < health
    party.meet_goal()
    assert party.state.ending == "won"


def test_the_first_to_solve_the_riddle_is_named_and_rewarded():
    party = Party(Phase.BOSS, players=["ann", "bob"])
    assert [party.call(player, c.SayWord("rapier")).points for player in ("bob", "ann")] == [15, 0]
    assert party.state.riddle.solver.name == "Bob"


def test_two_guests_cannot_farm_points_by_a_wrong_word_and_a_cure():
    party = Party(Phase.BOSS, players=["ann", "bob"])
    for _ in range(5):
        party.call("bob", c.SayWord("spoon"))
        assert party.call("ann", c.Cure("bob")).cured
    assert party.me().points == 5


def test_a_script_at_the_rate_limit_earns_no_more_than_a_very_fast_person():
    party = Party(DAY, players=["ann", "bob"], pumpkin_base=10**6)
    for _ in range(300):
        party.click("pumpkin-1", 4, "ann")
        party.click("pumpkin-1", 2, "bob")
        party.tick()
    assert party.me("bob").points == 60
    assert party.me("ann").points <= 64


def test_winners_alone_get_a_claim_code_that_the_export_has_too():
    party = Party(Phase.BOSS, players=6)
    for place, player in enumerate(crowd(5)):
        for _ in range(6 - place):
            party.shoot(player=player)
    party.call("ann", c.SayWord("spoon"))
    party.call("guest-4", c.Cure("ann"))
    assert party.me().claim is None
    party.move_on(force=True)
    party.restart()
    claims = {player: party.me(player).claim for player in crowd(6)}
    assert [bool(claim) for claim in claims.values()] == [True, True, True, False, True, False]
    assert {row.id: row.claim for row in party.host(GetResults()).players} == claims
    awards = {it["for"]: (it["name"], it["figure"]) for it in party.state.views["prizes"]["awards"]}
    assert awards == {"shots": ("Ann", 6), "cures": ("Guest-4", 1)}


def test_a_fresh_reset_starts_the_scores_again_and_keeps_the_guests():
    party = Party(DAY, players=["ann", "bob"])
    party.shoot()
    party.host(c.Reset(party.state.round, fresh=True))
    party.restart()
    assert (party.state.top, party.me().shots, party.me().name, party.state.crowd) == ([], 0, "Ann", 2)


def test_a_boon_weakens_the_boss_even_with_no_length_set():
    party = Party(Phase.CURSED)
    party.room.round.boons["test"] = 20
    party.move_on(force=True)
    assert party.state.limits.limits.boss == 45 * 0.8


def test_the_deadline_waits_for_a_server_that_is_down():
    party = timed_fight()
    party.arm()
    party.wait(5000)
    left_ms = party.state.boss.ends_at - party.room.now
    party.restart(away_ms=600_000)
    party.tick()
    assert (party.phase, party.state.boss.ends_at - party.room.now) == (Phase.BOSS, left_ms - 200)
