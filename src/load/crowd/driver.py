"""The moderator of a load run: checking a room beforehand, and leading it."""

import asyncio
from collections.abc import Callable

from ...application.errors import StartupError
from ...client import Client, ConnectError, Snapshot, commands, replies
from ...domain.wire.base import Command
from ..planning.plan import LoadPlan, RoomAtStart
from . import mechanics

PRESS_EVERY_S = 0.2
TRIAL_S, TRIAL_CALLS = 1, 10  # the least on which an act is judged
BUSY_SHARE = 0.5


async def open_room(plan: LoadPlan, url: str) -> RoomAtStart:
    """Fail before the crowd is raised, if the address, the secret or the scene is wrong."""
    try:
        async with Client(url, moderator_secret=plan.moderator_secret, bot=True) as host:
            async with asyncio.timeout(host.timeout):
                if plan.moderator_secret is not None:
                    await host.until(lambda: host.panel)
                    if (plan.only_clicks or plan.seeks_load) and host.state.setting == "bar":
                        index = host.state.playing.index
                        if (await host.send(_move_on(host.state))).ok:
                            await host.until(lambda: host.state.playing.index != index)
            reply = await host.send(commands.GetState())
    except ConnectError as error:
        raise StartupError(str(error)) from error
    except TimeoutError:
        raise StartupError(f"the room at {url} does not respond") from None
    if not reply.ok:
        raise StartupError(f"the room at {url} does not respond: {reply.error}")
    state = reply.read(replies.State).state
    if plan.only_clicks and not mechanics.can_click(state):
        raise StartupError(mechanics.NOTHING_TO_CLICK)
    return RoomAtStart(state.round, mechanics.total_of(state), mechanics.words_for_bots(host.panel))


async def lead(host: Client) -> None:
    """Press the panel's large button as soon as it offers something, without waiting for the owl. Stay at the end."""
    while True:
        await _press(host)
        await asyncio.sleep(PRESS_EVERY_S)


async def seek_load(host: Client, load: Callable[[], tuple[float, int]]) -> None:
    """Lead, and pass over quiet acts. `load` gives the calls a second now asked for, and the calls sent so far."""
    chooser, sent_before = ActChooser(), 0
    while True:
        rate, sent = load()
        command = chooser.choose(host.state, PRESS_EVERY_S, rate * PRESS_EVERY_S, sent - sent_before)
        await (host.send(command) if command else _press(host))
        _, sent_before = load()
        await asyncio.sleep(PRESS_EVERY_S)


class ActChooser:
    """Learns which acts keep the bots busy by trying each, so it needs to know no show and no mechanic."""

    def __init__(self) -> None:
        self._busy: dict[int, bool] = {}
        self._act = (0, 0)
        self._seconds = self._asked = self._sent = 0.0

    def choose(self, state: Snapshot, seconds: float, asked: float, sent: int) -> Command | None:
        """Given the calls of the last `seconds`, the command that leaves the act, or None to stay."""
        index = state.playing.index
        idle = self._is_idle(state, seconds, asked, sent)
        if state.challenge or (not idle and self._busy.get(index, not state.playing.last)):
            return None
        worth_playing = [other for other in range(len(state.acts) - 1) if self._busy.get(other, True)]
        if not worth_playing:
            return None
        if worth_playing[-1] > index:
            return _move_on(state)
        first, final = worth_playing[0], state.scene_stages
        return commands.Jump(state.round, min(first, final), first - final if first >= final else None)

    def _is_idle(self, state: Snapshot, seconds: float, asked: float, sent: int) -> bool:
        """Whether a trial has just ended with too few calls. An act that was once busy is tried again next round."""
        act = state.round, state.playing.index
        if act != self._act or state.ready or state.challenge:
            self._act, self._seconds, self._asked, self._sent = act, 0, 0, 0
            return False
        self._seconds, self._asked, self._sent = self._seconds + seconds, self._asked + asked, self._sent + sent
        if self._seconds < TRIAL_S or self._asked < TRIAL_CALLS:
            return False
        busy = self._sent >= self._asked * BUSY_SHARE
        self._busy[state.playing.index] = busy or self._busy.get(state.playing.index, False)
        self._seconds = self._asked = self._sent = 0
        return not busy


async def _press(host: Client) -> None:
    action = host.panel.next if host.panel else None
    if action and action.method and action.key != "restart":
        await host.call(action.method, **action.data)


def _move_on(state: Snapshot) -> Command:
    if state.finale:
        return commands.NextStep(state.finale.step + 1, force=True)
    return commands.NextScene(state.scene, force=True)
