"""Strategy cards in words."""

from fcpengine import AnteBonus
from fcpengine.analysis.strategy_card import Row, StrategyCard
from fcpengine.analysis.totals import exact_edge
from fcpengine.intervals import Z_95
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import edge, estimate
from fcptrainer.text.sheet import Sheet


def title(card: StrategyCard) -> str:
    view = (
        f"up-card and {counted(card.known - 1, 'hole card')}" if card.known > 1 else "up-card only"
    )
    return f"{'Short card' if card.short else 'Strategy card'}: {view}"


def worth(card: StrategyCard, bonus: AnteBonus) -> str:
    earns = estimate(card.edge(bonus), Z_95 * card.standard_error, 3)
    best = edge(exact_edge(card.known, bonus), 3)
    return f"Played exactly, it earns {earns} of the ante. Best play earns {best} ({bonus} bonus)."


def how_to_read(card: StrategyCard) -> str:
    printed = " ".join(text for row in card.rows for text in card.texts(row))
    draw = "two" if card.known == 2 else "three"
    terms = {
        "match": "A match is a rank that both you and the dealer show.",
        "draw": f"A draw is {draw} suited cards or, failing that, a straight draw: {draw} ranks "
        "in a row, or gapped but within one straight.",
        "second": "Top and second are the dealer’s two highest cards.",
    }
    rule = (
        "Find the row for the dealer’s cards. Raise 3 with that hand or better; failing that, "
        "raise 1 with that hand or better; otherwise fold."
    )
    if card.known >= 4:
        rule += " In the dealer’s cards, count a straight flush as a flush and quads as trips."
    return " ".join([rule, *(meaning for term, meaning in terms.items() if term in printed)])


def one_line(card: StrategyCard, row: Row) -> str:
    dealer, one, three = (
        text[0].lower() + text[1:] if text[1].islower() else text for text in card.texts(row)
    )
    plays = [f"raise 3 from {three}"] if three != "never" else []
    plays += [f"raise 1 from {one}"] if one != three else []
    return f"{dealer[0].upper()}{dealer[1:]}: {'; '.join(plays)}."


def card_sheet(card: StrategyCard) -> Sheet:
    if card.short:
        rows = [(f"{number}. {one_line(card, row)}",) for number, row in enumerate(card.rows, 1)]
        return Sheet(title(card), ("When the dealer shows…",), rows)
    headers = ("Dealer shows", "Raise 1 from", "Raise 3 from")
    return Sheet(title(card), headers, [card.texts(row) for row in card.rows])
