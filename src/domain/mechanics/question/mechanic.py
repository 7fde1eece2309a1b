"""The show's next question, or one typed on the spot. Until it ends, nothing tells a right answer from a wrong one."""

from collections import Counter
from itertools import islice, takewhile
from typing import Any

import msgspec
from msgspec.structs import replace

from hellowin.mechanic import (
    Acted,
    ActInChallenge,
    Challenge,
    Fields,
    Goal,
    Player,
    Refused,
    Scale,
    StartChallenge,
    Suggestion,
    call,
)

from ..teams.mechanic import TeamsMechanic
from . import kinds, views
from .agenda import Agenda
from .bot import Pupil
from .identity import Had
from .plan import NAME, Placing
from .points import POLL_POINTS, points_for
from .records import Answer, Given, Leader, Quiz
from .report import hardest_first, paper_of
from .show import QUESTIONS, SHARE, SHUFFLE, USUAL_SECONDS, Question
from .typed import is_accepted
from .wire import Answers, Asked, GetAnswers, GetReport, Listed, ListQuestions, QuestionList, Report

MOST_SWAY = 3  # per cent, when everyone who answers is right
WINNING_SHARE = 1 / 3  # of the answers; a number needs fewer, since only the nearest are right
SHORT_INTRO_MS = 3000  # in a series, for a short question
READING_MS = 40  # for each letter of a question or an explanation
LAST_CALL_MS = 2000  # once everyone has answered
MOST_BACKDATED_MS = 1000  # enough for a slow network, and too little to look an answer up in
MOST_KEPT = 200
PAPERS = 60  # in the panel's report, which is enough for a class
NAMED, LEADERS, MISTAKES, AWAITED = 3, 5, 5, 40


class QuestionChallenge(Challenge[Answer]):
    name = NAME
    uses = (TeamsMechanic,)
    play_ms = USUAL_SECONDS * 1000
    show_fields = (QUESTIONS, SHUFFLE, SHARE)
    reserves = ("answers", "rightAnswers")
    awards = ("rightAnswers",)
    led = planned = True
    behaviour = Pupil
    state: Quiz
    options: Placing
    _known: Agenda | None = None

    @call("server", anytime=True, aside=True)
    def get_answers(self, _caller: str | None, command: GetAnswers) -> Answers:
        answers = Answers(self._scored(), {}, {})
        for player in filter(None, map(self.guests.everyone.get, command.players)):
            given = self.recall(player, Given)
            if own := [it for it in answers.asked if it.number in given.replies]:
                answers.given[player.id] = {it.number: given.replies[it.number] for it in own}
                answers.right[player.id] = [it.number for it in own if given.was_right(it)]
        return answers

    @call("moderator", anytime=True, aside=True)
    def get_report(self, _caller: str | None, _command: GetReport) -> Report:
        asked, best = self._scored(), [self.guests.everyone[it] for it in islice(self.guests.best_first(), PAPERS + 1)]
        papers = [paper_of(it.name or it.former_name, self.recall(it, Given), asked) for it in best[:PAPERS]]
        return Report(hardest_first(asked), papers, more=len(best) > PAPERS)

    @call("moderator", anytime=True, aside=True)
    def list_questions(self, _caller: str | None, _command: ListQuestions) -> QuestionList:
        agenda = self._agenda
        listed = ((it, agenda.questions[it]) for it in agenda.plan.order)
        return QuestionList([Listed(it + 1, own.text, own.round, it not in agenda.unasked) for it, own in listed])

    # Its place in the evening

    def begin_round(self) -> None:
        state = self.state
        state.had = Had()
        if self.room.is_rehearsal and state.last_real is None:
            state.last_real = self._last_number()
        elif not self.room.is_rehearsal and state.last_real is not None:
            state.asked, state.last_real = [it for it in state.asked if it.number <= state.last_real], None

    def supply_ms(self) -> int:
        return self._agenda.supply_ms

    def is_due(self, share: float) -> bool:
        return self._agenda.is_behind(share)

    def goal(self, scale: Scale) -> Goal | None:
        own = self._agenda.of_act
        return Goal("Questions", self._agenda.asked_among(own), len(own), "questions") if own else None

    def is_done(self, scale: Scale) -> bool:
        own = self._agenda.of_act
        return super().is_done(scale) if own is None else self._agenda.asked_among(own) == len(own)

    def interject(self) -> Suggestion | None:
        """A round goes on when the host adds to it, though its goal had been met."""
        return self.suggest(None) if self._agenda.of_act else None

    # One question

    def begin(self, command: StartChallenge) -> None:
        state, agenda, run = self.state, self._agenda, self.run
        if question := _typed_question(command):
            state.place = None
        else:
            index = agenda.chosen(command.pick)
            question, state.place, state.had = agenda.questions[index], agenda.place_of(index), agenda.had_with(index)
            run.ends_act = agenda.ends_act(index) and len(self.room.act.mechanics) == 1
        before = state.current if state.current and state.current.round == self.room.round else None
        state.opens_round = bool(question.round) and not (before and before.round_name == question.round)
        self._lay_out(question)
        state.worth, state.play_ms = agenda.worth * (1 + question.double), question.seconds * 1000
        if run.waits and before and not state.opens_round:
            run.starts_at = min(run.starts_at, run.began_at + max(SHORT_INTRO_MS, 2 * READING_MS * len(question.text)))
        run.ends_at = run.starts_at + state.play_ms

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        asked, reply = self._current, kinds.reply_in(command, self._current)
        if player.id in self.notes:
            return self.acted(player, counted=False)
        answer, at = self.notes_of(player), max(self.moment_of(command), self.clock - MOST_BACKDATED_MS)
        answer.reply, answer.took_ms = reply, max(0, at - self.run.starts_at)
        if isinstance(reply, str):
            translated = (word for it in self.state.translations.values() for word in it.words)
            answer.right = is_accepted(reply, (*asked.words, *translated))
        self._note_reply(player, answer)
        return self.acted(player)

    def tick(self) -> None:
        if 0 < self.everyone <= len(self.notes) and self.players.keys() <= self.notes.keys():
            self.run.ends_at = min(self.run.ends_at, self.room.now + LAST_CALL_MS)

    def finish(self) -> None:
        """Points come only now, since the top ten would give the answer away. The quickest are given theirs first."""
        state, asked, run = self.state, self._current, self.run
        state.asked = [*state.asked, asked][0 if self.room.is_rehearsal else -MOST_KEPT :]
        by_speed = dict(sorted(self.notes.items(), key=lambda it: it[1].took_ms))
        replies = [it.reply for it in by_speed.values()]
        merits = kinds.judge(asked, replies, [it.right for it in by_speed.values()])
        self._give_points(by_speed, merits)
        self._count_teams()
        run.named = list(islice(((player, it.took_ms) for player, it in by_speed.items() if it.right), NAMED))
        if asked.answer is not None and replies:
            state.line = kinds.line_of(asked.answer, [it for it in replies if isinstance(it, float)])
        wrong = (it.reply.lower() for it in by_speed.values() if isinstance(it.reply, str) and not it.right)
        state.mistakes = Counter(wrong).most_common(MISTAKES)
        if run.until and state.question:
            run.until += READING_MS * len(state.question.explanation)
        if asked.right and (asked.answer is not None or asked.right >= asked.answered * WINNING_SHARE):
            self.sway(max(1, round(MOST_SWAY * asked.right / asked.answered)))
        elif not asked.is_poll:
            self.sway(-1)

    # What it shows

    def view(self) -> object:
        shown = views.question_of(self.state, self._current) | {"answered": len(self.notes), "of": len(self.players)}
        shown["picture"] = views.picture_of(self.state, self.clock - self.run.starts_at, is_over=bool(self.run.until))
        if not self.run.until:
            return shown
        return shown | views.result_of(self.state, self._current) | {"leaders": self._leaders()}

    def profile(self, player: Player) -> Fields:
        answer = self.notes.get(player.id)
        own: dict[str, Any] = {self._current.kind: answer.reply} if answer else {}
        if self.run.until:
            own |= {"right": bool(answer and answer.right), "points": answer.points if answer else 0}
            own |= {"rank": self.guests.rank(player.id), "streak": self._streak(player) if own["right"] else 0}
        return own

    def panel(self) -> Fields:
        agenda, state, shown = self._agenda, self.state, dict[str, Any]()
        if agenda.questions:
            shown |= {"left": len(agenda.unasked), "worth": agenda.worth, "fit": agenda.fit}
        if last := next((it for it in reversed(state.asked) if not it.is_poll), None):
            shown["reported"] = last.number if last.round >= self.room.scored_since else 0
        if (index := agenda.next) is not None:
            question = agenda.questions[index]
            shown["next"] = views.for_host(views.as_written(question), question, agenda.place_of(index))
            shown["follows"] = index in (agenda.of_act or ())
        if self.is_running:
            awaited = [it for player, it in self.players.items() if player not in self.notes]
            shown["now"] = views.for_host(self._current, state.question, state.place) | {
                "awaited": len(awaited),
                "names": [it.name for it in awaited[:AWAITED]],
                "mistakes": state.mistakes,
                "endsAct": self.run.ends_act,
            }
        return {"quiz": msgspec.to_builtins(shown)} if shown else {}

    @property
    def _current(self) -> Asked:
        assert self.state.current, "no question has begun"
        return self.state.current

    @property
    def _agenda(self) -> Agenda:
        """It is asked for on every turn, and changes seldom."""
        causes = self.room.show, self.state.had, self.room.act_index, self.room.minutes
        if not (self._known and self._known.follows_from(*causes)):
            self._known = Agenda(*causes)
        return self._known

    def _last_number(self) -> int:
        return self.state.current.number if self.state.current else 0

    def _scored(self) -> list[Asked]:
        return [it for it in self.state.asked if it.round >= self.room.scored_since]

    def _lay_out(self, question: Question) -> None:
        state, layout = self.state, kinds.layout_of(question, self.room.random, shuffle=SHUFFLE.of(self.room.show))

        def laid_out(options: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(options[it] for it in layout)

        number, correct = self._last_number() + 1, kinds.correct_in(layout, question)
        state.current = views.asked_of(question, number, self.room.round, laid_out(question.options), correct)
        state.translations = {
            code: replace(it, options=laid_out(it.options)) for code, it in question.translations.items()
        }
        state.question, state.teams, state.leaders, state.line, state.mistakes = question, [], [], None, []

    def _note_reply(self, player: Player, answer: Answer) -> None:
        given, number = self.recall(player, Given), self._current.number
        oldest = self.state.asked[0].number if self.state.asked else number
        replies = {it: reply for it, reply in given.replies.items() if it >= oldest} | {number: answer.reply}
        self.keep(player, Given(replies, [it for it in given.accepted if it >= oldest] + [number] * answer.right))

    def _give_points(self, answers: dict[str, Answer], merits: list[float]) -> None:
        state, guests, is_poll = self.state, self.guests, self._current.is_poll
        ranks = {player: guests.rank(player) or 0 for player in guests.best_first() if guests.points(player)}
        for player, merit in zip(answers, merits, strict=True):
            answer = self.notes_of(guests.everyone[player])
            points = POLL_POINTS if is_poll else points_for(state.worth, merit, 1 - answer.took_ms / state.play_ms)
            answer.right = merit == 1
            answer.points = self.award(player, points, "rightAnswers" if answer.right else None)
            self.count(player, "answers", int(not is_poll))
        for player in islice(takewhile(guests.points, guests.best_first()), LEADERS):
            rank = guests.rank(player) or 0
            before = ranks.get(player, len(ranks) + 1)
            state.leaders.append(Leader(player, answers[player].points if player in answers else 0, before - rank))

    def _count_teams(self) -> None:
        teams = self.use(TeamsMechanic)
        totals = self.state.teams = [{"answered": 0, "right": 0} for _ in range(teams.state.count)]
        for player, answer in self.notes.items() if totals else ():
            guest = self.guests.everyone[player]
            if (team := teams.team_of(guest)) is not None and not guest.bot:
                totals[team]["answered"] += 1
                totals[team]["right"] += answer.right

    def _leaders(self) -> list[dict[str, Any]]:
        guests = self.guests
        return [
            {"id": it.id, "name": guests.everyone[it.id].name, "rank": rank, "points": guests.points(it.id)}
            | {"gained": it.gained, "climbed": max(0, it.climbed)}
            for it in self.state.leaders
            if (rank := guests.rank(it.id))
        ]

    def _streak(self, player: Player) -> int:
        """A poll does not break it."""
        given, scored = self.recall(player, Given), (it for it in reversed(self.state.asked) if not it.is_poll)
        return sum(1 for _ in takewhile(lambda it: it.round == self.room.round and given.was_right(it), scored))


def _typed_question(command: StartChallenge) -> Question | None:
    typed = {name: getattr(command, name) for name in ("text", "options", "correct", "seconds")}
    if not (given := {name: value for name, value in typed.items() if value is not None}):
        return None
    try:
        question = msgspec.convert(given, Question)
    except msgspec.ValidationError as error:
        raise Refused("bad request", detail=str(error)) from None
    for _place, problem in QUESTIONS.faults((question,)):
        raise Refused("same answers", detail=str(problem))
    return question
