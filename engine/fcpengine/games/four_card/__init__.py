"""Four Card Poker: five cards against the dealer's six, of which the best four play."""

from functools import cache

from fcpengine.arrays import Ints
from fcpengine.game import Counter, Game, count_dealer_hands
from fcpengine.games.four_card import rules
from fcpengine.games.four_card.playbook import PLAYBOOK
from fcpengine.games.four_card.published import PUBLISHED
from fcpengine.games.four_card.side_bets import ACES_UP, BAD_BEAT, WAYS, ways_text
from fcpengine.games.four_card.sure_plays import BANDS, bands_text, sure_plays


@cache
def _counter() -> Counter:
    from fcpengine.games.four_card.counter import FourCardCounter

    return FourCardCounter()


def _strengths(hands: Ints) -> Ints:
    return _counter().strengths(hands)


FOUR_CARD = Game(
    key="four-card",
    title="Four Card Poker",
    streets=rules.STREETS,
    solver=count_dealer_hands,
    play_wager="Raise",
    play_code="raise",
    dealer_cards=rules.DEALER_CARDS,
    hands=rules.HANDS,
    qualifier=0,
    pays=rules.PAYS,
    bonus=rules.AnteBonus(),
    usual_bonuses=(rules.AnteBonus(), rules.AnteBonus(30, 15, 2)),
    side_bets=(ACES_UP, BAD_BEAT),
    solved_reads=(),
    playbook=PLAYBOOK,
    published=PUBLISHED,
    strengths=_strengths,
    sure_plays=sure_plays,
    own_tables={BANDS: bands_text, WAYS: ways_text},
    counter=_counter,
)
