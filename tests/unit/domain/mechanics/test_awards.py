from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from hellowin.domain.engine.records import Score
from hellowin.domain.mechanics.prizes.awards import share_out
from tests.unit.domain.party import seeded

COUNTS = ["shots", "cures", "mugs"]


def winners(podium=(), **figures):
    scores = [Score(name, counts=dict(zip(COUNTS, own, strict=True))) for name, own in figures.items()]
    return {count: score.id for count, score in share_out(COUNTS, scores, podium).items()}


def test_a_guest_who_is_best_at_everything_gets_one_award():
    assert winners(ann=(9, 9, 9), bob=(5, 4, 1), cy=(1, 1, 2)) == {"shots": "ann", "cures": "bob", "mugs": "cy"}


def test_the_podium_gets_only_what_nobody_else_can_have():
    assert winners({"ann"}, ann=(9, 9, 0), bob=(5, 0, 0), cy=(1, 0, 0)) == {"shots": "bob", "cures": "ann"}


def test_a_lone_guest_gets_every_award_that_they_played_for():
    assert winners({"ann"}, ann=(9, 0, 1)) == {"shots": "ann", "mugs": "ann"}


@seeded
@given(st.dictionaries(st.sampled_from("abcde"), st.tuples(*[st.integers(0, 2)] * 3)), st.sets(st.sampled_from("abc")))
def test_no_other_sharing_names_more_guests(figures, podium):
    able = [[name for name, own in figures.items() if own[place]] for place in range(len(COUNTS))]
    most = max(len(set(sharing)) for sharing in product(*filter(None, able)))
    assert len(set(winners(podium, **figures).values())) == most
