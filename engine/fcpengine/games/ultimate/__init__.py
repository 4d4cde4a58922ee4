"""Ultimate Texas Hold'em: two cards each, a board of five, and one bet on any of three streets."""

from fcpengine.arrays import Ints
from fcpengine.game import Game
from fcpengine.games.ultimate import evaluator, rules
from fcpengine.games.ultimate.playbook import PLAYBOOK
from fcpengine.games.ultimate.side_bets import TRIPS
from fcpengine.games.ultimate.solver import solve
from fcpengine.published import Published
from fcpengine.steps import Steps
from fcpengine.streets import BoardFlash


def _cycle(game: Game, known: int, flashed: BoardFlash | None) -> Steps[Ints]:
    from fcpengine.games.ultimate.cycle import count_cycle  # it loads numba

    return count_cycle(game, known, flashed)


ULTIMATE = Game(
    key="ultimate",
    title="Ultimate Texas Hold’em",
    streets=rules.STREETS,
    solver=solve,
    play_wager="Play",
    play_code="bet",
    dealer_cards=rules.CARDS,
    hands=rules.HANDS,
    qualifier=rules.QUALIFIER,
    pays=rules.PAYS,
    bonus=rules.Blind(),
    usual_bonuses=(rules.Blind(),),
    side_bets=(TRIPS,),
    solved_reads=(),
    playbook=PLAYBOOK,
    strengths=evaluator.strengths,
    takes_reads=False,
    cycle=_cycle,
    published=(
        Published("Stephen How", 0, -0.02184971, places=6),
        Published("Jacobson", 1, 0.135922, places=4),
        Published("Jacobson", 1, 0.223286, flashed=BoardFlash.FLOP, places=4),
        Published("Jacobson", 1, 0.261867, flashed=BoardFlash.TURN, places=4),
        Published("Jacobson", 2, 0.385816, places=4),
    ),
)
