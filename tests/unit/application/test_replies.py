from hellowin.application.replies import success, successes
from hellowin.domain.wire.replies import Tapped


def test_each_of_several_replies_gets_its_own_outcome_and_a_repeated_one_is_encoded_once():
    earned = Tapped(points=1)
    replies = [earned, earned, Tapped(points=2), Tapped(), earned]
    outcomes = list(successes(replies))
    assert outcomes == [success(reply) for reply in replies]
    assert outcomes[0] is outcomes[1]
