"""A second set of books, kept from replies and events alone, against which the room is checked."""

from ...domain.field import PUMPKINS, SPOTS
from ...domain.mechanics import story
from ...domain.news import News
from ...domain.room import Room
from ...domain.wire import commands, events, replies
from ...domain.wire.base import Command, Event, Message
from ...domain.wire.views import Reveal
from .plan import BrokenRule, require


class Referee:
    """Watches one round, from its start. Every check takes constant time."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._tally = Reveal(0, 0, 0, 0, 0, 0, 0, 0, None)
        self._part: tuple[int, int | None] = (0, None)
        self._stages = dict.fromkeys(SPOTS, 0)
        self._clicks = dict.fromkeys(SPOTS, 0)
        self._last_clicker: dict[str, str] = {}
        self._in_the_air: dict[str, str] = {}  # flyer → kind
        self._hits: dict[str, str] = {}  # flyer → player, until the shot is announced
        self._pouring = self._on_counter = 0
        self._mugs: set[str] = set()
        self._bewitched: set[str] = set()
        self._boss_beaten = False

    def check_click(self, player: str, name: str) -> None:
        """After an accepted click. Apart from the rest, since nearly every command is one."""
        element, clicks = self._room.core.round.elements[name], self._clicks[name]
        finished = self._stages[name] >= element.stage_max
        self._tally.clicks += 1
        if finished or clicks >= element.threshold:
            self._tally.burnt += 1
        else:
            self._last_clicker[name] = player
        self._clicks[name] = clicks = clicks + (not finished)
        if element.clicks != clicks:
            raise BrokenRule(f"every click counts once, but {name} has {element.clicks} of {clicks}")

    def check_reply(self, player: str, command: Command, reply: Message | None) -> None:
        """After any other accepted command."""
        match command, reply:
            case commands.Strike(), replies.Struck(hp=hp):
                require(not self._boss_beaten, "the last health point has one winner")
                self._boss_beaten = hp == 0
                self._tally.strikes += 1
            case commands.Shoot(flyer=flyer), replies.Shot(hit=True):
                require(flyer in self._in_the_air and flyer not in self._hits, "a flyer has one winner")
                self._hits[flyer] = player
            case commands.Drink(), _:
                require(player in self._mugs, "a mug is drunk once")
                self._mugs.remove(player)
                self._tally.mugs += 1
            case commands.Roll(), _:
                self._tally.rolls += 1
            case commands.SayWord(), replies.Verdict(correct=False):
                self._bewitched.add(player)
            case commands.Cure(walker=patient), replies.Healed(cured=True):
                require(patient in self._bewitched, "a cure has one winner")
                self._bewitched.remove(patient)

    def check_news(self, news: News) -> None:
        """After each commit."""
        in_bar = self._part == (0, None)
        for player, event, _position in news.personal:
            if type(event) is events.Took and event.ok:
                self._on_counter -= in_bar
                require(player not in self._mugs and self._on_counter >= 0, "a mug has one winner")
                self._mugs.add(player)
        for event in news.events:
            self._follow(event)
        require(not self._hits, "every hit is announced")
        figures = story.figures(self._room)
        if figures != self._tally:
            raise BrokenRule(f"the reveal is true, but {figures} is not {self._tally}")

    def _follow(self, event: Event) -> None:
        scene, step = self._part
        match event:
            case events.FlyerLaunched():
                self._in_the_air[event.flyer] = event.kind
            case events.FlyerShot() | events.FlyerEscaped():
                self._land(event)
            case events.PourStarted():
                self._on_counter += self._pouring
                self._pouring = event.pouring.batch if event.pouring else 0
            case events.Regrouped():
                self._mugs.clear()
                self._bewitched.clear()
            case events.StageReached(element=name):
                require(event.stage == self._stages[name] + 1, "no stage is skipped or repeated")
                self._stages[name], self._clicks[name] = event.stage, 0
                self._tally.transitions += 1
                if name in PUMPKINS:
                    self._tally.last_pumpkin = self._room.person(self._last_clicker.get(name))
            case events.SceneEntered():
                require(event.scene == scene + 1, "no scene is skipped or repeated")
                self._part = (event.scene, None)
            case events.StepEntered():
                require(event.step == (0 if step is None else step + 1), "no step is skipped or repeated")
                self._part = (scene, event.step)

    def _land(self, event: events.FlyerShot | events.FlyerEscaped) -> None:
        kind, winner = self._in_the_air.pop(event.flyer, None), self._hits.pop(event.flyer, None)
        shooter = event.player if isinstance(event, events.FlyerShot) else None
        require(kind and shooter == winner, "a flyer is shot or escapes, never both")
        if winner and kind == "zombie":
            self._tally.zombies += 1
        elif winner:
            self._tally.shots += 1
