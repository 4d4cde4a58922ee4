"""Payouts that do not fit the cards, in words and tables. Amounts are the player's gain."""

from collections.abc import Iterable

from fcpengine.auditing import Cause, Holding, Ledger, Mismatch, PayoutError
from fcpengine.games import Game
from fcpengine.reads import Read
from fcptrainer.common.grammar import counted, first_few, listed, sentence_case
from fcptrainer.common.numbers import money
from fcptrainer.common.sheet import CardText, Cell, Sheet
from fcptrainer.surveillance.findings.standing import as_one, name_list
from fcptrainer.surveillance.money.ledger import amount_cell, gain, house_rules

_MOST_NAMED, _MOST_ROUNDS = 4, 12
_INSTEAD = "Until then no payout is checked, and results are worked out from the cards."
_HABITS = {
    Cause.HOUSES_VIEW: (
        "are the house’s gain, not the player’s",
        "Open the file again, and mark that column “Net, for the house”.",
    ),
    Cause.STAKE_INCLUDED: (
        "include the player’s own bets",
        "Write only what he gained or lost: a winning bet of 100 is +100, not 200.",
    ),
    Cause.IN_ANTES: ("are in antes", "Write them in money, like the ante."),
    Cause.UNSIGNED: ("are losses with no minus sign", "Write a loss of 100 as −100."),
    Cause.SIDE_BETS_LEFT_OUT: ("leave out the side bets", "Add in what each side bet won or lost."),
    Cause.BLIND_LEFT_OUT: ("leave out the Blind", "Add in what the Blind won or lost."),
    Cause.UNEXPLAINED: (
        "disagree with the cards, which is too many to be a dealer’s slips",
        "Check that each is the player’s gain on that hand alone, not a running total, and that "
        "the antes and side bets are right.",
    ),
}


def errors_summary(ledger: Ledger, symbol: str = "") -> str:
    """With no row numbers."""
    errors, checked = ledger.errors, ledger.checked
    if any(each.cause.spoils_net for each in ledger.mismatches):
        return "The recorded payouts could not be checked."
    spared = ""
    if ledger.spared:
        hands = counted(ledger.spared, "hand was", "hands were")
        spared = f" {hands} not checked: a bet that cannot be priced may have won."
    if not checked and spared:
        return spared.strip()
    if not checked:
        return "No payout was checked: the record needs an Ante and a Net column."
    if not errors:
        others = " other" if ledger.mismatches else ""
        return f"No{others} error was found in {counted(checked, 'recorded payout')}.{spared}"
    short = {error.seat.player for error in errors if error.gainer is None}
    losers = f"{as_one(short.pop())} was" if len(short) == 1 else "players were"
    gains = [
        f"{losers} short-paid {money(float(over + under), symbol=symbol)}"
        if name is None
        else f"{as_one(name)} was overpaid {money(float(over + under), symbol=symbol)}"
        for name, (_, over, under) in ledger.by_gainer.items()
    ]
    dealers = [name for name in ledger.by_dealer if name]
    by = ""
    if dealers and len(dealers) == len(ledger.by_dealer):
        by = f" by {name_list(dealers)}"
    return (
        f"{counted(len(errors), 'wrong payout')}{by}, out of {checked:,} checked: "
        f"{first_few(gains, _MOST_NAMED)}.{spared}"
    )


def alert(ledger: Ledger, symbol: str = "") -> str:
    """For someone who is looking elsewhere. It is empty if all is well."""
    if ledger.errors:
        return errors_summary(ledger, symbol)
    if ledger.mismatches or ledger.belied:
        return "Some recorded results do not fit the cards."
    return (
        "The payouts fit a different pay table from the one in Settings." if ledger.refitted else ""
    )


def error_sentence(error: PayoutError, symbol: str = "") -> str:
    at = f", at {error.round.time}" if error.round.time else ""
    return (
        f"Round {_round(error)}{at}: {error.round.dealer or 'the dealer'} settled "
        f"{error.seat.player} at {gain(error.paid, symbol)} where {gain(error.due, symbol)} "
        f"was due ({error.slip})."
    )


def errors_sheet(ledger: Ledger, cards: bool = True, rows: bool = True, symbol: str = "") -> Sheet:
    """A column that would be empty is left out."""
    errors, game = ledger.errors, ledger.house.game
    columns: dict[str, list[Cell]] = {
        "Round": [_round(each) for each in errors],
        "Time": [each.round.time for each in errors],
        "Dealer": [each.round.dealer for each in errors],
        "Player": [each.seat.player for each in errors],
        "Player’s cards": [_holding(each.seat.holding, game) for each in errors if cards],
        "Dealer’s cards": [_holding(each.round.holding, game) for each in errors if cards],
        "Board": [_reads(each.round.board) for each in errors if cards],
        "Error": [sentence_case(each.slip) for each in errors],
        "Paid": [amount_cell(each.paid, symbol=symbol) for each in errors],
        "Due": [amount_cell(each.due, symbol=symbol) for each in errors],
        "Row": [each.row for each in errors if rows],
    }
    filled = {name: cells for name, cells in columns.items() if any(cells)}
    return Sheet("Wrong payouts", tuple(filled), list(zip(*filled.values(), strict=True)))


def dealers_sheet(ledger: Ledger, symbol: str = "") -> Sheet:
    rows = [
        (
            name or "Not named",
            errors,
            amount_cell(over, False, symbol=symbol),
            amount_cell(under, False, symbol=symbol),
        )
        for name, (errors, over, under) in ledger.by_dealer.items()
    ]
    return Sheet("Errors by dealer", ("Dealer", "Errors", "Overpaid", "Underpaid"), rows)


def gainers_sheet(ledger: Ledger, symbol: str = "") -> Sheet:
    rows = [
        (
            "The house" if name is None else name,
            errors,
            amount_cell(over + under, False, symbol=symbol),
        )
        for name, (errors, over, under) in ledger.by_gainer.items()
    ]
    return Sheet("Errors by who gained", ("Who gained", "Errors", "Gain"), rows)


def mismatch_notes(ledger: Ledger) -> list[str]:
    """Each says once what many payouts share, and its cure. They name no rows."""
    notes = [*map(_mismatch, ledger.mismatches)]
    if ledger.refitted:
        notes.append(_other_tables(ledger))
    if belied := ledger.belied:
        notes.append(
            f"The recorded win or loss is not what the cards give in {_rounds(belied)}, so the "
            "cards were used. Check the video, and write what was paid under Net."
        )
    return notes


def _mismatch(mismatch: Mismatch) -> str:
    pay_outs = counted(len(mismatch.rows), "recorded payout")
    if mismatch.cause in _HABITS:
        fault, cure = _HABITS[mismatch.cause]
        return f"{pay_outs} {fault}. {cure} {_INSTEAD}"
    if mismatch.cause is Cause.CAP:
        return (
            f"A payout cap would explain {pay_outs}, so no error is counted there. Confirm the pay "
            "tables, with the cap if there is one."
        )
    if mismatch.cause is Cause.OTHER_ANTE:
        return (
            f"{pay_outs} to {name_list(mismatch.players)} fit a different ante, "
            "and are not counted as errors. Check the ante on those hands."
        )
    return (
        f"{pay_outs} to {name_list(mismatch.players)} seem to include a side bet "
        "that is not in the record, and are not counted as errors. Add the bet to those hands."
    )


def _other_tables(ledger: Ledger) -> str:
    given = house_rules(ledger.given)
    other = [" ".join(each) for each in house_rules(ledger.house) if each not in given]
    where = _rounds(ledger.refitted.values())
    return (
        f"The payouts fit best if {listed(other)}, so that was assumed. It decides {where}. "
        "Confirm the house’s own pay tables to be sure."
    )


def _rounds(labels: Iterable[str]) -> str:
    rounds = list(dict.fromkeys(labels))
    return f"{'rounds' if len(rounds) > 1 else 'round'} {first_few(rounds, _MOST_ROUNDS)}"


def _holding(holding: Holding, game: Game) -> str:
    if holding.named and not holding.ranks:
        ends = {game.hands.values[end] for end in (holding.named[0], holding.named[-1])}
        names = {end.name for end in ends}
        return names.pop() if len(names) == 1 else min(ends).category.label
    if holding.is_unseen:
        return "Not seen"
    return _reads(holding.reads)


def _reads(reads: Iterable[Read | None]) -> CardText:
    words = ("??" if x is None else x.text if x.is_partial else x.label for x in reads)
    return CardText(" ".join(words))


def _round(error: PayoutError) -> str:
    return error.round.name(error.number)
