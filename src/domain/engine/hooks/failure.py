"""An error in a mechanic's code."""

SPARE_HOOKS = ("tick", "goal_met", "interject", "suggest", "profile", "panel", "figures", "standing", "answers")
"""A mechanic can still be played with the default in place of any of these."""


class MechanicFailed(BaseException):
    """The room in memory may be half changed, so it is loaded again without this mechanic. The error is the cause.

    It is no `Exception`, so that it passes the handlers which let a room play on after lesser errors.
    """

    def __init__(self, mechanic: str, hook: str) -> None:
        super().__init__(f"The mechanic '{mechanic}' failed in {hook}()")
        self.mechanic, self.hook = mechanic, hook

    @property
    def is_in_call(self) -> bool:
        """Whether it was answering a call, and was not merely told or asked something while one was applied."""
        return self.hook in ("call", "calls", "act")
