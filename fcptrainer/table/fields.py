"""Fields for a game's rules, and for the conditions at its table."""

from fcpengine.games import Game
from fcpengine.rules import MAX_OTHER_SEATS
from fcpengine.side_bets import SideBet
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.grammar import listed
from fcptrainer.kit.widgets.fields import Choice, TextField

CAP_TIP = "The most that one hand’s winning bets are paid, in all"


def bonus_field(game: Game) -> TextField[Game]:
    """Its value is the game under the pay table that is typed."""
    field = TextField(game.with_bonus, str(game.bonus), game.usual_bonuses)
    field.setToolTip(bonus_tip(game))
    return field


def bonus_tip(game: Game) -> str:
    return f"Paid for {listed(list(game.bonus.lines))}"


def table_tip(bet: SideBet) -> str:
    if not bet.optional_top:
        return f"Paid for {listed(list(bet.hands)).lower()}"
    top, *hands = bet.hands
    return f"Paid for {listed(hands).lower()}. For a {top}, add a number in front"


def exposure_choice(game: Game) -> Choice[int]:
    choice = Choice({known: exposure_name(game, known) for known in game.exposures})
    choice.set_value(game.playbook.first_known)
    return choice


def seats_choice() -> Choice[int]:
    return Choice({seats: str(seats or "None") for seats in range(MAX_OTHER_SEATS + 1)})
