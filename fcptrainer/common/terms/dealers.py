"""Dealers, ready-made or the user's own. Each is a viewing with a name and pay tables."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from fcpengine.games import Game
from fcpengine.payouts import House
from fcpengine.reads import MAX_PARTIAL_READS, Kinds, ReadKind
from fcpengine.simulation import TEAM_SEATS, coarse_read
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.terms.viewing import Viewing

MOST_IN_A_NAME = 30
CLEAR = "clear"
_OWN = "own:"
_READY_MADE = {
    CLEAR: "Clear view",
    "flash": "Quick flash",
    "glimpses": "Glimpses",
    "pips": "Ace, paint, pip",
    "team": "Team play",
    "flop": "Flop card too",
    "turn": "Turn card too",
    "flop-flash": "Flop flash",
    "turn-flash": "Turn flash",
    "real": "Real table",
}


class Dealer(NamedTuple):
    key: str  # stored
    name: str
    viewing: Viewing
    house: House

    @classmethod
    def own(cls, name: str, viewing: Viewing, house: House) -> "Dealer":
        return cls(_OWN + name, name, viewing, house)

    @property
    def is_own(self) -> bool:
        return self.key.startswith(_OWN)

    @property
    def game(self) -> Game:
        """Under his Ante Bonus."""
        return self.house.game

    @property
    def title(self) -> str:
        """His name; and for a ready-made one, how many cards he shows."""
        if self.is_own:
            return self.name
        return f"{exposure_name(self.game, self.viewing.main.known)}: {self.name}"


def ready_made(house: House, hole_cards: int) -> list[Dealer]:
    """Each shows that many hole cards, in his own way."""
    viewings = _viewings(house.game, hole_cards)
    return [Dealer(key, _READY_MADE[key], each, house) for key, each in viewings.items()]


@lru_cache(maxsize=32)
def _viewings(game: Game, hole_cards: int) -> Mapping[str, Viewing]:
    seeing = partial(Viewing.of, game, hole_cards)
    viewings, real_reads = {CLEAR: seeing(), "flash": seeing(flash=1)}, Kinds()
    if game.takes_reads:
        real_reads = (coarse := coarse_read(game),)
        viewings["glimpses"] = seeing((ReadKind.RANK, coarse))
        if coarse is ReadKind.PIP:
            viewings["pips"] = seeing((coarse,) * MAX_PARTIAL_READS)
    if not game.board_cards:  # with one, what other seats' cards are worth is slow to measure
        viewings["team"] = seeing(seats=TEAM_SEATS)
    elif hole_cards:
        viewings |= {str(each): seeing(flashed=each) for each in game.board_flashes}
        viewings |= {f"{x}-flash": seeing(flash=1.5, flashed=x) for x in game.board_flashes}
    viewings["real"] = seeing(real_reads, share=60, flash=1.5, clock=10)
    return viewings


def ready_made_with(viewing: Viewing) -> Dealer | None:
    game = viewing.game
    dealers = ready_made(House.usual(game), viewing.main.known - game.up_cards)
    return next((each for each in dealers if each.viewing == viewing), None)


def brief_label(viewing: Viewing, own: Iterable[Dealer] = ()) -> str:
    """For a list, where a dealer's name stands in for his glimpses and clocks."""
    if dealer := next((each for each in own if each.viewing == viewing), None):
        return dealer.name
    dealer = ready_made_with(viewing)
    is_long = viewing.main.partial or viewing.main.flashed or viewing.share < 100
    return dealer.title if dealer and is_long else viewing.label
