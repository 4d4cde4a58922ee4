"""Telling the game where there are no cards to count; and telling one that the program lacks."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from fcpengine.errors import InputError
from fcpengine.games import GAMES, Game
from fcptrainer.surveillance.rundown.hand_names import strengths_named
from fcptrainer.surveillance.rundown.layout.money import amount

_HANDS = ("player_cards", "player_hand", "hole_cards", "dealer_hand")
_HOLD_EM = r"hold ?['’]?em"
_FOREIGN = re.compile(
    r"(?i)crazy (?:4|four)(?: poker)?|mississippi stud|caribbean stud|let it ride|pai gow"
    rf"|(?:casino|heads[ -]?up) {_HOLD_EM}|(?:texas )?{_HOLD_EM} bonus"
    r"|blackjack|baccarat|high card flush|\bC4P\b"
)
_INITIALS = (
    "".join(word[0] for word in game.title.split()) for game in GAMES.values() if game.board_cards
)
_WITH_A_BOARD = re.compile(rf"(?i:{_HOLD_EM})|\b(?:{'|'.join(_INITIALS)})\b")
_TIMES = re.compile(r"(?i)(?:raise|r)? ?x? ?(\d) ?x?")


def foreign_game_in(texts: Iterable[str]) -> str:
    """The name of a game that is not here, as one of the texts has it; empty if there is none."""
    found = (match[0] for text in texts if (match := _FOREIGN.search(text[:200])))
    return next(found, "")


def speaks_of_a_board(texts: Iterable[str]) -> bool:
    """Whether one of them names a game that has one."""
    return any(_WITH_A_BOARD.search(text[:200]) for text in texts)


def is_plainly_better(misfits: int, rivals_misfits: int, hands: int) -> bool:
    """Whether the rival is the game. A few slips are not enough."""
    return misfits >= max(3, hands / 10) and 4 * rivals_misfits < misfits


def by_play(hands: Sequence[dict[str, str]], game: Game, games: Iterable[Game]) -> Game:
    """`game`, unless another of the `games` that it is among fits plainly better."""
    misfits = {each: sum(_is_foreign(hand, each) for hand in hands) for each in games}
    best = min(misfits, key=misfits.__getitem__)
    return best if is_plainly_better(misfits[game], misfits[best], len(hands)) else game


def _is_foreign(hand: dict[str, str], game: Game) -> bool:
    """It has a name or a raise that only another game has."""
    names = (hand[field][:60] for field in _HANDS if hand.get(field))
    if any(_is_name(name, GAMES.values()) and not _is_name(name, [game]) for name in names):
        return True
    most = max(each.actions[-1].stake for each in GAMES.values())
    return game.actions[-1].stake < _stake(hand) <= most


def _is_name(text: str, games: Iterable[Game]) -> bool:
    for game in games:
        with suppress(InputError):
            if strengths_named(text, game):
                return True
    return False


def _stake(hand: dict[str, str]) -> float:
    """In antes; 0 if there is no telling."""
    action, ante = hand.get("action", ""), amount(hand.get("ante", ""))
    if ante and (bet := amount(action) or amount(hand.get("stake", ""))) and bet >= ante:
        return float(bet / ante)
    return int(times[1]) if (times := _TIMES.fullmatch(action)) else 0
