"""Why the best play is the best, worked out from the cards."""

from dataclasses import dataclass, replace
from functools import lru_cache

from fcpengine import Action, Decision
from fcpengine.hands import HandCategory
from fcpengine.lookahead import dealer_endings
from fcpengine.reads import Read
from fcpengine.rules import Outcome
from fcpengine.strategy import glimpse_lines
from fcptrainer.practice.analysis import Analysis, analyse, decide_seeing
from fcptrainer.practice.deal import Deal
from fcptrainer.text.game import qualifier_name
from fcptrainer.text.grammar import counted, listed, mid_sentence
from fcptrainer.text.numbers import chance, percent
from fcptrainer.text.strategy import line_text

_MASS_NOUNS = ("TWO_PAIR", "TRIPS", "QUADS")
_WORTH_A_MENTION = 0.01


@dataclass(frozen=True)
class Reason:
    text: str
    ringed: frozenset[Read] = frozenset()  # the cards that matter, as they were seen


def explain(deal: Deal, chosen: Action | None = None) -> Reason:
    return Reason(_text(deal))


@lru_cache(maxsize=8)
def _text(deal: Deal) -> str:
    analysis = analyse(deal)
    decision = analysis.decision
    odds = _qualifying(deal, decision), _threats(deal, decision), _pushes(decision)
    if not deal.game.has_one_line:
        parts = [*odds, _hole_cards(deal, analysis), _card(deal, analysis)]
    elif decision.bonus:
        parts = [_bonus(deal, decision)]
    else:
        parts = [_line(deal, analysis), *odds, _against_a_fold(decision)]
    return " ".join(filter(None, parts))


def _bonus(deal: Deal, decision: Decision) -> str:
    """With no raise to size, a bonus settles the matter by itself."""
    name, pays = deal.game.hands.best(deal.player).value.name, counted(decision.bonus, "ante")
    return f"{name}: the Ante Bonus pays {pays}, win or lose, but only if you play."


def _qualifying(deal: Deal, decision: Decision) -> str:
    game = deal.game
    if not game.qualifier:
        return ""
    if not decision.unqualified:
        return "The dealer qualifies."
    paid = f"any hand wins the ante, and {game.play_wager} pushes"
    if decision.unqualified == decision.total:
        return f"The dealer has less than {qualifier_name(game)} and does not qualify: {paid}."
    share = chance(decision.unqualified / decision.total, 0)
    return f"The dealer fails to qualify {share} of the time; then {paid}."


def _threats(deal: Deal, decision: Decision) -> str:
    losses, total = decision.counts.by_outcome[Outcome.LOSE], decision.total
    if total in (decision.unqualified, decision.ties):
        return ""
    if not losses:
        return "Nothing the dealer can hold beats you."
    if losses == total and len(deal.seen) < deal.game.dealer_cards:
        return "You cannot win: whatever the hidden cards are, the dealer beats you."
    if decision.unqualified:  # which matters more than what he may make
        return f"You lose {chance(losses / total, 0)} of the time."
    mine = deal.game.hands.best(deal.player).value.category
    threats = sorted(dealer_endings(deal.situation), key=lambda ending: -ending.beating)[:2]
    names: list[str] = []
    for category, _, beating in threats:
        if category is not None and beating == total:
            return f"You are sure to lose to {_better_hand(category, mine)}."
        if category is not None and (beating >= _WORTH_A_MENTION * total or not names):
            names.append(f"{_better_hand(category, mine)} ({percent(beating / total, 0)})")
    if decision.win_probability > 0.5:
        winning = chance(decision.win_probability, 0)
        return f"You win {winning} of the time, and lose most often to {listed(names, 'or')}."
    return f"You lose {chance(losses / total, 0)} of the time, most often to {listed(names, 'or')}."


def _better_hand(category: HandCategory, mine: HandCategory) -> str:
    if category.name == "HIGH_CARD":
        return "higher cards"
    name = ("higher " if category is mine else "") + category.label.lower()
    return name if category.name in _MASS_NOUNS else f"a {name}"


def _pushes(decision: Decision) -> str:
    if decision.ties == decision.total:
        return "It is a tie, so both bets push, where a fold would lose the ante."
    share = decision.ties / decision.total
    return f"A tie ({percent(share, 0)}) pushes." * (share >= _WORTH_A_MENTION)


def _against_a_fold(decision: Decision) -> str:
    """Why a hand that mostly loses is still played."""
    fold, play = decision.game.actions
    if not decision.ev[fold] < decision.ev[play] < 0:
        return ""
    return "On average, playing loses less than a fold’s whole ante."


def _hole_cards(deal: Deal, analysis: Analysis) -> str:
    game, seen = deal.game, deal.seen
    if len(seen) <= game.up_cards:
        return ""
    if not analysis.hole_cards_matter:
        return "The hole cards do not change the play."
    # A card changed the play if the play is another without it; the weightiest one is named.
    decision, deciding = analysis.decision, {}
    for place in range(game.up_cards, len(seen)):
        without = decide_seeing(deal, seen[:place] + seen[place + 1 :])
        if not set(without.best) & set(decision.best):
            deciding[seen[place]] = abs(without.win_probability - decision.win_probability)
    cause = f"the {max(deciding, key=deciding.__getitem__).label}" if deciding else ""
    cause = cause or "any of several exposed cards"
    blind = "On the up-card alone" if game.up_cards else "With no card seen"
    alone = game.labels[analysis.up_card_only.best[0]].lower()
    return f"{blind} you would {alone}; {cause} changes that."


def _line(deal: Deal, analysis: Analysis) -> str:
    game, seen = deal.game, deal.seen
    if analysis.placing is not None:
        weakest = analysis.placing.weakest[0]
    elif len(seen) == game.up_cards + 1 and seen[-1].kind in game.solved_reads:
        weakest = glimpse_lines(game, seen[-1].kind)[seen[-1]]
    else:
        return ""
    rule = f"rule is to play {line_text(game, weakest)}{' or better' * bool(weakest)}."
    shown = f"the {seen[0].label}" if len(seen) == 1 else "these cards"
    rule = f"Against {shown}, the {rule}" if seen else f"The {rule}"
    action = game.actions[game.hands.best(deal.player).strength >= weakest]
    if action in analysis.decision.best:
        return rule
    if action in decide_seeing(replace(deal, dead=()), seen).best:
        return f"{rule} The other seats’ cards make this hand an exception."
    return f"{rule} This hand is an exception."


def _card(deal: Deal, analysis: Analysis) -> str:
    if (advice := analysis.placing) is None:
        return ""
    game, name = deal.game, advice.row.card.name
    dealer, *least = map(mid_sentence, advice.row.texts)
    act = game.labels[advice.action].lower()
    if advice.action is Action.FOLD:
        rule = f"{act} below {least[0]}"
    else:
        rule = f"{act} from {least[game.actions.index(advice.action) - 1]}"
    return f"For the dealer’s “{dealer}”, the {name} says {rule}."
