"""The mechanics whose state in format 3 is not what it was in format 2. The rest have only gained defaults."""

from typing import Any

Table = dict[str, Any]


def migrate_mechanics(states: dict[str, Any], room: Table, players: list[tuple[list[Any], int]]) -> None:
    """Changes `states` in place. `players` has each one's record in format 3, with their points."""
    round_ = room["round"]
    run = round_["run"] or {"kind": None}
    # These two begin afresh with each run, so only that of the one in play is worth keeping.
    for name, timed_from_start in (("freeze", _freeze), ("spotlight", _spotlight)):
        state = states.pop(name, None)
        if run["kind"] == name:
            states[name] = timed_from_start(state, run["starts_at"])
    if count := room["host"].pop("teams", 0):
        standings = _standings(count, players) | {"since": room["first_scored_round"]}
        states["teams"] = states.get("teams", {}) | {"count": count, "standings": standings}
    if quiz := states.get("question"):
        states["question"] = _question(quiz, round_["number"], is_open=run["kind"] == "question" and not run["until"])
    if prizes := states.get("prizes"):
        prizes["awards"] = {count: [[winner], figure] for count, (winner, figure) in prizes["awards"].items()}
    if states.get("riddle", {}).get("solver"):
        progress = round_["progress"]
        states["riddle"]["paid_in"] = [round_["number"], progress["scene"] + (progress["step"] or 0)]


def _freeze(state: Table, starts_at: int) -> Table:
    looks = [[at - starts_at for at in look] for look in state["looks"]]
    return state | {"looks": looks, "home_at": [at - starts_at for at in state["home_at"]]}


def _spotlight(state: Table, starts_at: int) -> Table:
    turn_at = state.pop("turn_at")
    return state | {"turn_ms": turn_at - starts_at if turn_at else 0}


def _standings(count: int, players: list[tuple[list[Any], int]]) -> Table:
    """Each team goes on from what the screens last showed: the mean of those members who had any points."""
    shown: list[list[int]] = [[] for _ in range(count)]
    counted = [0] * count
    for (_id, name, _look, is_bot, _banned, _home, character, *_, traits, _records), points in players:
        if (team := traits.get("team")) is not None:
            counted[team] += 0 if is_bot else points
            if name and points and (character or not is_bot):
                shown[team].append(points)
    return {"points": [sum(it) / max(1, len(it)) for it in shown], "counted": counted}


def _question(state: Table, round_number: int, *, is_open: bool) -> Table:
    """Format 2 listed a question as asked when it began, and counted each answer as it came."""
    asked = state["asked"]
    if not asked:
        return state
    had = [{name: it[name] for name in ("text", "options", "correct")} for it in asked if it["round"] == round_number]
    current = asked[-1] | ({"counts": [0] * len(asked[-1]["counts"])} if is_open else {})
    return state | {"asked": asked[:-1] if is_open else asked, "current": current, "had": {"questions": had}}
