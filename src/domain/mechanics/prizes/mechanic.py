"""At the ending: an award for each thing that guests did, and a code for each winner to show the host."""

from hashlib import blake2b
from itertools import takewhile

from msgspec import Struct

from ...engine.mechanic import Fields, Mechanic
from ...engine.records import Player
from ...engine.room import is_ranked
from .awards import share_out

PODIUM = 3
CODE_LETTERS, CODE_LENGTH = "CDFHJKMNPRTVWX3479", 4  # none looks like another, and they spell nothing


class Prizes(Struct):
    """`awards` has each count's winner and their figure."""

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
        podium = {score.id for score in takewhile(lambda it: self._is_on_podium(it.id), reversed(scores))}
        counts = dict.fromkeys(count for kind in room.mechanics.catalog.mechanics.values() for count in kind.awards)
        winners = share_out(list(counts), scores, podium)
        self.state.awards = {count: (score.id, score.counts[count]) for count, score in winners.items()}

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
        if not (self._is_on_podium(player.id) or any(winner == player.id for winner, _ in self.state.awards.values())):
            return {}
        digest = blake2b(player.id.encode(), key=self.state.salt, digest_size=CODE_LENGTH).digest()
        return {"claim": "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)}

    def _is_on_podium(self, player: str) -> bool:
        return bool(self.room.scores[player].points) and (self.room.ranking.rank(player) or 0) <= PODIUM
