"""Other people's text, made unable to command a terminal or to rearrange what stands around it."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_DIRECTIONS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f]")

# Unicode's blocks for the scripts that are written from the right.
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
# A comma, a colon or a wide gap ends a name, so that lists and columns keep their order.
_RIGHT_TO_LEFT = re.compile(rf"{_LETTER}(?:(?:[\d.'’\"\u200c\u200d-]| (?! )){{0,12}}?{_LETTER})*+")
LEFT_TO_RIGHT_MARK = "\u200e"


def plain(text: str) -> str:
    """On one line, without escape codes or direction overrides.

    The joiners stay, since Persian and emoji are spelled with them.
    """
    return _CONTROLS.sub(" ", _DIRECTIONS.sub("", text))


def in_order(text: str) -> str:
    """`plain`, for a page or a screen: an Arabic or Hebrew name leaves the figures beside it be."""
    return _RIGHT_TO_LEFT.sub(rf"{LEFT_TO_RIGHT_MARK}\g<0>{LEFT_TO_RIGHT_MARK}", plain(text))
