"""The show's next question, or one typed on the spot. Until it ends, nothing tells a right answer from a wrong one."""

from typing import Any

import msgspec
from msgspec import Struct

from ...challenge import Challenge
from ...engine.mechanic import Fields, call
from ...engine.records import Score
from ...engine.room import Room
from ...wire.base import Refused
from ...wire.challenges import Acted, ActInChallenge, StartChallenge
from .bot import Quizzer
from .show import QUESTIONS, USUAL_SECONDS, Question, Wording
from .wire import Answers, Asked, GetAnswers

RIGHT_POINTS, MOST_SPEED_POINTS, POLL_POINTS = 10, 10, 1
MOST_SWAY = 3  # per cent, when everyone who answers is right
LAST_CALL_MS = 2000  # once everyone has answered
MOST_BACKDATED_MS = 1000  # enough for a slow network, and too little to look an answer up in
MOST_KEPT = 200
NAMED = 3


class Quiz(Struct):
    """The last of `asked` is the one in play. `teams` has how many of each answered, and how many rightly."""

    asked: list[Asked] = []
    translations: dict[str, Wording] = {}
    play_ms: int = 0
    teams: list[dict[str, int]] = []


class Given(Struct, array_like=True):
    """One player's choices, by the question's number."""

    choices: dict[int, int] = {}


class QuestionChallenge(Challenge):
    name = "question"
    play_ms = USUAL_SECONDS * 1000
    blank_notes = (0, 0)  # the choice, and how many ms it took
    show_fields = (QUESTIONS,)
    favoured = True  # a host who wrote questions wants them asked
    behaviour = Quizzer
    state: Quiz

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._next: tuple[tuple[object, ...], Question | None] = (), None

    @property
    def is_available(self) -> bool:
        return self._upcoming() is not None

    @call("server", anytime=True, aside=True)
    def get_answers(self, _caller: str | None, command: GetAnswers) -> Answers:
        asked = [it for it in self.state.asked if it.round >= self.room.record.first_scored_round]
        numbers = {it.number for it in asked}
        players = filter(None, map(self.room.players.get, command.players))
        given = {it.id: self.recall(it, Given).choices for it in players if self.name in it.records}
        return Answers(asked, {player: {n: own[n] for n in own.keys() & numbers} for player, own in given.items()})

    def check(self, command: StartChallenge) -> None:
        self._question_for(command)

    def begin(self, command: StartChallenge) -> None:
        question, earlier = self._question_for(command), self.state.asked
        number, counts = earlier[-1].number + 1 if earlier else 1, [0] * len(question.options)
        asked = Asked(number, self.room.round.number, question.text, question.options, question.correct, counts)
        self.state = Quiz([*earlier, asked][-MOST_KEPT:], question.translations, question.seconds * 1000)
        self.run.ends_at = self.run.starts_at + self.state.play_ms

    def act(self, player: str, score: Score, command: ActInChallenge) -> Acted:
        asked, record = self.state.asked[-1], self.room.players[player]
        if not command.choice or command.choice > len(asked.options):
            raise Refused("bad request", detail=f"`choice` runs from 1 to {len(asked.options)}")
        notes = self.notes_of(score)
        if counted := not notes[0]:
            at = max(self.moment_of(command), self.room.now - MOST_BACKDATED_MS)
            notes[:] = command.choice, max(0, at - self.run.starts_at)
            asked.counts[command.choice - 1] += 1
            kept = {number: it for number, it in self.recall(record, Given).choices.items() if self._is_kept(number)}
            self.keep(record, Given(kept | {asked.number: command.choice}))
        return Acted(counted, dict(self.own(notes)))

    def follow(self) -> None:
        if 0 < self.everyone <= len(self.notes) and self.players.keys() <= self.notes.keys():
            self.run.ends_at = min(self.run.ends_at, self.room.now + LAST_CALL_MS)

    def finish(self) -> None:
        """Points come only now, since the top ten would give the answer away. The quickest are given theirs first."""
        correct, players = self.state.asked[-1].correct, self.room.players
        teams = self.state.teams = [{"answered": 0, "right": 0} for _ in range(self.room.record.host.teams)]
        by_speed = sorted((notes[1], player) for player, notes in self.notes.items() if player in players)
        right = [(player, took_ms) for took_ms, player in by_speed if self.notes[player][0] in correct]
        for _took_ms, player in by_speed:
            notes, team = self.notes[player], players[player].team
            if points := self._points(notes):
                self.award(player, points)
            if team is not None and team < len(teams):
                teams[team]["answered"] += 1
                teams[team]["right"] += notes[0] in correct
        self.run.named = right[:NAMED]
        if right:
            self.sway(max(1, round(MOST_SWAY * len(right) / len(by_speed))))

    def wording(self) -> tuple[str, list[str]]:
        return self.state.asked[-1].text, list(self.state.asked[-1].options)

    def live(self) -> dict[str, Any]:
        state, asked = self.state, self.state.asked[-1]
        shown = {"poll": not asked.correct, "answered": sum(asked.counts)}
        result = {"counts": list(asked.counts), "correct": list(asked.correct), "teams": state.teams}
        return shown | {"translations": msgspec.to_builtins(state.translations)} | (result if self.run.until else {})

    def own(self, notes: list[int]) -> Fields:
        return {"choice": notes[0]}

    def _points(self, notes: list[int]) -> int:
        (choice, took_ms), correct = notes, self.state.asked[-1].correct
        if choice in correct:
            return RIGHT_POINTS + round(MOST_SPEED_POINTS * max(0, 1 - took_ms / self.state.play_ms))
        return 0 if correct else POLL_POINTS

    def _is_kept(self, number: int) -> bool:
        return number >= self.state.asked[0].number

    def _question_for(self, command: StartChallenge) -> Question:
        typed = {name: getattr(command, name) for name in ("text", "options", "correct", "seconds")}
        if given := {name: value for name, value in typed.items() if value is not None}:
            try:
                question = msgspec.convert(given, Question)
            except msgspec.ValidationError as error:
                raise Refused("bad request", detail=str(error)) from None
            for _place, problem in QUESTIONS.faults((question,)):
                raise Refused("same answers", detail=str(problem))
            return question
        if upcoming := self._upcoming():
            return upcoming
        raise Refused("no questions", detail="The show has no question that this round has not had.")

    def _upcoming(self) -> Question | None:
        """The first that this round has not had, so the list may change in mid-evening. Every commit asks for it."""
        room, asked, questions = self.room, self.state.asked, QUESTIONS.of(self.room.show)
        basis = questions, room.round.number, asked[-1].number if asked else 0
        if basis != self._next[0]:
            had = {(it.text, it.options) for it in asked if it.round == room.round.number}
            self._next = basis, next((it for it in questions if (it.text, it.options) not in had), None)
        return self._next[1]
