import msgspec
import pytest

from hellowin.domain.garden.account import (
    MAX_BACKLOG,
    MAX_OUTBOX,
    REMEMBERED_BATCHES,
    WORKER_GRACE_MS,
    Account,
    OutboxEntry,
)
from hellowin.domain.garden.actions import Buy, Harvest, LightFirework, Plant, Wear
from hellowin.domain.garden.commands import MAX_BATCH_COMMANDS, SubmitBatch
from hellowin.domain.garden.rules import new_garden
from hellowin.domain.wire.base import Refused

NOW = 1_000_000
CHEAT = Buy("crown", NOW)


@pytest.fixture
def account():
    return Account(new_garden(NOW))


def corn(plot):
    return Plant(plot, "corn", NOW)


def submit(account, number, *chores, revision=0, at=NOW):
    account.submit(SubmitBatch(revision, number, list(chores)), at)


def refusal_of(call, *args, **options):
    with pytest.raises(Refused) as caught:
        call(*args, **options)
    return {"error": caught.value.error, **caught.value.details}


def planted(account):
    return [plot for plot, crop in enumerate(account.garden.plots) if crop]


def test_the_garden_waits_until_its_batches_are_settled(account):
    submit(account, 1, corn(0))
    refusal = refusal_of(account.read, NOW)
    assert refusal["error"] == "wait"
    assert NOW < refusal["retryAt"] < NOW + 1000
    account.settle()
    assert account.read(NOW).candy == 9


def test_a_garden_opens_and_takes_batches_when_no_worker_comes(account):
    for number in range(1, MAX_BACKLOG + 1):
        submit(account, number)
    submit(account, MAX_BACKLOG + 1, corn(0), at=NOW + WORKER_GRACE_MS)
    assert account.read(NOW + 2 * WORKER_GRACE_MS).candy == 9


def test_a_repeat_of_a_failed_batch_is_not_mistaken_for_one_that_was_never_stored(account):
    for _ in range(2):
        submit(account, 1, corn(0), CHEAT)
        account.settle()
    assert (account.garden.candy, account.garden.revision) == (9, 1)


def test_an_identical_repeat_does_nothing_before_or_after_settling(account):
    for _ in range(2):
        submit(account, 1, corn(0))
        submit(account, 2, corn(1))
        submit(account, 1, corn(0))
        account.settle()
    assert (account.garden.candy, account.garden.revision) == (8, 0)


def test_another_tabs_batch_under_the_same_number_gets_resync(account):
    submit(account, 1, corn(0))
    assert refusal_of(submit, account, 1, corn(1)) == {"error": "resync"}
    account.settle()
    assert planted(account) == [0]


@pytest.mark.parametrize("number", [0, 1, REMEMBERED_BATCHES + 3])
def test_a_number_that_is_neither_next_nor_remembered_is_told_the_last(account, number):
    for earlier in range(1, REMEMBERED_BATCHES + 2):
        submit(account, earlier)
        account.settle()
    assert refusal_of(submit, account, number) == {"error": "bad batch", "last": REMEMBERED_BATCHES + 1}


def test_a_refused_command_ends_its_batch_and_skips_the_later_ones(account):
    submit(account, 1, corn(0), CHEAT, corn(1))
    submit(account, 2, corn(2))
    account.settle()
    assert (planted(account), account.garden.revision, account.failed) == ([0], 1, 1)
    assert refusal_of(submit, account, 3, corn(3)) == {"error": "resync"}


def test_time_is_checked_against_when_a_batch_arrived_not_when_it_settles(account):
    submit(account, 1, corn(0), Harvest(0, NOW + 10_000))
    account.run_now("later", Wear(None), NOW + 60_000)
    assert (account.garden.candy, account.garden.revision) == (9, 1)


def test_a_full_backlog_is_refused_until_it_is_settled(account):
    for number in range(1, MAX_BACKLOG + 1):
        submit(account, number)
    refusal = refusal_of(submit, account, MAX_BACKLOG + 1)
    assert (refusal["error"], refusal["limit"]) == ("backlog full", MAX_BACKLOG)
    account.settle()
    submit(account, MAX_BACKLOG + 1)


@pytest.mark.parametrize(
    ("commands", "detail"),
    [
        ([{"type": "water", "plot": 0, "at": NOW}] * (MAX_BATCH_COMMANDS + 1), "length <= 100"),
        ([{"type": "firework"}], r"commands\[0\].type"),
        ([{"type": "water", "plot": -1, "at": NOW}], r"commands\[0\].plot"),
        ([{"type": "water", "plot": 0, "at": 10**40}], r"commands\[0\].at"),
    ],
)
def test_a_batch_of_the_wrong_form_names_its_fault(commands, detail):
    with pytest.raises(msgspec.ValidationError, match=detail):
        msgspec.convert({"revision": 0, "batch": 1, "commands": commands}, SubmitBatch)


def test_a_grant_counts_once_and_outlives_a_failed_batch(account):
    account.grant("before", 5)
    submit(account, 1, CHEAT)
    for _ in range(2):
        account.grant("after", 1000)
    assert (account.garden.candy, account.garden.owned, account.garden.revision) == (1015, [], 1)


def test_a_grant_does_not_upset_batches_that_the_phone_has_yet_to_send(account):
    account.grant("gift", 15)
    account.run_now("bang", LightFirework(), NOW + 60_000)
    submit(account, 1, corn(0), at=NOW + 60_000)
    account.settle()
    assert (planted(account), account.garden.revision) == ([0], 0)


def test_a_grant_is_taken_back_once_and_its_key_stays_used(account):
    account.grant("gift", 50)
    assert [account.revoke("gift"), account.revoke("gift")] == [50, 50]
    account.grant("gift", 50)
    assert (account.garden.candy, [effect.candy for effect in account.outbox]) == (10, [50, -50])
    assert refusal_of(account.revoke, "other") == {"error": "unknown grant"}


def test_taking_back_stops_at_zero_and_spares_a_stored_purchase(account):
    account.grant("gift", 55)
    submit(account, 1, Buy("cape", NOW))
    assert account.revoke("gift") == 5
    assert (account.garden.candy, account.garden.owned, account.garden.revision) == (0, ["cape"], 0)


def test_an_account_stored_without_the_amounts_of_its_grants_still_opens(account):
    account.grant("gift", 5)
    old = {"garden": account.garden, "grant_prints": account.grant_prints, "outbox": [[1, True, None]], "serial": 1}
    opened = msgspec.msgpack.decode(msgspec.msgpack.encode(old), type=Account)
    opened.grant("gift", 5)
    assert (opened.garden.candy, opened.outbox) == (15, [OutboxEntry(1, firework=True, costume=None)])
    assert refusal_of(opened.revoke, "gift") == {"error": "unknown grant"}


def test_a_player_cannot_use_up_the_key_of_a_grant(account):
    account.run_now("key", Wear(None), NOW)
    account.grant("key", 5)
    assert account.garden.candy == 15


def test_an_item_from_an_unsettled_batch_can_be_worn_at_once(account):
    account.grant("gift", 50)
    submit(account, 1, Buy("cape", NOW))
    account.run_now("dress", Wear("cape"), NOW)
    assert account.outbox[-1] == OutboxEntry(2, firework=False, costume="cape")


def test_a_key_runs_once_and_a_refusal_does_not_spend_it(account):
    assert refusal_of(account.run_now, "bang", LightFirework(), NOW) == {"error": "not enough candy"}
    account.grant("gift", 30)
    for _ in range(2):
        account.run_now("bang", LightFirework(), NOW)
    assert (account.garden.candy, [effect.firework for effect in account.outbox]) == (25, [False, True])


def test_nothing_is_paid_for_while_the_room_is_far_behind(account):
    account.grant("gift", 5)
    for key in range(MAX_OUTBOX - 1):
        account.run_now(str(key), Wear(None), NOW)
    assert refusal_of(account.run_now, "bang", LightFirework(), NOW) == {"error": "busy"}
    assert refusal_of(account.grant, "more", 5) == refusal_of(account.revoke, "gift") == {"error": "busy"}
    account.confirm(serial=1)
    account.run_now("bang", LightFirework(), NOW)
    assert account.garden.candy == 0
