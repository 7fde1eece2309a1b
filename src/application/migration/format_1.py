"""Format 1's room as format 2's. Both layouts are spelt out here, so that later changes to the code leave this true."""

from typing import Any

from msgspec import DecodeError, msgpack

from ..errors import DamagedRoom
from ..messages import Stored

SCENES = ("bar", "day", "sunset", "night")
_STEPS = ("circle", "dice", "rising", "twist", "reveal", "cursed", "boss", "dawn")
_COUNTS = ("clicks", "shots", "mugs", "cures", "strikes", "rolls")


def to_format_2(stored: Stored, scenes: tuple[str, ...] = SCENES) -> Stored:
    """`scenes` names the acts before the finale, since format 1 only numbered them.

    The stamp changes, so that no commit of format 1 can follow.
    """
    if not stored.stamp:
        return Stored("", b"", {}, [], format=2)
    try:
        head, old = msgpack.decode(stored.head), {key: msgpack.decode(it) for key, it in stored.records.items()}
        for entry in stored.journal:
            old |= {f"s:{score[0]}": score for score in msgpack.decode(entry)}
        core = head["core"]
        records: dict[str, Any] = {f"m:{name}": state for name, state in _mechanics(core).items()}
        for key, player in old.items():
            if key.startswith("p:"):
                records |= {key: _player(*player), f"s:{key[2:]}": _score(*old[f"s:{key[2:]}"])}
        new_head = [head["seq"], _room(core, scenes), head["marks"]]
    except (DecodeError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise DamagedRoom(f"the stored room is damaged ({error!r})") from error
    encoded = {key: msgpack.encode(it) for key, it in records.items()}
    return Stored(f"migrated:{head['seq']}", msgpack.encode(new_head), encoded, [], format=2)


def _pick(source: dict[str, Any], names: str) -> dict[str, Any]:
    """A field that was added late in format 1 may be missing, and then keeps its default."""
    return {name: source[name] for name in names.split() if name in source}


def _room(core: dict[str, Any], scenes: tuple[str, ...]) -> dict[str, Any]:
    round_ = core["round"]
    part = round_["part"]
    step = part["step"]
    progress = _pick(part, "scene step elapsed_ms helped_at_ms ready leaving") | {
        "name": _STEPS[step] if step is not None else (*scenes, "removed")[min(part["scene"], len(scenes))],
        "counts": {"mugs": part["drinks"], "zombies": part["zombies"], "strikes": part["damage"]},
        "finished": part["boss_beaten"],
    }
    figures = _pick(round_["figures"], "clicks mugs zombies strikes rolls")
    return _pick(core, "now wipes arrivals placings head_count exits host") | {
        "regroups": core["act"],
        "regrouped_at": core["act_began_at"],
        "visible": core["on_stage"],
        "round": _pick(round_, "number paused bonus spent_ms owl") | {"progress": progress, "figures": figures},
    }


def _mechanics(core: dict[str, Any]) -> dict[str, Any]:
    round_ = core["round"]
    part, figures, elements = round_["part"], round_["figures"], round_["elements"]
    # Format 1 counted each change of scene or step among its stage-ups.
    stage_ups = min(
        sum(it[0] for it in elements.values()), figures["transitions"] - part["scene"] - (part["step"] or 0)
    )
    return {
        "ritual": _pick(figures, "burnt last_pumpkin") | {"elements": elements, "transitions": max(0, stage_ups)},
        "beer": _pick(part, "mugs pouring"),
        "dice": _pick(round_, "sixes last_six owl_rolls") | {"won": round_["dice_won"]},
        "flyers": core["sky"] | {"shots": figures["shots"]},
        "riddle": {"solved": part["boss_awake"]},
    }


def _player(*fields: Any) -> list[Any]:
    *identity, character, number, costume, serial, roll_round, attempt, throws, open_at, name_fixed, has_garden = fields
    if len(identity) != 6:
        raise ValueError("a player's record has the wrong length")
    records = {"dice": [roll_round, attempt, throws, open_at]} if roll_round else {}
    records |= {"garden": [0, serial]} if serial else {}
    traits = {"costume": costume} if costume else {}
    character = character and _character(*character)
    return [*identity, character, number, name_fixed, "", False, None, 0, has_garden, traits, records]


def _character(act: int, walk: Any, mug: str | None, zombie: bool, armed: bool, errand: list[Any] | None) -> list[Any]:
    traits = {name: value for name, value in (("mug", mug), ("zombie", zombie), ("armed", armed)) if value}
    if errand:
        errand = ["riddle", *errand, "zombified"] if errand[0] == "recover" else ["beer", *errand]
    return [act, walk, traits, errand]


def _score(player: str, points: int, *rest: int) -> list[Any]:
    counts = {name: count for name, count in zip(_COUNTS, rest[:-1], strict=True) if count}
    return [player, points, rest[-1], counts.get("clicks", 0) + counts.get("strikes", 0), counts]
