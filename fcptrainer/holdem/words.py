"""Hold'em results as tables and sentences, the same in the window and in `fcp`."""

from typing import NamedTuple

from fcpengine.cards import Cards
from fcpengine.holdem import (
    CATEGORIES,
    HOLE_CARDS,
    Equity,
    Frequencies,
    HouseRule,
    Room,
    SemiDeals,
    Table,
    Term,
    minimum_name,
)
from fcpengine.intervals import Z_95, Rate
from fcptrainer.common.game_words import cards_text
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import chance, give_or_take, one_in, percent
from fcptrainer.common.sheet import CardText, Cell, Number, Sheet

NOBODY_FOLDS = "This assumes that nobody folds. Real jackpots are rarer."


def equity_sheet(table: Table, result: Equity, outs: list[Cards]) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for number, (cards, share, own) in enumerate(
        zip(table.seats, result.players, outs, strict=True), 1
    ):
        error = f" {give_or_take(Z_95 * share.standard_error, 2)}" if share.standard_error else ""
        counts = (Number(n / result.boards, chance(n / result.boards, 2)) for n in share[:2])
        equity = Number(share.equity, chance(share.equity, 2) + error)
        rows.append(
            (
                CardText(f"{number}: {cards_text(cards, HOLE_CARDS)}"),
                equity,
                *counts,
                f"{len(own)}: {cards_text(own)}" if own else "",
            )
        )
    title = f"Exact, over {counted(result.boards, 'board')}"
    if not table.all_known:
        title = f"Simulated, over {result.boards:,} games"
    return Sheet(title, ("Seat", "Equity", "Wins", "Ties", "Outs"), rows)


class SeatOdds(NamedTuple):
    equity: float
    figure: str
    facts: list[str]  # the most telling first


def seat_odds(result: Equity, outs: list[Cards]) -> list[SeatOdds]:
    seats = []
    for share, own in zip(result.players, outs, strict=True):
        facts = [
            counted(len(own), "out") if own else "",
            give_or_take(Z_95 * share.standard_error, 2) if share.standard_error else "",
            f"ties {chance(share.ties / result.boards, 2)}" if share.ties else "",
        ]
        figure = chance(share.equity, 2).replace("under ", "<").replace("over ", ">")
        seats.append(SeatOdds(share.equity, figure, list(filter(None, facts))))
    return seats


def frequency_sheet(result: Frequencies) -> Sheet:
    total, rows = result.trace[-1], list[tuple[Cell, ...]]()
    for category in reversed(range(len(CATEGORIES))):
        rate, exact = total.rate(category), result.exact[category]
        shares = (Number(share, percent(share, 4)) for share in (*rate, exact))
        rows.append((CATEGORIES[category], int(total.sums[0, category]), *shares))
    headers = ("Hand", "Dealt", "Rate", "Likely from", "Likely to", "Exact")
    return Sheet(f"{counted(total.games, 'game')} of {total.players} players", headers, rows)


def sample_sheet(result: Frequencies) -> Sheet:
    rows = [
        (
            cards_text(game.board),
            " and ".join(f"seat {seat + 1}" for seat in game.winners).capitalize(),
            *(
                CardText(f"{cards_text(cards)} {CATEGORIES[c].lower()}")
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
    options = {"both hole cards play": rule.both_play, "quads need a pocket pair": rule.pocket_pair}
    minimum = f"{minimum_name(rule.minimum).capitalize()} or better is beaten"
    return "; ".join([minimum, *(words for words, on in options.items() if on)])


def jackpot_lines(rate: Rate, room: Room) -> list[str]:
    """The chance, with its interval if it was simulated; the wait; the return."""
    if not rate.value:
        return [f"None yet: rarer than {one_in(rate.high)} games, at 95% confidence."]
    odds = [one_in(share) for share in rate]
    unit, hours = ("days", 24) if room.hours_between(rate.value) >= 48 else ("hours", 1)
    waits = [f"{room.hours_between(share) / hours:,.1f}" for share in rate]
    tables = f"{room.tables:g} {'table' if room.tables == 1 else 'tables'}"
    returned = [percent(room.share_returned(share)) for share in rate]

    def between(low: str, high: str) -> str:
        return "" if rate.low == rate.high else f" ({low} to {high})"

    return [
        f"{odds[0]} games{between(odds[2], odds[1])}.",
        f"With {tables} around the clock, expect one every "
        f"{waits[0]} {unit}{between(waits[2], waits[1])}.",
        f"The prize returns {returned[0]} of the drop{between(returned[1], returned[2])}.",
        *([] if rate.low == rate.high else ["Ranges are 95% intervals."]),
    ]
