"""A result beside normal luck, in words."""

from fcpengine.surveillance import Account, Luck
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import chance, money, one_in, percent


def luck_chance(luck: Luck) -> str:
    if luck.chance < 1e-9:
        return "under 1 in a billion"
    return chance(luck.chance) if luck.chance >= 0.01 else one_in(luck.chance)


def rarity(luck: Luck) -> str:
    """Before "normal luck"."""
    result, low, high = (round(amount, 2) for amount in (luck.result, luck.low, luck.high))
    return "worse than" if result < low else "better than" if result > high else "within"


def luck_lines(luck: Luck, account: Account | None = None) -> list[str]:
    """With an account, its hands have been charted, and its bets are the real ones."""
    result, low = round(luck.result, 2), round(luck.low, 2)
    advice = "A win alone proves little, since winners are the ones who get reviewed."
    if result < luck.least:
        advice = "Nobody can lose that much at this ante in so few hands: check the figures."
    elif result < low and account:
        advice = "Poor play may explain it. So may wrong pay-outs."
    elif result < low:
        advice = "Poor play, side bets or bigger antes may explain it. So may wrong pay-outs."
    elif result <= 0:
        advice = "A loss clears no one."
    share, whose = f"{percent(-luck.edge, 2)} of the antes", "players"
    if account is None:
        advice += " Chart the hands." * (result >= low)
    else:
        share += f" ({money(float(account.antes))} in {counted(account.hands, 'hand')})"
        if account.side_bets:
            share += f", counting its edge on side bets of {money(float(account.side_bets))}"
        whose = "players" if account.name else "tables"
    who = "an honest player does" if whose == "players" else "honest players together do"
    return [
        f"This result is {rarity(luck)} normal luck.",
        f"The chance that {who} at least this well is {luck_chance(luck)}.",
        f"The house’s theoretical win is {money(round(-luck.expected, 2))}: {share}.",
        f"95% of such {whose} end between {money(luck.low, True)} and {money(luck.high, True)}.",
        advice,
    ]
