"""Numbers as people type them: `1,000,000`, `1 000`, `2,5`, `$12.50`, `1.250,00 €`."""

import re
import unicodedata
from decimal import Decimal

from fcpengine.errors import InputError, quoted

_CURRENCY_CODE = re.compile(r"^(?:[A-Z]{2,3}|[ACR]|kr\.?|zł)|(?:[A-Z]{3}|kr\.?|zł|Kč)$")
_GROUPED = r"[1-9]\d{{0,2}}(?:{mark}\d{{2,3}})*{mark}\d{{3}}"
_LONGEST = 100
_GAP = "[ '’_]"
_GAP_IN_THOUSANDS = re.compile(rf"(?<=\d){_GAP}(?=(?:\d\d{_GAP})*\d{{3}}(?!\d))")
_PADDING = re.compile(r"(?<![\d $'’_])[ $'’_]++|[ $'’_]++(?!\d)")


def parse_number(text: str, decimal_mark: str = ".") -> Decimal:
    """`decimal_mark` settles only what is truly ambiguous, such as `1,250` or `1.250`."""
    bare = _bare(text)
    if bare.startswith("(") and bare.endswith(")"):  # an accountant's minus
        bare = "-" + bare[1:-1]
    sign = "-" if bare.startswith("-") else ""
    bare = _CURRENCY_CODE.sub("", bare[1:] if bare[:1] in ("+", "-") else bare)
    other = "," if decimal_mark == "." else "."
    for point, group in ((decimal_mark, other), (other, decimal_mark)):
        whole = _GROUPED.format(mark=re.escape(group))
        pattern = rf"(?=[.,]?\d)({whole}|\d*)({re.escape(point)}\d*)?([eE][+-]?\d{{1,2}})?"
        if len(bare) <= 40 and re.fullmatch(pattern, bare, re.ASCII):
            return Decimal(sign + bare.replace(group, "").replace(point, "."))
    raise InputError(f"{quoted(text)} is not a number" if text.strip() else "a number is needed")


def _bare(text: str) -> str:
    """Without currency signs or spaces, unless they part two numbers, as in `25 5` or `$25 $5`."""
    words = unicodedata.normalize("NFKC", text).replace("−", "-").split()
    signed = "".join("$" if unicodedata.category(c) == "Sc" else c for c in " ".join(words))
    return _PADDING.sub("", _GAP_IN_THOUSANDS.sub("", signed)) if len(signed) <= _LONGEST else ""


def parse_whole(text: str) -> int:
    """Nobody writes two as `2.000`, so either mark may group the thousands."""
    number = parse_number(text, "." if "," in text else ",")
    if number != number.to_integral_value():
        raise InputError(f"{quoted(text)} is not a whole number")
    return int(number)


def parse_exact_amount(text: str, decimal_mark: str = ".") -> Decimal:
    """Refuses `25.000`, unless a decimal comma is the custom and so the point marks thousands."""
    number, as_thousands = parse_number(text, decimal_mark), parse_number(text, ",")
    if number != as_thousands and "," not in _bare(text):
        raise InputError(
            "the point may mean thousands: "
            f"write {as_thousands:f} or {_with_plain_decimals(number)}"
        )
    return number


def _with_plain_decimals(number: Decimal) -> str:
    """Never to three places, which would be refused in its turn."""
    shortest = number.normalize()
    return f"{shortest:.4f}" if shortest.as_tuple().exponent == -3 else f"{shortest:f}"


def parse_amount(text: str, decimal_mark: str = ".") -> float:
    return float(parse_exact_amount(text, decimal_mark))


def parse_decimal(text: str) -> float:
    """For what never runs to thousands, such as a percentage: `1.250` is 1.25."""
    return float(parse_number(text))


def parse_share(text: str) -> float:
    """`0.25` or `25%`."""
    bare = text.strip()
    return parse_decimal(bare.removesuffix("%")) / (100 if bare.endswith("%") else 1)
