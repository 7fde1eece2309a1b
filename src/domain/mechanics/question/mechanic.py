"""The show's next question, or one typed on the spot. Until it ends, nothing tells a right answer from a wrong one."""

import msgspec
from msgspec import Struct

from hellowin.mechanic import Acted, ActInChallenge, Challenge, Fields, Player, Refused, StartChallenge, call

from ..teams.mechanic import TeamsMechanic
from .identity import Had, follow_edits, unasked
from .show import QUESTIONS, SHARE, SHUFFLE, USUAL_SECONDS, Question, Wording
from .wire import Answers, Asked, GetAnswers

RIGHT_POINTS, MOST_SPEED_POINTS, POLL_POINTS = 10, 10, 1
MOST_SWAY = 3  # per cent, when everyone who answers is right
LAST_CALL_MS = 2000  # once everyone has answered
AROUND_MS = 13_000  # a question's introduction and result
MOST_BACKDATED_MS = 1000  # enough for a slow network, and too little to look an answer up in
MOST_KEPT = 200
NAMED = 3


class Quiz(Struct):
    """`asked` are those that came to a result. `teams` has how many of each answered, and how many rightly."""

    asked: list[Asked] = []
    current: Asked | None = None
    translations: dict[str, Wording] = {}
    play_ms: int = 0
    teams: list[dict[str, int]] = []
    had: Had = msgspec.field(default_factory=Had)
    last_real: int | None = None  # during a rehearsal: the number of the last question before it


class Answer(Struct, array_like=True):
    choice: int = 0
    took_ms: int = 0


class Given(Struct, array_like=True):
    """One player's choices, by the question's number."""

    choices: dict[int, int] = {}


class QuestionChallenge(Challenge[Answer]):
    name = "question"
    uses = (TeamsMechanic,)
    play_ms = USUAL_SECONDS * 1000
    show_fields = (QUESTIONS, SHUFFLE, SHARE)
    led = planned = True
    state: Quiz

    @call("server", anytime=True, aside=True)
    def get_answers(self, _caller: str | None, command: GetAnswers) -> Answers:
        asked = [it for it in self.state.asked if it.round >= self.room.scored_since]
        numbers = {it.number for it in asked}
        players = filter(None, map(self.guests.everyone.get, command.players))
        given = {it.id: self.recall(it, Given).choices for it in players}
        kept = {player: {number: own[number] for number in own.keys() & numbers} for player, own in given.items()}
        right = {
            player: [it.number for it in asked if own.get(it.number) in it.correct] for player, own in kept.items()
        }
        return Answers(asked, {player: dict(own) for player, own in kept.items() if own}, right)

    def begin_round(self) -> None:
        state = self.state
        state.had = Had()
        if self.room.is_rehearsal and state.last_real is None:
            state.last_real = self._last_number()
        elif not self.room.is_rehearsal and state.last_real is not None:
            state.asked, state.last_real = [it for it in state.asked if it.number <= state.last_real], None

    def supply_ms(self) -> int:
        return sum(AROUND_MS + question.seconds * 1000 for question in self._unasked())

    def begin(self, command: StartChallenge) -> None:
        state, typed, listed = self.state, _typed_question(command), QUESTIONS.of(self.room.show)
        question = typed or next(iter(self._unasked()), None)
        if question is None:
            raise Refused("no questions", detail="The show has no question that this round has not had.")
        if not typed:
            state.had = follow_edits(state.had, listed)
            state.had.questions.append(question)
        counts = [0] * len(question.options)
        number = self._last_number() + 1
        state.current = Asked(number, self.room.round, question.text, question.options, question.correct, counts)
        state.translations, state.play_ms, state.teams = question.translations, question.seconds * 1000, []
        self.run.ends_at = self.run.starts_at + state.play_ms

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        asked = self._current
        if not command.choice or command.choice > len(asked.options):
            raise Refused("bad request", detail=f"`choice` runs from 1 to {len(asked.options)}")
        answer = self.notes_of(player)
        if counted := not answer.choice:
            at = max(self.moment_of(command), self.room.now - MOST_BACKDATED_MS)
            answer.choice, answer.took_ms = command.choice, max(0, at - self.run.starts_at)
            oldest = self.state.asked[0].number if self.state.asked else asked.number
            kept = {number: it for number, it in self.recall(player, Given).choices.items() if number >= oldest}
            self.keep(player, Given(kept | {asked.number: command.choice}))
        return self.acted(player, counted=counted)

    def tick(self) -> None:
        if 0 < self.everyone <= len(self.notes) and self.players.keys() <= self.notes.keys():
            self.run.ends_at = min(self.run.ends_at, self.room.now + LAST_CALL_MS)

    def finish(self) -> None:
        """Points come only now, since the top ten would give the answer away. The quickest are given theirs first."""
        state, correct, teams = self.state, self._current.correct, self.use(TeamsMechanic)
        state.asked = [*state.asked, self._current][0 if self.room.is_rehearsal else -MOST_KEPT :]
        state.teams = [{"answered": 0, "right": 0} for _ in range(teams.state.count)]
        by_speed = sorted(self.notes.items(), key=lambda it: (it[1].took_ms, it[0]))
        right = [(player, answer.took_ms) for player, answer in by_speed if answer.choice in correct]
        for player, answer in by_speed:
            self._current.counts[answer.choice - 1] += 1
            if points := self._points(answer):
                self.award(player, points)
            guest = self.guests.everyone[player]
            if (team := teams.team_of(guest)) is not None and not guest.bot:
                state.teams[team]["answered"] += 1
                state.teams[team]["right"] += answer.choice in correct
        self.run.named = right[:NAMED]
        if right:
            self.sway(max(1, round(MOST_SWAY * len(right) / len(by_speed))))

    def view(self) -> object:
        state, asked = self.state, self._current
        shown = {
            "text": asked.text,
            "options": list(asked.options),
            "poll": not asked.correct,
            "answered": len(self.notes),
            "translations": state.translations,
        }
        result = {"counts": asked.counts, "correct": list(asked.correct), "teams": state.teams}
        return shown | result if self.run.until else shown

    def profile(self, player: Player) -> Fields:
        return {"choice": self.notes[player.id].choice} if player.id in self.notes else {}

    @property
    def _current(self) -> Asked:
        assert self.state.current, "no question has begun"
        return self.state.current

    def _last_number(self) -> int:
        return self.state.current.number if self.state.current else 0

    def _points(self, answer: Answer) -> int:
        correct = self._current.correct
        if answer.choice in correct:
            return RIGHT_POINTS + round(MOST_SPEED_POINTS * max(0, 1 - answer.took_ms / self.state.play_ms))
        return 0 if correct else POLL_POINTS

    def _unasked(self) -> list[Question]:
        listed = QUESTIONS.of(self.room.show)
        return unasked(follow_edits(self.state.had, listed), listed)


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
