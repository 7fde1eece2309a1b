"""The moderator of a load run: checking the room beforehand, and leading it."""

import asyncio

from ...application.errors import StartupError
from ...client import Client, ConnectError, Snapshot, commands, replies
from .plan import Opening, Plan

PRESS_EVERY_S = 0.2


async def open_room(plan: Plan) -> Opening:
    """Fail before the crowd is raised, if the address, the secret or the scene is wrong."""
    try:
        async with Client(plan.url, moderator_secret=plan.moderator_secret, bot=True) as host:
            async with asyncio.timeout(host.timeout):
                if plan.moderator_secret is not None:
                    await host.until(lambda: host.panel)
                if plan.only_clicks:
                    await _open_pumpkins(host)
            reply = await host.send(commands.GetState())
    except ConnectError as error:
        raise StartupError(str(error)) from error
    except TimeoutError:
        raise StartupError(f"the room at {plan.url} does not respond") from None
    if not reply.ok:
        raise StartupError(f"the room at {plan.url} does not respond: {reply.error}")
    state = reply.read(replies.State).state
    return Opening(state.round, state.total, host.panel.magic_word if host.panel else [])


async def lead(host: Client) -> None:
    """Press the panel's large button as soon as it offers something, without waiting for the owl. Stay at dawn."""
    while True:
        action = host.panel.next if host.panel else None
        if action and action.method and action.key != "restart":
            await host.call(action.method, **action.data)
        await asyncio.sleep(PRESS_EVERY_S)


async def _open_pumpkins(host: Client) -> None:
    if host.panel and host.state.setting == "bar":
        await host.send(commands.NextScene(host.state.scene, force=True))
        await host.until(lambda: _has_open_pumpkin(host.state))
    if not _has_open_pumpkin(host.state):
        raise StartupError("--only-clicks needs a scene with open pumpkins; from the bar, --drive moves on to one")


def _has_open_pumpkin(state: Snapshot) -> bool:
    return any(element.open for element in state.elements if element.type == "pumpkin")
