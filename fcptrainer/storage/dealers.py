"""The user's own dealers, as the settings file holds them."""

from typing import Any

from fcpengine.games import Game, game_named
from fcpengine.payouts import House
from fcptrainer.common.game_words import pays_text
from fcptrainer.common.names import plain
from fcptrainer.common.terms.dealers import Dealer
from fcptrainer.common.terms.viewing import Viewing

DEALER = "dealer."  # begins the name of one in the file; one that was deleted stays there as null


def dealer_name(game: Game, name: str) -> str:
    """In the file."""
    return f"{DEALER}{game.key}.{name}"


def as_stored(dealer: Dealer) -> dict[str, str]:
    side_pays = pays_text(dealer.house.side_pays)
    return {"viewing": dealer.viewing.code, "bonus": str(dealer.game.bonus), "side": side_pays}


def from_stored(name_in_file: str, stored: Any) -> Dealer:
    """Raises ValueError for anything that `as_stored` could not have given."""
    _, game_key, name = name_in_file.split(".", 2)
    match stored:
        case {"viewing": str(code), "bonus": str(bonus), "side": str(side)} if name == plain(name):
            game = game_named(game_key, bonus)
            bet = game.side_bets[0]
            house = House.paying(game, bet.parse(side), bet.fold_forfeits)
            return Dealer.own(name, Viewing.parse(code, game_key), house)
    raise ValueError(stored)
