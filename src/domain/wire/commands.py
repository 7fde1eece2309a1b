"""The calls that a client can make on the room."""

from typing import Annotated

from msgspec import Meta

from .base import Command, Count, Id, Key, Typed
from .parts import Look, Minutes

MIN_K, MAX_K = 0.1, 10.0
MAX_BOTS = 2000


class Connect(Command, tag="connect"):
    """The first call on a socket. With no player secret the socket is an anonymous watcher."""

    player_secret: Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{16,128}(?!\n)$")] | None = None
    moderator_secret: Typed | None = None
    bot: bool = False
    moderator_pass: Id | None = None


class GetTime(Command, tag="time"):
    """Ask for the server's clock. Also the usual answer to `ping`."""


class GetState(Command, tag="state"):
    """Ask for a snapshot that reflects every call already acknowledged."""


class GetMe(Command, tag="me"):
    """Ask for your own record."""


class Register(Command, tag="register"):
    """Name your character, or rename it. With no look the server picks one. A rude name is replaced in `language`.

    `team` is the number in a table's link, which the engine only hands to the mechanics.
    """

    name: str
    look: Look | None = None
    language: Id = "en"
    team: Annotated[int, Meta(ge=0, le=7)] | None = None


class Begin(Command, tag="begin"):
    """The guests are in: close the lobby of the named round, and start the evening's clock."""

    round: Count


class NextScene(Command, tag="scene.next"):
    """Leave the named scene. A stale call succeeds and does nothing."""

    scene: Count
    force: bool = False


class NextStep(Command, tag="finale.step"):
    """Enter the named step of the finale. A stale call succeeds and does nothing."""

    step: Count
    force: bool = False


class Reset(Command, tag="reset"):
    """End the named round and start over. Players and `k` stay, and so do scores unless `fresh` is set."""

    round: Count
    fresh: bool = False


class Jump(Command, tag="jump"):
    """End the named round and start the next at any scene or step."""

    round: Count
    scene: Count
    step: Count | None = None


class Wipe(Command, tag="wipe"):
    """End the named round and clear players, scores and gardens, keeping a backup. The lock and the bans stay."""

    round: Count


class Pause(Command, tag="pause"):
    """Hold the goal still while the room plays on."""

    on: bool


class SetMultiplier(Command, tag="thresholds"):
    """Scale every limit. This ends pacing."""

    k: Annotated[float, Meta(ge=MIN_K, le=MAX_K)]


class SetBonus(Command, tag="bonus"):
    """Add to one goal, or take from it, until the round ends. The value is absolute."""

    goal: Id
    value: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class OwlSay(Command, tag="owl.say"):
    """Have the owl say one of its lines, or free text. The same `key` says it once."""

    line: Id | None = None
    text: Annotated[str, Meta(max_length=280)] | None = None
    key: Key | None = None


class SetAutopilot(Command, tag="auto"):
    """Let the server lead the evening, or take over from it."""

    on: bool


class SetPace(Command, tag="pace"):
    """Fit the evening to a length by steering `k`. Null ends pacing."""

    minutes: Minutes | None


class SetBots(Command, tag="bots"):
    """Set how many rehearsal bots play."""

    count: Annotated[int, Meta(ge=0, le=MAX_BOTS)]


class Rehearse(Command, tag="rehearsal"):
    """End the named round, and start the next as a rehearsal with bots, or with `on` false as a real one again.

    When a rehearsal ends, the scores, the length and the autopilot are as they were before it.
    """

    round: Count
    on: bool


class LockRoom(Command, tag="room.lock"):
    """Admit no new players. Those already in can come and go."""

    on: bool


class Rename(Command, tag="player.rename"):
    """Give a player another name."""

    player: Id
    name: str


class Kick(Command, tag="player.kick"):
    """Remove a player's character and name. They may register again."""

    player: Id


class Ban(Command, tag="player.ban"):
    """Remove a player and refuse all that they do, or lift that."""

    player: Id
    on: bool = True


class Admit(Command, tag="player.admit"):
    """Let one guest register in a locked room."""

    player: Id


class Search(Command, tag="player.search"):
    """Find up to 50 players by part of a name or by id. Those at the door come first, and bots last."""

    text: Typed = ""


class GetHealth(Command, tag="health"):
    """Ask how the answering web process and the gardens are doing."""
