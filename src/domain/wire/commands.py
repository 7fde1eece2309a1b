"""The calls that a client can make on the room."""

from typing import Annotated, Literal

from msgspec import Meta

from .base import Command, Count, Id
from .views import BonusGoal, FlyerKind, Look, Minutes

Coordinate = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]
Typed = Annotated[str, Meta(max_length=1000)]
Emoji = Literal["🎃", "👻", "😱", "😂", "❤️", "👏", "🍻", "🔥"]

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
    """Name your character, or rename it. With no look the server picks one. A rude name is replaced in `language`."""

    name: str
    look: Look | None = None
    language: Id = "en"


class Click(Command, tag="click"):
    """Tap a pumpkin, the bonfire or the circle."""

    element: Id


class Move(Command, tag="move"):
    """Walk to a point, which is clamped to where characters may stand."""

    x: Coordinate
    y: Coordinate


class Emote(Command, tag="emote"):
    """Show an emoji from the tray over your character."""

    emoji: Emoji


class Shoot(Command, tag="shoot"):
    """Shoot a flyer or a zombie."""

    flyer: Id


class TakeMug(Command, tag="bar.take"):
    """Walk to the counter for a mug. A `take` event tells whether one was left."""


class TakeBeer(Command, tag="beer"):
    """In the cursed world, walk to a pumpkin for a mug."""

    pumpkin: Id


class Clink(Command, tag="clink"):
    """Walk over and clink with a player, `owl` in the bar, or a pumpkin in the cursed world (the default)."""

    walker: Id | None = None


class Drink(Command, tag="drink"):
    """Empty a mug that has clinked."""


class Roll(Command, tag="roll"):
    """Roll three dice. Attempts count from 1 in each round; a repeated attempt returns the same dice."""

    attempt: Annotated[int, Meta(ge=-1_000_000_000, le=1_000_000_000)]


class SayWord(Command, tag="word"):
    """Try the magic word: a rapier if it is right, a spell as a zombie if not."""

    text: Typed


class Cure(Command, tag="cure"):
    """Lift the spell from a zombified player."""

    walker: Id


class Strike(Command, tag="strike"):
    """Hit the boss with your rapier."""


class NextScene(Command, tag="scene.next"):
    """Leave the named scene. A stale call succeeds and does nothing."""

    scene: Count
    force: bool = False


class NextStep(Command, tag="finale.step"):
    """Enter the named step of the finale. A stale call succeeds and does nothing."""

    step: Annotated[int, Meta(ge=0, le=7)]
    force: bool = False


class Reset(Command, tag="reset"):
    """End the named round and start over. Players, scores and `k` stay."""

    round: Count


class Jump(Command, tag="jump"):
    """End the named round and start the next at any scene or step."""

    round: Count
    scene: Count
    step: Annotated[int, Meta(ge=0, le=7)] | None = None


class Wipe(Command, tag="wipe"):
    """End the named round and clear players, scores and gardens, keeping a backup. The lock and the bans stay."""

    round: Count


class Pause(Command, tag="pause"):
    """Freeze the goal while the room plays on."""

    on: bool


class SetMultiplier(Command, tag="thresholds"):
    """Scale every limit. This ends pacing."""

    k: Annotated[float, Meta(ge=MIN_K, le=MAX_K)]


class SetBonus(Command, tag="bonus"):
    """Add to one goal, or take from it, until the round ends. The value is absolute."""

    goal: BonusGoal
    value: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class OwlSay(Command, tag="owl.say"):
    """Have the owl say one of its lines, or free text."""

    line: Id | None = None
    text: Annotated[str, Meta(max_length=280)] | None = None


class LaunchSpecial(Command, tag="flyer.special"):
    """Launch one flyer at once."""

    kind: FlyerKind = "witch"


class LaunchWave(Command, tag="flyers.burst"):
    """Queue a wave of the scene's flyers."""


class OwlRoll(Command, tag="dice.owl"):
    """Roll for the owl, whose third roll is always 6-6-6."""


class SetAutopilot(Command, tag="auto"):
    """Let the server lead the evening, or take over from it."""

    on: bool


class SetPace(Command, tag="pace"):
    """Fit the evening to a length by steering `k`. Null ends pacing."""

    minutes: Minutes | None


class SetBots(Command, tag="bots"):
    """Set how many rehearsal bots play."""

    count: Annotated[int, Meta(ge=0, le=MAX_BOTS)]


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
