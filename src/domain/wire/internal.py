"""Commands that the server's own processes send to the room. No client can."""

from .base import Command, Message, Transition

SERVERS_SHOW = ""  # in place of a stored show's id


class EnterScene(Transition, tag="move.scene"):
    """Enter a scene, if that is still due."""

    round: int
    scene: int

    @property
    def key(self) -> str:
        return f"{self.round}:scene:{self.scene}"

    @property
    def kind(self) -> str:
        return "scene"


class EnterStep(Transition, tag="move.step"):
    """Enter a step of the finale, if that is still due."""

    round: int
    step: int

    @property
    def key(self) -> str:
        return f"{self.round}:finale:{self.step}"

    @property
    def kind(self) -> str:
        return "finale"


class GetRanking(Command, tag="ranking"):
    """Ask who is in the results. That is quick in any crowd, and the rest is then asked for in pages."""


class Ranked(Message):
    """Every person, best first, and their points."""

    round: int
    players: list[str]
    points: list[int]


class GetResults(Command, tag="results"):
    """Ask for the standings of those of these players who are still ranked, or of everyone who is."""

    players: list[str] | None = None


class GetShow(Command, tag="show.get"):
    """Ask which show the room has."""


class SetShow(Command, tag="show.set"):
    """Take the stored show with this id. It is refused if `over` is not the latest revision."""

    show: str
    over: int | None = None


class ChosenShow(Message):
    """`revision` is 0 for the server's own show. With `actsWait`, the round in play has the acts of an earlier one."""

    show: str
    revision: int
    acts_wait: bool
