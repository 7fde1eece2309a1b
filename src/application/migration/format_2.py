"""Format 2's room as format 3's. Both layouts are spelt out here, so that later changes to the code leave this true."""

from hashlib import blake2b
from typing import Any

from msgspec import DecodeError, msgpack

from ..errors import DamagedRoom
from ..messages import Blob, Stored
from .format_2_mechanics import migrate_mechanics

_PLAYER_FIELDS = 16  # before the team, which a room that came from format 1 does not have
_CHARACTERS, _TRAITS, _RECORDS = (6, 11), 14, 15
_ERRAND_METHODS = {"counter": "reach_counter", "pumpkin": "reach_pumpkin", "clink": "reach_partner"}


def to_format_3(stored: Stored) -> Stored:
    """Scores and the journal stay as they are. The stamp changes, so that no commit of format 2 can follow."""
    if not stored.stamp:
        return Stored("", b"", {}, [], format=3)
    try:
        seq, room, marks = msgpack.decode(stored.head)
        states, players, scores = (_decoded(stored.records, kind) for kind in "mps")
        scores |= {score[0]: score for entry in stored.journal for score in msgpack.decode(entry)}
        room["show"], blobs = _own_show(states.pop("show", {}))
        _take_in_challenges(room, states.pop("challenges", {}))
        players = {it: _player(player) for it, player in players.items()}
        migrate_mechanics(states, room, [(player, scores[it][1]) for it, player in players.items()])
        room["round"]["evening"] = room["round"]["number"]
        records = {key: it for key, it in stored.records.items() if key.startswith("s:")}
        records |= {f"m:{name}": msgpack.encode(state) for name, state in states.items()}
        records |= {f"p:{it}": msgpack.encode(player) for it, player in players.items()}
    except (DecodeError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise DamagedRoom(f"the stored room is damaged ({error!r})") from error
    return Stored(f"migrated:{seq}", msgpack.encode([seq, room, marks]), records, stored.journal, blobs, format=3)


def _decoded(records: dict[str, bytes], kind: str) -> dict[str, Any]:
    return {key[2:]: msgpack.decode(it) for key, it in records.items() if key[0] == kind}


def _take_in_challenges(room: dict[str, Any], state: dict[str, Any]) -> None:
    """Format 2 ran challenges as a mechanic, which added one's time to `held_ms` only when it was over."""
    round_, run = room["round"], state.get("run")
    round_ |= {"run": run, "weave": state.get("weave", {})}
    room["challenges_started"] = state.get("started", 0)
    if run:
        round_["held_ms"] += max(0, room["now"] - run["began_at"])


def _player(old: list[Any]) -> list[Any]:
    player = old[:_PLAYER_FIELDS]
    for team in old[_PLAYER_FIELDS:]:
        player[_TRAITS] |= {} if team is None else {"team": team}
    if seat := player[_RECORDS].get("teams"):
        seat.append(seat[0])  # only a table's link could name a team
    for *_, errand in filter(None, (player[index] for index in _CHARACTERS)):
        if errand:
            errand[1] = _ERRAND_METHODS.get(errand[1], errand[1])
    return player


def _own_show(state: dict[str, Any]) -> tuple[dict[str, Any], list[Blob]]:
    """Format 2 kept the host's show as a mechanic's state, and as `earlier` the acts that the round began with."""
    blobs: dict[str, Blob] = {}

    def blob_of(show: dict[str, Any] | None) -> str:
        if show is None:
            return ""
        data = msgpack.encode(show)
        blob = Blob(f"show-{blake2b(data, digest_size=16).hexdigest()}", data)
        return blobs.setdefault(blob.id, blob).id

    latest = blob_of(state.get("own"))
    choice = {"revision": state.get("revision", 0), "latest": latest, "acts": blob_of(state.get("earlier")) or latest}
    return choice, [blobs[it] for it in sorted(blobs)]
