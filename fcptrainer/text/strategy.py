"""Strategy cards in words."""

from fcpengine import AnteBonus
from fcpengine.cycle import exact_edge
from fcpengine.strategy import StrategyCard
from fcptrainer.text.game import exposure_name
from fcptrainer.text.numbers import edge, sampled_edge
from fcptrainer.text.sheet import Sheet


def title(card: StrategyCard) -> str:
    return f"{'Short card' if card.short else 'Strategy card'}: {exposure_name(card.known).lower()}"


def worth(card: StrategyCard, bonus: AnteBonus) -> str:
    earns = sampled_edge(card.edge(bonus), card.standard_error, 3)
    best = edge(exact_edge(card.known, bonus), 3)
    return f"Played exactly, it earns {earns} of the ante. Best play earns {best} ({bonus} bonus)."


def how_to_read(card: StrategyCard) -> str:
    printed = " ".join(text for row in card.rows for text in card.texts(row))
    draw = "two" if card.known == 2 else "three"
    terms = {
        "match": "A match is a rank that both you and the dealer show.",
        "draw": f"A draw is {draw} suited cards or, failing that, a straight draw: {draw} ranks "
        "in a row, or gapped but within one straight.",
        "second": "Top and second are the dealer’s two highest cards: against K-9-4, a pair of the "
        "second card is a pair of 9s.",
        " up)": "Two pair (9s up) has 9s as its higher pair.",
    }
    rule = (
        "Find the row for the dealer’s cards, up-card included. Raise 3 with that hand or better; "
        "failing that, raise 1 with that hand or better; otherwise fold."
    )
    if card.known >= 4:
        rule += " In the dealer’s cards, count a straight flush as a flush and quads as trips."
    return " ".join([rule, *(meaning for term, meaning in terms.items() if term in printed)])


def card_sheet(card: StrategyCard) -> Sheet:
    headers = ("Dealer shows", "Raise 1 with at least", "Raise 3 with at least")
    return Sheet(title(card), headers, [card.texts(row) for row in card.rows])
