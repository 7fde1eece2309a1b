"""Whatever a client sends, in any part of the evening, it gets one reply or a close, and nothing breaks."""

import asyncio
import json
import logging
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from msgspec import inspect

from hellowin.application.gardens.service import GardenService
from hellowin.application.gardens.settle import settle
from hellowin.application.monitor import Monitor
from hellowin.application.web.routes import routes_of
from hellowin.application.web.secret_checker import player_id
from hellowin.domain.game import catalog_with
from hellowin.entrypoints.composition.gardens import open_garden_store
from tests.support.venue import SECRET, Phone, Venue, secret_of
from tests.support.virtual_time import run_virtually

ROUTES = routes_of(catalog_with())

PARTS = [{"scene": scene} for scene in range(4)] + [{"scene": 4, "step": step} for step in range(8)]
NAMES = [
    *("pumpkin-1", "pumpkin-19", "bonfire", "circle", "owl", "f1", "f2", "rapier", "corn", "cape", "Ann", ""),
    *(player_id(secret_of(name)) for name in ("Ann", "Host")),
]
TEXT = st.sampled_from(NAMES) | st.text(st.characters(), max_size=12) | st.sampled_from(["\ud83c", "\0", "é" * 1001])
SCALAR = st.none() | st.booleans() | st.integers() | st.floats() | TEXT
ANYTHING = st.recursive(
    SCALAR, lambda it: st.lists(it, max_size=3) | st.dictionaries(TEXT, it, max_size=3), max_leaves=5
)


def plausible(kind):
    """Values that the wire's own types mostly admit, so that they reach the rules."""
    match kind:
        case inspect.Metadata():
            return plausible(kind.type)
        case inspect.StructType():
            fields = {it.encode_name: plausible(it.type) for it in kind.fields}
            return st.fixed_dictionaries(fields | ({kind.tag_field: st.just(kind.tag)} if kind.tag else {}))
        case inspect.UnionType():
            return st.one_of(*map(plausible, kind.types))
        case inspect.ListType():
            return st.lists(plausible(kind.item_type), max_size=4)
        case _:
            return plausible_scalar(kind)


def plausible_scalar(kind):
    match kind:
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.IntType():
            return st.integers(0, 4) | st.integers(kind.ge, kind.le)
        case inspect.FloatType():
            return st.floats(0, 100) | st.floats(kind.ge, kind.le)
        case _:
            return {inspect.StrType: TEXT, inspect.BoolType: st.booleans(), inspect.NoneType: st.none()}[type(kind)]


def data_for(method):
    sound = plausible(inspect.type_info(ROUTES[method].decoder.type))
    spoilt = st.builds(
        lambda data, junk, at: data | {list(data)[at % len(data)]: junk}, sound, ANYTHING, st.integers(0, 3)
    )
    return st.one_of(sound, sound.map(dict), spoilt, ANYTHING)


EVERY_CALL = st.fixed_dictionaries({method: data_for(method) for method in ROUTES})
STRAY_FRAMES = st.lists(st.text(max_size=20) | ANYTHING.map(json.dumps), max_size=2)


async def in_line(function, *arguments):
    return function(*arguments)


async def play(part, calls, order, strays):
    async with Venue() as venue:
        ann = await venue.join("Ann")
        host = await venue.connect(moderatorSecret=SECRET, playerSecret=secret_of("Host"))
        await host.call("register", name="Host")
        assert (await host.call("jump", round=1, **part))["ok"]
        phones = [ann, await venue.connect(), host]
        for number, method in enumerate(order, 1000):
            data = calls[method]
            if method == "bots" and isinstance(data, dict) and isinstance(data.get("count"), int):
                data = data | {"count": data["count"] if data["count"] > 2000 else min(data["count"], 3)}  # for speed
            for index, phone in enumerate(phones):
                await phone.say(json.dumps({"id": number, "method": method, "data": data}))
                reply = await phone.reply(number)  # a second reply fails in `Phone`
                if reply is None:
                    assert phone.close_code in (1007, 1009)
                    hello = {"moderatorSecret": SECRET} if index == 2 else {"playerSecret": secret_of("Ann")}
                    phones[index] = await venue.connect(**hello)
                else:
                    assert reply.get("error") != "internal error", (method, data)
        for text in strays:
            await Phone(venue.gateway).say(text)
        await asyncio.sleep(3)
        assert await (await venue.connect()).snapshot()


@pytest.mark.parametrize("examples", [6, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize("part", PARTS, ids=lambda part: "-".join(map(str, part.values())))
def test_any_call_by_anyone_gets_one_reply_or_a_close_and_breaks_nothing(part, examples, caplog):
    @settings(max_examples=examples, deadline=None, database=None, suppress_health_check=HealthCheck)
    @given(EVERY_CALL, st.permutations(sorted(ROUTES)), STRAY_FRAMES)
    def check(calls, order, strays):
        caplog.clear()
        with tempfile.TemporaryDirectory() as folder, closing(open_garden_store(Path(folder), [])) as gardens:
            desk = partial(GardenService, gardens, partial(settle, gardens), monitor=Monitor())
            with patch("tests.support.venue.NoGardens", desk), patch("asyncio.to_thread", in_line):
                run_virtually(play(part, calls, order, strays))
        assert not [record for record in caplog.records if record.levelno >= logging.WARNING], caplog.text

    # Each part gets examples of its own, and the same ones in every run.
    seed(PARTS.index(part))(check)()
