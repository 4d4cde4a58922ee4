"""The money in a case, in words and tables. Amounts are the player's gain."""

from collections.abc import Iterable
from decimal import Decimal

from fcpengine.games import Game
from fcpengine.payouts import House
from fcpengine.surveillance import Account, Cause, Gap, Holding, Ledger, Mismatch, PayoutError
from fcptrainer.text.game import pays_text
from fcptrainer.text.grammar import counted, listed, sentence_case
from fcptrainer.text.lists import first_few
from fcptrainer.text.luck import luck_chance, rarity
from fcptrainer.text.numbers import NO_VALUE, money
from fcptrainer.text.sheet import CardText, Cell, Number, Sheet

TABLE = "All players"
CHOOSE_COLUMNS = (
    "If your file has that column under another name, open it with New > Choose a file’s columns."
)
_MOST_NAMED, _MOST_ROUNDS = 4, 12
_INSTEAD = "Until then no pay-out is checked, and results are worked out from the cards."
_HABITS = {
    Cause.HOUSES_VIEW: (
        "are the house’s gain, not the player’s",
        "Reverse their signs, so that a player’s win is plus.",
    ),
    Cause.STAKE_INCLUDED: (
        "include the player’s own bets",
        "Write only what he gained or lost: a winning bet of 100 is +100, not 200.",
    ),
    Cause.IN_ANTES: ("are in antes", "Write them in money, like the ante."),
    Cause.UNSIGNED: ("are losses with no minus sign", "Write a loss of 100 as −100."),
    Cause.SIDE_BETS_LEFT_OUT: ("leave out the side bets", "Add in what each side bet won or lost."),
    Cause.UNEXPLAINED: (
        "disagree with the cards, which is too many to be a dealer’s slips",
        "Check that each is the player’s gain on that hand alone, not a running total, and that "
        "the antes and side bets are right.",
    ),
}
_GAPS = {
    Gap.DOUBTED: "left skipped or unreadable",
    Gap.NO_ANTE: "with no ante",
    Gap.NO_ACTION: "with the action or its amount missing",
    Gap.SIDE_BET_AFTER_FOLD: "folded unseen, with a side bet that stands after a fold",
    Gap.CARDS: "with too little seen of the cards",
}


def result_sentence(account: Account) -> str:
    """What was won against what was expected."""
    if account.missing:
        return _partial_result(account)
    who, luck = account.name or "The players", account.luck
    text = f"{who} {_won(account.known)} over {counted(account.hands, 'hand')}"
    if account.expected is None:
        return f"{text}. With no ante recorded, there is nothing to compare that with."
    text += f", against an expected {'win' if account.expected > 0 else 'loss'} of "
    text += f"{money(abs(expected(account)))}."
    if luck is None:
        return text
    text += f" That is {rarity(luck)} normal luck ({luck_range(account)})"
    if luck.result <= luck.high:
        return f"{text}."
    return f"{text}: the chance of doing this well honestly is {luck_chance(luck)}."


def _partial_result(account: Account) -> str:
    luck, known = account.luck, account.hands - account.missing
    text = f"What {account.name or 'the players'} won is not known: "
    if not known:
        return text + ("no hand can be settled." if account.session else "no ante is recorded.")
    text += f"{account.missing:,} of {account.hands:,} hands cannot be settled. "
    text += f"The known part is {_signed(account.known)}"
    if luck and account.least is not None and luck.result > luck.high:
        return f"{text}, and the whole to at least {_signed(account.least)}: beyond normal luck."
    if not is_nearly_whole(account):
        return f"{text}, which is no guide to the whole."
    return f"{text}, and normal luck runs from {luck_range(account)}." if luck else f"{text}."


def is_nearly_whole(account: Account) -> bool:
    """Gaps favour one kind of hand, so with many of them the known part misleads."""
    return 10 * account.missing <= account.hands


def luck_range(account: Account) -> str:
    if (luck := account.luck) is None:
        return NO_VALUE
    return f"{_signed(_rounded(luck.low))} to {_signed(_rounded(luck.high))}"


def accounts(ledger: Ledger) -> list[Account]:
    """Each player's, and the table's if that says more."""
    players, table = list(ledger.players.values()), ledger.table
    if len(players) == 1:
        return players
    if table.expected is not None:
        table = table._replace(expected=sum(map(expected, players)))
    return [*players, table] if players else []


def expected(account: Account) -> float:
    """A player's is rounded. In `accounts` the table's is the sum of those, so they add up."""
    amount = account.expected or 0
    return _rounded(amount) if account.name else round(amount, 2)


def expected_cell(account: Account) -> Cell:
    return NO_VALUE if account.expected is None else _amount(expected(account))


def results_sheet(ledger: Ledger) -> Sheet:
    has_gaps = ledger.table.missing > 0
    headers = [
        "Player",
        "Hands",
        *["Not known"] * has_gaps,
        "Known result" if has_gaps else "Result",
    ]
    rows: list[list[Cell]] = [
        [
            each.name or TABLE,
            each.hands,
            *[each.missing] * has_gaps,
            _amount(each.known) if each.missing < each.hands else NO_VALUE,
            expected_cell(each),
            luck_range(each),
            Number(each.luck.chance, luck_chance(each.luck))
            if each.luck and each.is_comparable
            else NO_VALUE,
        ]
        for each in accounts(ledger)
    ]
    return Sheet("Won against expected", (*headers, "Expected", "Normal luck", "Chance"), rows)


def errors_summary(ledger: Ledger) -> str:
    """With no row numbers."""
    errors, checked = ledger.errors, ledger.checked
    if any(each.cause.spoils_net for each in ledger.mismatches):
        return "The recorded pay-outs could not be checked."
    if not checked:
        return "No pay-out was checked: that takes the ante and the amount paid, in a Net column."
    if not errors:
        others = " other" * bool(ledger.mismatches)
        return f"No{others} error was found in {counted(checked, 'recorded pay-out')}."
    gains = [
        f"{'the house' if name is None else name} gained {money(float(over + under))}"
        for name, (_, over, under) in ledger.by_gainer.items()
    ]
    dealers = [name for name in ledger.by_dealer if name]
    by = ""
    if dealers and len(dealers) == len(ledger.by_dealer):
        by = f", dealt by {first_few(dealers, _MOST_NAMED)}"
    return (
        f"{len(errors):,} of {counted(checked, 'recorded pay-out')} "
        f"{'was' if len(errors) == 1 else 'were'} wrong{by}: {first_few(gains, _MOST_NAMED)}."
    )


def alert(ledger: Ledger) -> str:
    """For someone who is looking elsewhere. It is empty if all is well."""
    if ledger.errors:
        return errors_summary(ledger)
    return "Some recorded results do not fit the cards." * bool(mismatch_notes(ledger))


def error_sentence(error: PayoutError) -> str:
    """With no row number."""
    at = f", at {error.round.time}" if error.round.time else ""
    return (
        f"Round {_round(error)}{at}: {error.round.dealer or 'the dealer'} settled "
        f"{error.seat.player} at {_signed(error.paid)} where {_signed(error.due)} was due "
        f"({error.slip})."
    )


def errors_sheet(ledger: Ledger, cards: bool = True, rows: bool = True) -> Sheet:
    """A column that would be empty is left out."""
    errors, game = ledger.errors, ledger.house.game
    columns: dict[str, list[Cell]] = {
        "Round": [_round(each) for each in errors],
        "Time": [each.round.time for each in errors],
        "Dealer": [each.round.dealer for each in errors],
        "Player": [each.seat.player for each in errors],
        "Player’s cards": [_holding(each.seat.holding, game) for each in errors if cards],
        "Dealer’s cards": [_holding(each.round.holding, game) for each in errors if cards],
        "Error": [sentence_case(each.slip) for each in errors],
        "Paid": [_amount(each.paid) for each in errors],
        "Due": [_amount(each.due) for each in errors],
        "Row": [each.row for each in errors if rows],
    }
    filled = {name: cells for name, cells in columns.items() if any(cells)}
    return Sheet("Pay-out errors", tuple(filled), list(zip(*filled.values(), strict=True)))


def dealers_sheet(ledger: Ledger) -> Sheet:
    rows = [
        (name or "Not named", errors, _amount(over, False), _amount(under, False))
        for name, (errors, over, under) in ledger.by_dealer.items()
    ]
    return Sheet("Errors by dealer", ("Dealer", "Errors", "Overpaid", "Underpaid"), rows)


def gainers_sheet(ledger: Ledger) -> Sheet:
    rows = [
        ("The house" if name is None else name, errors, _amount(over + under, False))
        for name, (errors, over, under) in ledger.by_gainer.items()
    ]
    return Sheet("Errors by who gained", ("Who gained", "Errors", "Gain"), rows)


def mismatch_notes(ledger: Ledger) -> list[str]:
    """Each says once what many pay-outs share, and its cure. They name no rows."""
    notes = [_mismatch(each, ledger) for each in ledger.mismatches]
    if belied := ledger.belied:
        notes.append(
            f"The recorded win or loss is not what the cards give in {_rounds(belied)}, so the "
            "cards were used. Check the video, and write what was paid under Net."
        )
    return notes


def gap_notes(ledger: Ledger) -> list[str]:
    """Why some results are not known, and the cure."""
    gaps = ledger.gaps
    if not gaps:
        return []
    causes = [
        f"{counted(gaps[gap], 'hand')} {cause}" for gap, cause in _GAPS.items() if gap in gaps
    ]
    text = f"No result is known for {'; or for '.join(causes)}."
    if gaps.keys() - {Gap.DOUBTED}:
        text += " Write what the player gained or lost under Net."
    if Gap.CARDS in gaps:
        text += " Often W or L under Result is enough."
    if Gap.SIDE_BET_AFTER_FOLD in gaps:
        text += " If a fold forfeits the side bet in this house, say so in the pay tables."
    return [text]


def what_to_record(game: Game) -> str:
    bets = listed([bet.name for bet in game.side_bets], "or")
    return (
        f"Record each hand’s ante, and any {bets} bet, to see what each player won against what "
        "was expected. Add what he was really paid under Net, like +200 or −100, and every "
        "pay-out is checked against the cards."
    )


def house_lines(ledger: Ledger) -> list[str]:
    """The pay tables that were assumed, for the bets that were made."""
    rounds = (each for account in ledger.players.values() for each in account.session)
    made = {at for each in rounds for bets in each for at, bet in enumerate(bets.sides) if bet}
    bonus, *sides = (f"{name} {rule}." for name, rule in _rules(ledger.house))
    return [bonus, *(sides[at] for at in sorted(made))]


def assumptions(ledger: Ledger) -> list[str]:
    return [
        " ".join(house_lines(ledger)),
        "“Expected” is for honest best play with these bets. “Normal luck” holds 95% of honest "
        "results, and “chance” is that of doing at least this well. Seats share the dealer’s hand, "
        "and the table’s range allows for that.",
        "A pay-out is called wrong only if no cards that the record allows would make it right.",
    ]


def _mismatch(mismatch: Mismatch, ledger: Ledger) -> str:
    pay_outs = counted(len(mismatch.rows), "recorded pay-out")
    if mismatch.cause in _HABITS:
        fault, cure = _HABITS[mismatch.cause]
        return f"{pay_outs} {fault}. {cure} {_INSTEAD}"
    if mismatch.house is None:
        return (
            f"{pay_outs} to {first_few(mismatch.players, _MOST_NAMED)} seem to include a side bet "
            "that is not in the record, and are not counted as errors. Add the bet to those hands: "
            "what was expected depends on it too."
        )
    other = [
        f"{name} {rule}"
        for name, rule in _rules(mismatch.house)
        if (name, rule) not in _rules(ledger.house)
    ]
    where = _rounds(ledger.labels[row] for row in mismatch.rows)
    return (
        f"{pay_outs} would be right if {listed(other)}, and are not counted as errors. If that is "
        f"the house’s rule, change the pay tables. If it is not, check {where} on the video."
    )


def _rounds(labels: Iterable[str]) -> str:
    rounds = list(dict.fromkeys(labels))
    return f"round{'s' * (len(rounds) > 1)} {first_few(rounds, _MOST_ROUNDS)}"


def _rules(house: House) -> list[tuple[str, str]]:
    sides = [
        (bet.name, f"pays {pays_text(pays)} and {'loses' if forfeits else 'stands'} after a fold")
        for bet, (pays, forfeits) in zip(house.game.side_bets, house.sides, strict=True)
    ]
    return [("Ante Bonus", f"pays {house.game.bonus}"), *sides]


def _holding(holding: Holding, game: Game) -> str:
    if holding.named and not holding.ranks:
        ends = {game.hands.values[end] for end in (holding.named[0], holding.named[-1])}
        names = {end.name for end in ends}
        return names.pop() if len(names) == 1 else min(ends).category.label
    if holding.is_unseen:
        return "Not seen"
    words = (
        "??" if read is None else read.text if read.is_partial else read.label
        for read in holding.reads
    )
    return CardText(" ".join(words))


def _round(error: PayoutError) -> str:
    return error.round.label or str(error.number)


def _won(amount: Decimal) -> str:
    return (
        f"{'won' if amount > 0 else 'lost'} {money(float(abs(amount)))}" if amount else "broke even"
    )


def _rounded(amount: float) -> float:
    return round(amount, 0 if abs(amount) >= 10 else 2)


def _signed(amount: Decimal | float) -> str:
    return money(float(amount), sign=True)


def _amount(amount: Decimal | float, sign: bool = True) -> Number:
    return Number(float(amount), money(float(amount), sign))
