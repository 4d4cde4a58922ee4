"""A result beside normal luck, in words."""

from fcpengine.auditing import Account, Luck
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import chance, money, one_in, percent

_ROUNDING = 0.05  # what ten players' half cents can come to


def luck_chance(luck: Luck) -> str:
    if luck.chance < 1e-9:
        return "under 1 in a billion"
    return chance(luck.chance) if luck.chance >= 0.01 else one_in(luck.chance)


def rarity(luck: Luck) -> str:
    """The words that go before "normal luck"."""
    result, low, high = (round(amount, 2) for amount in (luck.result, luck.low, luck.high))
    return "worse than" if result < low else "better than" if result > high else "within"


def luck_lines(luck: Luck, account: Account | None = None) -> list[str]:
    """With an account, its hands have been charted, and its bets are the real ones."""
    whose = "tables" if _is_table(account) else "players"
    return [
        luck_headline(luck),
        f"The chance that {_honest(account)} at least this well is {luck_chance(luck)}.",
        theoretical_win(luck, account),
        f"95% of such {whose} end between {money(luck.low, True)} and {money(luck.high, True)}.",
        luck_advice(luck, account),
    ]


def luck_headline(luck: Luck) -> str:
    return f"This result is {rarity(luck)} normal luck."


def luck_figures(luck: Luck, account: Account | None, symbol: str = "") -> list[tuple[str, str]]:
    """Each with its caption."""
    whose = "the players’" if _is_table(account) else "the player’s"
    return [
        (money(luck.result, True, symbol=symbol), f"{whose} result"),
        (
            f"{money(luck.low, True, symbol=symbol)} to {money(luck.high, True, symbol=symbol)}",
            "normal luck: 95% of results",
        ),
        (luck_chance(luck), "chance of this or better by luck"),
    ]


def theoretical_win(luck: Luck, account: Account | None, symbol: str = "") -> str:
    """The house edge times the antes. The element of risk, which is per wager, would give less."""
    share = f"{percent(-luck.edge, 2)} of the antes"
    sides = money(float(account.side_bets), symbol=symbol) if account else ""
    if account is not None and not account.antes:
        share = f"its edge on side bets of {sides}"
    elif account is not None:
        antes = money(float(account.antes), symbol=symbol)
        share = f"{percent(-luck.edge, 2)} of the {antes} anted in {counted(account.hands, 'hand')}"
        if account.side_bets:
            share += f", counting its edge on side bets of {sides}"
    expected = luck.expected
    if account and account.expected and abs(account.expected - expected) < _ROUNDING:
        expected = account.expected  # as the Money view adds it up
    win = money(round(-expected, 2), symbol=symbol)
    return f"The house’s theoretical win is {win}. That is {share}."


def luck_advice(luck: Luck, account: Account | None) -> str:
    result = round(luck.result, 2)
    if result < luck.least:
        return "Nobody can lose that much at this ante in so few hands: check the figures."
    if result < round(luck.low, 2):
        causes = "Poor play" if account else "Poor play, side bets or bigger antes"
        return f"{causes} may explain it. So may wrong payouts."
    advice = "A win alone proves little, since winners are the ones who get reviewed."
    if result <= 0:
        advice = "A loss clears no one."
    return f"{advice} Chart the hands." if account is None else advice


def _is_table(account: Account | None) -> bool:
    return account is not None and not account.name


def _honest(account: Account | None) -> str:
    return "honest players together do" if _is_table(account) else "an honest player does"
