"""Simulated players of one view, with any strategy cards in hand."""

from fcpengine.simulation import Player, Sight, appraise
from fcpengine.simulation.misreads import break_even
from fcpengine.simulation.rounds import choose
from fcpengine.steps import finish
from fcptrainer.common.kept_cards import obtain


def player_of(game, known, *args, **settings):
    return finish(Player.of_one_view(game, known, *args, **settings).with_cards(obtain))


def misread_limit(player, seed=1):
    return finish(break_even(player, finish(appraise(player, seed)).edge, seed))


def plays_on(player, rounds, known):
    """On seeing that many of the dealer's cards, and misreading none."""
    return choose(player, Sight(known, (), player.seats), rounds, rounds.dealers[:, :known])
