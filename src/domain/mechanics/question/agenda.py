"""Where the evening stands in the show's questions: which it has had, and which comes next."""

from hellowin.mechanic import Refused, Show

from .identity import Had, follow_edits, unasked
from .plan import fit_of, length_ms, plan_of
from .points import worth_of
from .show import QUESTIONS


class Agenda:
    """A question is its index in `questions`. `of_act` is None unless the act in play is a round."""

    def __init__(self, show: Show, had: Had, act: int, minutes: int | None) -> None:
        self._causes = show, had, act, minutes
        self.questions, self.plan = QUESTIONS.of(show), plan_of(show, minutes)
        self._had = follow_edits(had, self.questions)
        self.unasked = unasked(self._had)
        self.of_act = self.plan.acts.get(act)
        self.worth = worth_of(show, self.plan, minutes)
        self.fit = fit_of(show, minutes)
        ahead = [it for index, own in sorted(self.plan.acts.items()) if index > act for it in own]
        planned = [*(self.of_act or ()), *self.plan.woven, *ahead]
        self.next = next((it for it in (*planned, *self.plan.order) if it in self.unasked), None)
        # Questions that only the host can pick take no time, but keep the kind on offer.
        self.supply_ms = sum(length_ms(self.questions[it]) for it in self.unasked & {*planned}) or len(self.unasked)

    def follows_from(self, show: Show, had: Had, act: int, minutes: int | None) -> bool:
        return show is self._causes[0] and had is self._causes[1] and (act, minutes) == self._causes[2:]

    def chosen(self, pick: int | None) -> int:
        """The one that the host has picked, counted from 1, or else the next."""
        if pick is not None and not 1 <= pick <= len(self.questions):
            raise Refused("bad request", detail=f"The show has {len(self.questions)} questions, counted from 1.")
        if pick:
            return pick - 1
        if self.next is None:
            raise Refused("no questions", detail="The show has no question that this round has not had.")
        return self.next

    def had_with(self, index: int) -> Had:
        added = [self.questions[index]] if index in self.unasked else []
        return Had([*self._had.questions, *added], self._had.listed)

    def asked_among(self, indices: list[int]) -> int:
        return sum(it not in self.unasked for it in indices)

    def place_of(self, index: int) -> tuple[int, int] | None:
        """Which of how many it is, among those of its act or among the woven ones. One that is asked again has none."""
        among = next((own for own in (self.plan.woven, *self.plan.acts.values()) if index in own), self.plan.order)
        return (self.asked_among(among) + 1, len(among)) if index in self.unasked else None

    def ends_act(self, index: int) -> bool:
        return self.unasked & {*(self.of_act or ())} == {index}

    def is_behind(self, share: float) -> bool:
        return self.asked_among(self.plan.woven) + 0.5 <= len(self.plan.woven) * share
