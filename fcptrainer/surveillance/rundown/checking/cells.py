"""What the text of one cell means. Each reader raises `InputError` for text that means nothing."""

import math
import re
from decimal import Decimal
from functools import lru_cache

from fcpengine import limits
from fcpengine.auditing import Holding, any_action, any_raise, exactly
from fcpengine.cards import (
    DECK,
    MAX_TEXT,
    RANK_NAMES,
    RANKS,
    SUITS,
    check_distinct,
    plain,
    split_words,
)
from fcpengine.errors import InputError, quoted
from fcpengine.game import Game
from fcpengine.reads import Read, ReadKind, read_of
from fcptrainer.common.grammar import listed
from fcptrainer.common.typed import parse_number
from fcptrainer.surveillance.rundown.hand_names import strengths_named
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.street_words import bets_on, checks_in, is_check, street_in
from fcptrainer.surveillance.rundown.vocabulary import (
    RAISE_AS_ACTION,
    UNSEEN_WORDS,
    YES_AS_ACTION,
    Result,
    is_dash,
    is_fold_as_action,
    is_unseen,
    result_named,
    simplified,
)

Reads = tuple[Read | None, ...]

_READS = {read.text.lower(): read for read in {read_of(c, k) for c in DECK for k in ReadKind}}
_READS |= {
    text[0] + end: read for text, read in _READS.items() if text[1] == "?" for end in ("", "x")
}
_READS |= {"10" + text[1:]: read for text, read in _READS.items() if text[0] == "t"}
_USUAL = {text for text in _READS if len(text) == 2 and text[1] in SUITS and text[0] != "?"}
_PIECE = re.compile("|".join(map(re.escape, sorted([*_READS, "??", "xx"], key=len, reverse=True))))
_ONE_GAP = re.compile(r"[?x_*]+")
_GAP_IN_WORDS = re.compile(rf"(?<![\w?])(?:{UNSEEN_WORDS})(?![\w?])")
_LONE_DASH = re.compile(r"(?<![^ ,;])-+(?![^ ,;])")
_SPOKEN_SUIT = re.compile(rf"\b({'|'.join(RANK_NAMES)}|10|\w) of (club|diamond|heart|spade)s\b")
_ASIDE = re.compile(r"(.+?) ?\((.+)\)")

_TIMES = re.compile(
    r"x ?(\d)(?:[.,]0+)? ?x?|(\d)(?:[.,]0+)? ?(?:x|times)(?: (?:the )?ante| raise)?"
)


class OutOfRangeError(InputError):
    """The cell holds an amount, but one past its limit."""


def read_holding(text: str, size: int, game: Game, names: bool | None = False) -> Holding:
    """Cards that are not mentioned come last, as not seen.

    `names` is whether `9s` alone is a pair of nines, not a card; None if there is no telling.
    """
    reads, named = read_written(text, size, game, names)
    return Holding(reads + (None,) * (size - len(reads)), named)


def read_written(text: str, size: int, game: Game, names: bool | None = False) -> Holding:
    """As `read_holding`, but with only the places that the cell fills: at most `size`."""
    if len(text) > MAX_TEXT:
        raise InputError(f"a list of cards may be at most {MAX_TEXT:,} characters long")
    words = text.lower().split()
    if 2 < len(words) == len(set(words)) <= size and _USUAL.issuperset(words):
        return Holding(tuple(map(_READS.get, words)))
    return _written(text, size, game, names)


@lru_cache(maxsize=4096)
def _written(text: str, size: int, game: Game, names: bool | None) -> Holding:
    if is_unseen(text) or simplified(text) in ("f", "m"):
        return Holding(())
    if size == 2 and (ranks := looks.two_ranks(text)):
        return Holding(tuple(_READS[_rank_letter(rank)] for rank in ranks))
    if looks.is_cards(text) or looks.card_count(text) == size == 2:
        text = re.sub(r"[|()\[\]]", " ", text)
    if both := _ASIDE.fullmatch(text.strip()):  # cards and their name, either way round
        first, second = (_written(part, size, game, names) for part in both.groups())
        if first.named and len(second.reads) <= 2 and (named := _also_named(text, game)):
            return Holding((), named)
        return Holding(first.reads or second.reads, first.named or second.named)
    try:
        reads = _reads(text, size)
    except InputError:
        if size > 1 and (named := strengths_named(text, game)):
            return Holding((), named)
        raise
    if names is not False and 0 < len(reads) < min(size, 3) and (named := _also_named(text, game)):
        return Holding((), named if names else None)
    return Holding(reads)


def read_board(text: str, game: Game) -> Reads:
    """Only the places that the cell fills."""
    reads, named = read_written(text, game.board_cards, game)
    if named and not reads:
        raise InputError(f"{quoted(text)} is not a board: write its cards, like Kd 10c 4s 9h 2d")
    return reads


def _also_named(text: str, game: Game) -> range | None:
    try:
        return strengths_named(text, game)
    except InputError:  # "Ks 4s" in a game without two pair
        return None


def _reads(text: str, size: int) -> Reads:
    bare = _SPOKEN_SUIT.sub(
        lambda it: _rank_letter(it[1]) + it[2][0], _rank_letter(simplified(text))
    )
    bare = plain(re.sub(r" (?=[♣♦♥♠♧♢♡♤])", "", re.sub("no[ -]paint", "nopaint", bare)))
    bare = _GAP_IN_WORDS.sub(" ?? ", bare)
    reads = _pieces(bare, text)
    if len(reads) < size and len(dashed := _pieces(_LONE_DASH.sub("??", bare), text)) == size:
        reads = dashed  # so the dashes stand for cards, and not between them
    seen = tuple(filter(None, reads))
    if len(seen) > size:
        raise InputError(f"{len(seen)} cards where there should be {size}")
    check_distinct({"": [read.value for read in seen if not read.is_partial]})
    return reads if len(reads) <= size else seen


def _rank_letter(word: str) -> str:
    return RANKS[RANK_NAMES.index(word)].lower() if word in RANK_NAMES else word


def _pieces(bare: str, typed: str) -> Reads:
    reads: list[Read | None] = []
    for run in filter(None, re.split(r"[ ,;/|-]+", bare)):
        pieces = [run] if _ONE_GAP.fullmatch(run) else _PIECE.findall(run)
        if "".join(pieces) != run:
            raise _not_a_card(typed)
        reads += map(_READS.get, pieces)
    return tuple(reads)


def _not_a_card(text: str) -> InputError:
    if re.search(r"[^\W\d]{3}", text) and not re.search(r"(?i)\d[cdhs]", text):
        cure = "write cards like Kd 10c, a hand like pair of 9s, or mucked"
        return InputError(f"{quoted(text)} is not a card or a hand: {cure}")
    wrong = (w for w in split_words(text) if plain(w) not in _READS and not is_unseen(w))
    cure = "write a rank and a suit, like Kd or 10c"
    return InputError(f"{quoted(next(wrong, text))} is not a card: {cure}")


def amount_bet(text: str) -> Decimal | None:
    """The number in an action, unless it is marked as so many times the ante."""
    word = simplified(text).rstrip(".")
    found = RAISE_AS_ACTION.match(word)
    try:
        return parse_number(word[found.end() if found else 0 :].upper())
    except InputError:
        return None


def read_stakes(text: str, ante: Decimal | None, game: Game, in_money: bool = False) -> range:
    """The antes that may have been added. `in_money` settles 3 on an ante of 3, and a dash."""
    checks, word = checks_in(simplified(text).rstrip("."))
    street, word = street_in(word)
    if len(game.streets) == 1 or (street is None and not checks):
        return _read_bet(text, ante, game, in_money)
    bets = bets_on(game, checks if street is None else street)
    if is_fold_as_action(word):
        return exactly(0)
    if street is not None and (is_check(word) or (checks and not word)):
        bets = bets_on(game, street + 1)
    elif word and not is_unseen(word):
        return _read_bet_among(bets, word, text, ante, game)
    elif street is not None and not word:
        return bets
    return range(bets.stop)  # he checked, and what came next is not written


def _read_bet_among(bets: range, word: str, text: str, ante: Decimal | None, game: Game) -> range:
    """`word` is the part of `text` that is left, once the street has given the possible `bets`."""
    for in_money in (False, True):
        stakes = _read_bet(word, ante, game, in_money)
        if stakes == exactly(0):
            return stakes
        if both := range(max(stakes.start, bets.start), min(stakes.stop, bets.stop)):
            return both
    raise InputError(f"{quoted(text)} is not a bet of that street: write {action_words(game)}")


def _read_bet(text: str, ante: Decimal | None, game: Game, in_money: bool) -> range:
    word, most = simplified(text).rstrip("."), game.actions[-1].stake
    if is_fold_as_action(word) or (in_money and is_dash(word)):
        return exactly(0)
    if text.strip() and is_unseen(text):
        return any_action(game)
    raised = RAISE_AS_ACTION.match(word)
    rest = word[raised.end() :] if raised else word
    if (raised and is_unseen(rest)) or word in YES_AS_ACTION:
        return any_raise(game)
    if rest in ("min", "max"):
        return exactly(1 if rest == "min" else most)
    if (times := _TIMES.fullmatch(rest)) and (stake := int(times[1] or times[2])) <= most:
        return exactly(stake)
    if (amount := amount_bet(word)) is not None:
        is_money = in_money or not re.fullmatch(r"[\d.,]+", rest)
        if stakes := _stakes_of(amount, ante, game, is_money):
            return stakes
        if ante and (is_money or amount > ante):
            sizes = "the same as" if most == 1 else f"1 to {most} times"
            raise InputError(f"{quoted(text)} is not {sizes} the ante of {ante:,f}")
    what = f"{quoted(text)} is not an action" if word else "there is no action"
    raise InputError(f"{what}: write {action_words(game)}")


def action_words(game: Game) -> str:
    if game.has_one_line:
        return f"fold or {game.play_code}"
    if len(game.streets) > 1:
        return listed([*(f"{stake}x" for stake in reversed(any_raise(game))), "fold"], "or")
    return listed(["fold", *map(str, any_raise(game))], "or")


def _stakes_of(amount: Decimal, ante: Decimal | None, game: Game, in_money: bool) -> range | None:
    as_antes = exactly(int(amount)) if amount in any_action(game) else None
    if ante is None:
        return as_antes or (any_raise(game) if in_money and amount > 0 else None)
    if not 1 <= (times := amount / ante) <= game.actions[-1].stake:
        return as_antes
    if times % 1 and not in_money:
        return as_antes
    as_money = range(math.floor(times), math.ceil(times) + 1)
    return as_money if in_money else as_antes or as_money


def _check(limit: limits.Limit, amount: Decimal) -> None:
    try:
        limit.check(float(amount))
    except InputError as error:
        raise OutOfRangeError(str(error)) from None


def read_ante(text: str) -> Decimal | None:
    if not text.strip() or is_dash(text):
        return None
    _check(limits.ANTE, ante := parse_number(text))
    return ante


def read_side_bet(text: str) -> Decimal:
    if simplified(text) in ("", "no", "n", "none", "off") or is_dash(text):
        return Decimal(0)
    if bet := parse_number(text):
        _check(limits.SIDE_BET, bet)
    return bet


def read_net(text: str) -> Decimal | None:
    """The player's gain: `+200`, `(200)`, `200-`, `lost 200` or `push`."""
    if not text.strip() or is_dash(text):
        return None
    word, _, rest = text.strip().partition(" ")
    result = result_named(word)
    if result is Result.PUSHED and not rest:
        return Decimal(0)
    if result in (Result.WON, Result.LOST) and rest:
        net = abs(parse_number(rest)) * (1 if result is Result.WON else -1)
    else:
        net = parse_number(re.sub(r"^([^-]+)-$", r"-\1", text.strip()))
    _check(limits.RESULT, net)
    return net


def read_result(text: str) -> Result | None:
    if result := result_named(text):
        return result
    if is_unseen(text):
        return None
    try:
        net = read_net(text)
    except InputError:
        raise InputError(f"{quoted(text)} is not a result: write W, L, F or push") from None
    return None if not net else Result.WON if net > 0 else Result.LOST
