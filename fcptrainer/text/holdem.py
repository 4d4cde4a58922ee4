"""Hold'em results as tables and sentences, the same in the window and in `fcp`."""

from typing import TYPE_CHECKING

from fcpengine.cards import Cards
from fcpengine.holdem.hands import CATEGORIES, HOLE_CARDS, minimum_name
from fcpengine.holdem.jackpots import Room, SemiDeals, Term
from fcpengine.holdem.table import HouseRule, Table
from fcpengine.intervals import Z_95, Rate
from fcptrainer.text.game import cards_text
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import chance, give_or_take, one_in, percent
from fcptrainer.text.sheet import Cell, Number, Sheet

if TYPE_CHECKING:
    from fcpengine.holdem.equity import Equity
    from fcpengine.holdem.frequencies import Frequencies

NOBODY_FOLDS = "All of this assumes that nobody folds. At a real table, jackpots are rarer."


def equity_sheet(table: Table, result: "Equity", outs: list[Cards]) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for number, (cards, share, own) in enumerate(
        zip(table.seats, result.players, outs, strict=True), 1
    ):
        error = f" {give_or_take(Z_95 * share.standard_error, 2)}" if share.standard_error else ""
        counts = (Number(n / result.boards, chance(n / result.boards, 2)) for n in share[:2])
        equity = Number(share.equity, chance(share.equity, 2) + error)
        rows.append(
            (
                f"{number}: {cards_text(cards, HOLE_CARDS)}",
                equity,
                *counts,
                f"{len(own)}: {cards_text(own)}" if own else "",
            )
        )
    title = f"Exact, over {counted(result.boards, 'board')}"
    if not table.all_known:
        title = f"Simulated, over {result.boards:,} games"
    return Sheet(title, ("Seat", "Equity", "Wins", "Ties", "Outs"), rows)


def frequency_sheet(result: "Frequencies") -> Sheet:
    total, rows = result.trace[-1], list[tuple[Cell, ...]]()
    for category in reversed(range(len(CATEGORIES))):
        rate, exact = total.rate(category), result.exact[category]
        shares = (Number(share, percent(share, 4)) for share in (*rate, exact))
        rows.append((CATEGORIES[category], int(total.sums[0, category]), *shares))
    headers = ("Hand", "Dealt", "Rate", "95% from", "to", "Exact")
    return Sheet(f"{counted(total.games, 'game')} of {total.players} players", headers, rows)


def sample_sheet(result: "Frequencies") -> Sheet:
    rows = [
        (
            cards_text(game.board),
            " and ".join(f"seat {seat + 1}" for seat in game.winners).capitalize(),
            *(
                f"{cards_text(cards)} {CATEGORIES[c].lower()}"
                for cards, c in zip(game.seats, game.categories, strict=True)
            ),
        )
        for game in result.sample
    ]
    seats = (f"Seat {seat + 1}" for seat in range(result.trace[-1].players))
    return Sheet(f"The first {counted(len(rows), 'game')}", ("Board", "Won by", *seats), rows)


def _formula(term: Term) -> str:
    return f"{term.boards:,} × C({term.pool}, {term.drawn}) × {max(term.paired - 1, 1)}!!"


def counting_sheet(deals: SemiDeals) -> Sheet:
    # As text, since a spreadsheet would round integers this long.
    rows = [(term.name, _formula(term), f"{term.ways:,}") for term in (*deals.terms, deals.every)]
    return Sheet("The counting", ("Semi-deals", "Boards × hole cards × pairings", "Count"), rows)


def rule_text(rule: HouseRule) -> str:
    terms = ["both hole cards play"] * rule.both_play + [
        "quads need a pocket pair"
    ] * rule.pocket_pair
    return "; ".join([f"{minimum_name(rule.minimum).capitalize()} or better is beaten", *terms])


def jackpot_lines(rate: Rate, room: Room) -> list[str]:
    """The chance, with its interval if it was simulated; the wait; the return."""
    if not rate.value:
        return [f"None yet: rarer than {one_in(rate.high)} games, at 95% confidence."]
    exact, ends = rate.low == rate.high, (rate.low, rate.high)
    spread = "" if exact else f" (95%: {one_in(rate.high)} to {one_in(rate.low)})"
    days = (
        ""
        if exact
        else " ({1:,.1f} to {0:,.1f})".format(*(room.hours_between(p) / 24 for p in ends))
    )
    shares = "" if exact else " ({} to {})".format(*(percent(room.share_returned(p)) for p in ends))
    return [
        f"{one_in(rate.value)} games{spread}.",
        f"With {room.tables:g} tables dealing round the clock, expect one every "
        f"{room.hours_between(rate.value) / 24:,.1f} days{days}.",
        f"The prize returns {percent(room.share_returned(rate.value))} of the drop{shares}.",
    ]
