"""What an answer earns. The show's share decides how a right answer weighs against the rest of the evening."""

from hellowin.mechanic import Show

from .plan import NAME, Plan, length_ms
from .show import QUESTIONS, SHARE

LEAST_WORTH, MOST_WORTH = 10, 250  # the most keeps one or two questions from deciding the night
POLL_POINTS = 1
USUAL_SPEED = 1.5  # what an answer at half time earns, in units of its worth
BEST_POINTS_PER_S = 1.5  # about what the fastest tapper earns outside the questions
MS_PER_SHARE = 10_000  # how long an act takes when the evening has no length


def worth_of(show: Show, plan: Plan, minutes: int | None) -> int:
    """The points for a right answer, before as many again for speed."""
    questions, share = QUESTIONS.of(show), SHARE.of(show)
    asked = [questions[it] for own in (plan.woven, *plan.acts.values()) for it in own]
    weight = sum(1 + it.double for it in asked if not it.is_poll)
    other_acts = [act for act in show.acts[:-1] if act.mechanics.keys() - {NAME}]
    if not (weight and other_acts):
        return LEAST_WORTH
    other_ms = sum(act.seconds * 1000 if act.seconds else act.share * MS_PER_SHARE for act in other_acts)
    if minutes:
        # A question ends early once everyone has answered, which leaves more time for tapping.
        other_ms = max(minutes * 60_000 - sum(map(length_ms, asked)) // 2, minutes * 20_000)
    in_all = BEST_POINTS_PER_S * other_ms / 1000 * share / (100 - share)
    return min(MOST_WORTH, max(LEAST_WORTH, round(in_all / weight / USUAL_SPEED)))


def points_for(worth: int, merit: float, time_left: float) -> int:
    """`merit` is 1 for a right answer. A near miss has less, and earns at most half the worth."""
    return worth + round(worth * max(0, time_left)) if merit == 1 else int(worth * merit / 2)
