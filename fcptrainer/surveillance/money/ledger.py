"""What was won in a case, against what was expected. Amounts are the player's gain."""

from decimal import Decimal

from fcpengine.auditing import Account, Gap, Ledger
from fcpengine.games import Game
from fcpengine.payouts import BONUS, House
from fcptrainer.common.game_words import cap_rule, pays_text
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import NO_VALUE, money, signed
from fcptrainer.common.sheet import Amounts, Cell, Number, Sheet
from fcptrainer.surveillance.money.luck import luck_chance, rarity

TABLE = "All players"
CHOOSE_COLUMNS = "If your file calls it something else, use New > Choose a file’s columns."
_GAPS = {
    Gap.DOUBTED: "skipped or in doubt",
    Gap.NO_ANTE: "whose ante is not recorded",
    Gap.NO_ACTION: "with the action or its amount missing",
    Gap.SIDE_BET_AFTER_FOLD: "folded unseen, with a side bet that stands after a fold",
    Gap.OTHER_BET: "with a bet that cannot be priced, and may have won",
    Gap.CARDS: "with too little seen of the cards",
}


def result_sentence(account: Account, symbol: str = "") -> str:
    """What was won against what was expected."""
    if account.missing:
        return _partial_result(account, symbol)
    who, luck = account.name or "The players", account.luck
    text = f"{who} {_won(account.known, symbol)} over {counted(account.hands, 'hand')}"
    if account.expected is None:
        return f"{text}. With no ante recorded, there is nothing to compare that with."
    text += f", against an expected {'win' if account.expected > 0 else 'loss'} of "
    text += f"{money(abs(expected(account)), symbol=symbol)}."
    if luck is None:
        return text
    text += f" That is {rarity(luck)} normal luck ({luck_range(account, symbol)})"
    if luck.result <= luck.high:
        return f"{text}."
    return f"{text}: the chance of doing this well honestly is {luck_chance(luck)}."


def result_in_brief(account: Account, symbol: str = "") -> str:
    """To go under `results_sheet`, which has the figures."""
    if account.missing or account.luck is None:
        return result_sentence(account, symbol)
    return f"{account.name or TABLE}: {rarity(account.luck)} normal luck."


def _partial_result(account: Account, symbol: str) -> str:
    luck, known = account.luck, account.hands - account.missing
    text = f"What {account.name or 'the players'} won is not known: "
    if not known:
        return text + ("no hand can be settled." if account.session else "no ante is recorded.")
    text += f"{account.missing:,} of {account.hands:,} hands cannot be settled. "
    text += f"The known part is {gain(account.known, symbol)}"
    if luck and account.least is not None and luck.result > luck.high:
        return (
            f"{text}, and the whole is at least {gain(account.least, symbol)}: beyond normal luck."
        )
    if not is_nearly_whole(account):
        return f"{text}, which is no guide to the whole."
    return (
        f"{text}, and normal luck runs from {luck_range(account, symbol)}." if luck else f"{text}."
    )


def is_nearly_whole(account: Account) -> bool:
    """Gaps favor one kind of hand, so with many of them the known part misleads."""
    return 10 * account.missing <= account.hands


def luck_range(account: Account, symbol: str = "") -> str:
    if (luck := account.luck) is None:
        return NO_VALUE
    return f"{gain(_rounded(luck.low), symbol)} to {gain(_rounded(luck.high), symbol)}"


def accounts(ledger: Ledger) -> list[Account]:
    """Each player's, and the table's if that says more."""
    players, table = list(ledger.players.values()), ledger.table
    if len(players) == 1:
        return players
    if table.expected is not None:
        table = table._replace(expected=sum(map(expected, players)))
    return [*players, table] if players else []


def expected(account: Account) -> float:
    """In `accounts` the table's is the sum of the players' as rounded here, so they add up."""
    return round(account.expected or 0, 2)


def expected_cell(account: Account, symbol: str = "") -> Cell:
    amount = expected(account)
    return (
        NO_VALUE if account.expected is None else Number(amount, signed(amount, 2, symbol=symbol))
    )


def results_sheet(ledger: Ledger, symbol: str = "") -> Sheet:
    has_gaps = ledger.table.missing > 0
    headers = [
        "Player",
        "Hands",
        *(["Not known"] if has_gaps else []),
        "Known result" if has_gaps else "Result",
    ]
    rows: list[list[Cell]] = [
        [
            each.name or TABLE,
            each.hands,
            *([each.missing] if has_gaps else []),
            amount_cell(each.known, symbol=symbol) if each.missing < each.hands else NO_VALUE,
            expected_cell(each, symbol),
            Amounts(luck_range(each, symbol)),
            Number(each.luck.chance, luck_chance(each.luck))
            if each.luck and each.is_comparable
            else NO_VALUE,
        ]
        for each in accounts(ledger)
    ]
    return Sheet(
        "Won against expected", (*headers, "Expected", "Normal luck", "This or better"), rows
    )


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
        f"Record each ante and {bets} bet to see who won what. To check the payouts too, add "
        "what was paid under Net, like +200 or −100."
    )


def house_lines(ledger: Ledger) -> list[str]:
    """The pay tables that were assumed, for the bets that were made."""
    bonus, *sides = (f"{name} {rule}." for name, rule in house_rules(ledger.house))
    return [
        bonus,
        *(sides[at] for at in ledger.sides_made),
        *filter(None, [cap_rule(ledger.house)]),
    ]


def is_confirmed(ledger: Ledger) -> bool:
    """Every table that bears on the record is known to be the house's own."""
    bets = ledger.house.game.side_bets
    return {BONUS, *(bets[at].key for at in ledger.sides_made)} <= ledger.house.confirmed


def assumptions(ledger: Ledger) -> list[str]:
    about = "“Expected” is the average for best play. “Normal luck” covers 95% of honest results."
    about += " “This or better” is how often honest play does at least as well."
    if ledger.table.unpriced:
        about += " A bet that cannot be priced counts in “Normal luck”, but not in “Expected”."
    wrong = "A payout is called wrong only if no unseen cards could make it right."
    if not is_confirmed(ledger):
        wrong += " Until the pay tables are confirmed, the usual ones that fit best are used."
    return [" ".join(house_lines(ledger)), about, wrong]


def house_rules(house: House) -> list[tuple[str, str]]:
    sides = [
        (bet.name, f"pays {pays_text(pays)} and {'loses' if forfeits else 'stands'} after a fold")
        for bet, (pays, forfeits) in zip(house.game.side_bets, house.sides, strict=True)
    ]
    return [(house.game.bonus.name, f"pays {house.game.bonus}"), *sides]


def _won(amount: Decimal, symbol: str) -> str:
    return (
        f"{'won' if amount > 0 else 'lost'} {money(float(abs(amount)), symbol=symbol)}"
        if amount
        else "broke even"
    )


def _rounded(amount: float) -> float:
    return round(amount, 0 if abs(amount) >= 10 else 2)


def gain(amount: Decimal | float, symbol: str = "") -> str:
    return money(float(amount), sign=True, symbol=symbol)


def amount_cell(amount: Decimal | float, sign: bool = True, symbol: str = "") -> Number:
    return Number(float(amount), money(float(amount), sign, symbol=symbol))
