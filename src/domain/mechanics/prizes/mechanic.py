"""At the ending: an award for each thing that guests did, and a code for each winner to show the host."""

from hashlib import blake2b
from itertools import islice, takewhile

from msgspec import Struct

from hellowin.mechanic import Fields, Mechanic, Player

from .awards import Award, award_for

PODIUM = 3
MOST_LISTED = 50  # on the panel. The search and the export have the codes of the rest
CODE_LETTERS, CODE_LENGTH = "CDFHJKMNPRTVWX3479", 4  # none looks like another, and they spell nothing


class Prizes(Struct):
    salt: bytes = b""
    awards: dict[str, Award] = {}  # by count
    promised: dict[str, tuple[str, str]] = {}  # by contest: its winner, and their code


class PrizesMechanic(Mechanic):
    name = "prizes"
    reserves = ("claim",)
    state: Prizes

    def begin_act(self) -> None:
        promised = self.state.promised
        self.state = Prizes(promised=promised)
        if self.room.is_over:
            counts = {player: self.guests.counts(player) for player in self.guests.best_first()}
            awards = {count: award for count in self.room.awards if (award := award_for(count, counts))}
            self.state = Prizes(self.room.random.randbytes(16), awards, promised)

    def promise(self, contest: str, winner: str | None) -> None:
        """Give the winner of another mechanic's contest a code now, which they keep at the ending. None takes it back.

        `winner` is a player's id, or any other word for someone who has no phone.
        """
        promised = self.state.promised
        if winner is None:
            promised.pop(contest, None)
        else:
            code = self.claim_of(winner) or "".join(self.room.random.choices(CODE_LETTERS, k=CODE_LENGTH))
            promised[contest] = winner, code
        self.note_change()

    def claim_of(self, winner: str) -> str | None:
        for promised_to, code in self.state.promised.values():
            if promised_to == winner:
                return code
        if not (self.room.is_over and (rank := self.guests.rank(winner))):
            return None
        for award in self.state.awards.values():
            if winner in award.winners:
                return self._code(winner)
        return self._code(winner) if rank <= PODIUM and self._is_on_podium(winner) else None

    def view(self) -> object:
        awards = [
            {"for": count, "id": player, "name": self.guests.everyone[player].name, "figure": award.figure}
            for count, award in self.state.awards.items()
            for player in award.winners
            if self.guests.rank(player)
        ]
        return {"awards": awards} if self.room.is_over else None

    def panel(self) -> Fields:
        """Everyone who has a code, the podium first."""
        if not self.room.is_over:
            return {}
        podium = list(takewhile(self._is_on_podium, self.guests.best_first()))
        awarded = (it for award in self.state.awards.values() for it in award.winners if self.guests.rank(it))
        listed = dict.fromkeys([*islice(podium, MOST_LISTED), *awarded])
        winners = [
            {"id": it, "name": self.guests.everyone[it].name, "claim": self.claim_of(it), "place": self._place(it)}
            for it in listed
        ]
        return {"winners": winners, "unlisted": len({*podium} - {*listed})}

    def profile(self, player: Player) -> Fields:
        return self.standing(player)

    def standing(self, player: Player) -> Fields:
        return {"claim": claim} if (claim := self.claim_of(player.id)) else {}

    def _code(self, player: str) -> str:
        digest = blake2b(player.encode(), key=self.state.salt, digest_size=CODE_LENGTH).digest()
        return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)

    def _place(self, player: str) -> int | None:
        return self.guests.rank(player) if self._is_on_podium(player) else None

    def _is_on_podium(self, player: str) -> bool:
        return bool(self.guests.points(player)) and (self.guests.rank(player) or 0) <= PODIUM
