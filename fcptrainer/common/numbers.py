"""One way to write each kind of figure. Edges and results are the player's, and signed."""

import math
from collections.abc import Sequence

from fcpengine.intervals import Z_95, Rate
from fcptrainer.common.terms.verdicts import TOSS_UP

MINUS = "−"
NO_VALUE = "–"


def signed(value: float, places: int = 2, symbol: str = "") -> str:
    """`+1.25`, `−0.93`, and no sign on what rounds to nothing."""
    digits = f"{abs(value):,.{places}f}"
    if not digits.strip("0.,"):
        return symbol + digits
    return ("+" if value > 0 else MINUS) + symbol + digits


def percent(share: float, places: int = 1) -> str:
    return f"{100 * share:,.{places}f}%".replace("-", MINUS)


def chance(share: float, places: int = 1) -> str:
    """A percentage that never rounds the merely unlikely to 0%, or the likely to 100%."""
    step = 10.0 ** -(places + 2)
    if 0 < share < step:
        return f"under {percent(step, places)}"
    if 1 - step < share < 1:
        return f"over {percent(1 - step, places)}"
    return percent(share, places)


def places_apart(share: float, lines: Sequence[float], places: int = 1) -> int:
    """The decimal places, at least `places`, at which `share` reads differently from each line."""
    while any(share != line and percent(share, places) == percent(line, places) for line in lines):
        places += 1
    return places


def edge(share: float, places: int = 2) -> str:
    return signed(100 * share, places) + "%"


def edge_range(rate: Rate) -> str:
    return f"{edge(rate.low, 1)} to {edge(rate.high, 1)}"


def sampled_edge(share: float, standard_error: float, places: int = 2) -> str:
    return f"{edge(share, places)} {give_or_take(Z_95 * standard_error, places)}"


def sampled_share(share: float, standard_error: float) -> str:
    return f"{percent(share)} {give_or_take(Z_95 * standard_error)}"


def give_or_take(margin: float, places: int = 1) -> str:
    """In percentage points. A margin that is there is never rounded away."""
    return f"± {max(100 * margin, 10**-places if margin > 1e-9 else 0):,.{places}f}"


def cost(amount: float) -> str:
    """With enough places that a small one does not read as none, nor a mistake as a toss-up."""
    places = 2 if amount <= 0 else max(2, -math.floor(math.log10(amount)))
    while amount > TOSS_UP >= round(amount, places):
        places += 1
    return f"{amount:,.{places}f}"


def power_of_ten(log10: float) -> str:
    """A number given by its logarithm: `0.01`, `350`, `1,000`, `20 million`, `10¹⁶`."""
    if -3 <= log10 < 1:
        return f"{10**log10:.2g}"
    if 1 <= log10 < 6:
        return f"{float(f'{10**log10:.2g}'):,.0f}"
    if 6 <= log10 < 15:
        thousands = int(log10 // 3)
        name = ("million", "billion", "trillion")[thousands - 2]
        return f"{float(f'{10 ** (log10 - 3 * thousands):.2g}'):,g} {name}"
    return "10" + str(math.floor(log10)).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def money(amount: float, sign: bool = False, symbol: str = "") -> str:
    text = signed(amount, 0 if amount == round(amount) else 2, symbol)
    return text if sign else text.lstrip("+")


def currency_symbol(currency: str) -> str:
    """For a currency as a user names it. Amounts in any but dollars go bare."""
    return "$" if any(name in currency.casefold() for name in ("dollar", "usd", "$")) else ""


def one_in(share: float) -> str:
    return f"1 in {1 / share:,.{0 if share < 0.1 else 1}f}" if share > 0 else "never"


def odds(log10: float) -> str:
    return f"{power_of_ten(log10)} to 1" if log10 >= 0 else f"1 to {power_of_ten(-log10)}"
