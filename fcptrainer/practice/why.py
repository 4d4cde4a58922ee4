"""Why the best play is the best, worked out from the cards."""

from functools import lru_cache

from fcpengine import Action
from fcpengine.hands import Category, best_four
from fcpengine.lookahead import dealer_endings
from fcpengine.rules import DEALER_CARDS
from fcptrainer.practice.analysis import Analysis, analyse, decide_seeing
from fcptrainer.practice.deal import Deal
from fcptrainer.text.grammar import listed, mid_sentence
from fcptrainer.text.numbers import chance, percent

_MASS_NOUNS = (Category.TWO_PAIR, Category.TRIPS, Category.QUADS)


@lru_cache(maxsize=8)
def explain(deal: Deal) -> str:
    analysis = analyse(deal)
    parts = _threats(deal, analysis), _hole_cards(deal, analysis), _card(analysis)
    return " ".join(filter(None, parts))


def _threats(deal: Deal, analysis: Analysis) -> str:
    decision, mine = analysis.decision, best_four(deal.player).value.category
    if decision.wins == decision.total:
        return "Nothing the dealer can hold beats you."
    if not decision.wins and len(deal.seen) < DEALER_CARDS:
        return "You cannot win: whatever the hidden cards are, the dealer beats you."
    threats = sorted(dealer_endings(deal.situation), key=lambda ending: -ending.beating)[:2]
    names: list[str] = []
    for category, _, beating in threats:
        name = ("higher " if category is mine else "") + category.label.lower()
        name = "higher cards" if category is Category.HIGH_CARD else name
        name = name if category in (*_MASS_NOUNS, Category.HIGH_CARD) else f"a {name}"
        if beating == decision.total:
            return f"You are sure to lose to {name}."
        if beating >= 0.01 * decision.total or not names:
            names.append(f"{name} ({percent(beating / decision.total, 0)})")
    if decision.win_probability > 0.5:
        winning = chance(decision.win_probability, 0)
        return f"You win {winning} of the time, and lose most often to {listed(names, 'or')}."
    losing = chance(1 - decision.win_probability, 0)
    return f"You lose {losing} of the time, most often to {listed(names, 'or')}."


def _hole_cards(deal: Deal, analysis: Analysis) -> str:
    if len(deal.seen) < 2:
        return ""
    if not analysis.hole_cards_matter:
        return "The hole cards do not change the play."
    # A card changed the play if the play is another without it; the weightiest one is named.
    decision, deciding = analysis.decision, {}
    for place in range(1, len(deal.seen)):
        without = decide_seeing(deal, deal.seen[:place] + deal.seen[place + 1 :])
        if not set(without.best) & set(decision.best):
            deciding[deal.seen[place]] = abs(without.win_probability - decision.win_probability)
    cause = f"the {max(deciding, key=deciding.__getitem__).label}" if deciding else ""
    cause = cause or "any of several exposed cards"
    alone = analysis.up_card_only.best[0].label.lower()
    return f"On the up-card alone you would {alone}; {cause} changes that."


def _card(analysis: Analysis) -> str:
    if (advice := analysis.advice) is None:
        return ""
    name = "short card" if advice.short else "strategy card"
    dealer, one, three = map(mid_sentence, advice.row)
    rule = {
        Action.FOLD: f"fold below {one}",
        Action.RAISE_1: f"raise 1 from {one}",
        Action.RAISE_3: f"raise 3 from {three}",
    }
    return f"For the dealer’s “{dealer}”, the {name} says {rule[advice.action]}."
