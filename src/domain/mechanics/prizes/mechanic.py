"""At the ending: an award for the best at each thing, and a code for each winner to show the host."""

from hashlib import blake2b

from msgspec import Struct

from ...engine.mechanic import Fields, Mechanic
from ...engine.records import Player
from ...engine.room import is_ranked

PODIUM = 3
CODE_LETTERS, CODE_LENGTH = "CDFHJKMNPRTVWX3479", 4  # none looks like another, and they spell nothing


class Prizes(Struct):
    """`awards` has each count's best player and their figure."""

    salt: bytes = b""
    awards: dict[str, tuple[str, int]] = {}


class PrizesMechanic(Mechanic):
    name = "prizes"
    state: Prizes

    def begin_act(self) -> None:
        room, self.state = self.room, Prizes()
        if not room.is_over:
            return
        self.state.salt = room.random.randbytes(16)
        # From the bottom up, so that a tie goes to whoever the podium has passed over.
        scores = [room.scores[player] for player in room.ranking.best_first()][::-1]
        for count in (count for kind in room.mechanics.catalog.mechanics.values() for count in kind.awards):
            best = max(scores, key=lambda score: score.counts.get(count, 0), default=None)
            if best and best.counts.get(count):
                self.state.awards[count] = best.id, best.counts[count]

    def view(self) -> object:
        winners = (
            (count, self.room.players.get(player), figure) for count, (player, figure) in self.state.awards.items()
        )
        awards = [
            {"for": count, "id": it.id, "name": it.name, "figure": figure}
            for count, it, figure in winners
            if it and it.name
        ]
        return {"awards": awards} if self.room.is_over else None

    def profile(self, player: Player) -> Fields:
        return self.standing(player)

    def standing(self, player: Player) -> Fields:
        room = self.room
        if not (room.is_over and is_ranked(player)):
            return {}
        on_podium = room.scores[player.id].points and (room.ranking.rank(player.id) or 0) <= PODIUM
        if not (on_podium or any(winner == player.id for winner, _ in self.state.awards.values())):
            return {}
        digest = blake2b(player.id.encode(), key=self.state.salt, digest_size=CODE_LENGTH).digest()
        return {"claim": "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)}
