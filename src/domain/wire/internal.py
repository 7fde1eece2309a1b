"""Commands that the server's own processes send to the room. No client can."""

from .base import Command


class Advance(Command, tag="move.element"):
    """Move an element to a stage, if that is still due."""

    round: int
    element: str
    stage: int

    @property
    def key(self) -> str:
        return f"{self.round}:{self.element}:{self.stage}"

    @property
    def kind(self) -> str:
        return self.element.partition("-")[0]


class EnterScene(Command, tag="move.scene"):
    """Enter a scene, if that is still due."""

    round: int
    scene: int

    @property
    def key(self) -> str:
        return f"{self.round}:scene:{self.scene}"

    @property
    def kind(self) -> str:
        return "scene"


class EnterStep(Command, tag="move.step"):
    """Enter a step of the finale, if that is still due."""

    round: int
    step: int

    @property
    def key(self) -> str:
        return f"{self.round}:finale:{self.step}"

    @property
    def kind(self) -> str:
        return "finale"


Transition = Advance | EnterScene | EnterStep


class GardenEffect(Command, tag="garden.effect"):
    """What a garden does to the room: a firework, news of a grant of `candy`, or else a change of costume.

    It applies only in the same wipe `epoch` and with a `serial` above the player's last, so a repeat does nothing.
    """

    player: str
    epoch: int
    serial: int
    firework: bool = False
    costume: str | None = None
    candy: int = 0


class OpenGarden(Command, tag="garden.open"):
    """Ask whether the caller may have a garden. One that is played takes a place in the room, which bounds them."""

    playing: bool = True


class GetResults(Command, tag="results"):
    """Ask for every person's standing, best first."""
