"""Ultimate Texas Hold'em: two cards each, a board of five, and one bet on any of three streets."""

from fcpengine.game import Game
from fcpengine.games.ultimate import evaluator, rules
from fcpengine.games.ultimate.playbook import PLAYBOOK
from fcpengine.games.ultimate.side_bets import TRIPS
from fcpengine.games.ultimate.solver import solve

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
)
