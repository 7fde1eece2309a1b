"""Commands that the server's own processes send to the room. No client can."""

from .base import Command, Transition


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


class GetResults(Command, tag="results"):
    """Ask for every person's standing, best first."""
