"""The map of best plays, in words."""

from fcpengine.cards import RANK_LABELS
from fcpengine.playbook import NO_RANK, Anchor
from fcpengine.strategy import MapColumn, StrategyCard
from fcptrainer.common.grammar import listed
from fcptrainer.common.numbers import percent

UNPOINTED = "The best play on average. Point at a cell to read it, or click to drill its row."
MIXED, LINE = "Depends on the deal", "The card’s line"
MIXED_TIP = "Another play is best on over a fifth of these deals."
LINE_TIP = "Where the strategy card changes its play. It is dashed where it varies."


def rows_shown(first: int, last: int, count: int) -> str:
    rows = f"Row {first + 1}" if first == last else f"Rows {first + 1} to {last + 1}"
    return f"{rows} of {count}"


def split_by(card: StrategyCard, row: int) -> str:
    """The rank of the dealer's with which the row's lines move; empty if they do not."""
    if not _is_split(card, row):
        return ""
    pattern, thresholds, *_ = card.rows[row]
    if any(each.anchor is Anchor.SECOND for each in thresholds):
        return "second-highest card"
    return "top card" if card.known > 1 and pattern.is_unmade else "rank"


def _is_split(card: StrategyCard, row: int) -> bool:
    return any(each.row == row and each.rank != NO_RANK for each in card.columns)


def column_mark(card: StrategyCard, column: MapColumn) -> str:
    if column.rank != NO_RANK:
        return RANK_LABELS[column.rank]
    return "+" if _is_split(card, column.row) else ""


def cell_text(card: StrategyCard, column: MapColumn, line: int) -> str:
    game, cell = card.game, column.cells[line]
    hand, dealer = game.playbook.map_hands[line], card.label(card.rows[column.row])
    if by := split_by(card, column.row):
        is_ranked = column.rank != NO_RANK
        dealer += f" ({by} {RANK_LABELS[column.rank]})" if is_ranked else " (better than a pair)"
    where = f"Dealer: {dealer}. You: {hand.label}."
    if cell is None:
        return f"{where} Too rare to map."
    best = f"{game.labels[cell.action]} is best on {percent(cell.agreement, 0)} of deals"
    low, high = (sum(at >= each for each in column.lines) for at in (hand.weakest, hand.end - 1))
    if not column.is_steady:
        return f"{where} {best}."
    plays = listed([game.labels[game.actions[play]].lower() for play in sorted({low, high})], "or")
    return f"{where} {best}; the card says {plays}{', by its line' if low != high else ''}."
