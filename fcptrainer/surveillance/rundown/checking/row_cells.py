"""Reading one row by itself, and saying exactly what is wrong with a cell that cannot be read."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache, partial
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from fcpengine.auditing import Holding, any_action, any_raise, exactly
from fcpengine.cards import MAX_TEXT, format_cards
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.reads import Read
from fcptrainer.common.names import plain
from fcptrainer.storage.cases import FIELDS, SIDE_BETS, Entry
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL, is_short, length_problem
from fcptrainer.surveillance.rundown.checking import cells
from fcptrainer.surveillance.rundown.checking.cells import Reads
from fcptrainer.surveillance.rundown.checking.column_style import Style, no_bet_mark
from fcptrainer.surveillance.rundown.checking.problems import Problem, ProblemKind, unreadable
from fcptrainer.surveillance.rundown.checking.sightings import Sighting
from fcptrainer.surveillance.rundown.checking.usual_hands import usual_dealers_hand, usual_hand
from fcptrainer.surveillance.rundown.vocabulary import (
    Result,
    is_ditto,
    is_fold_as_action,
    is_unseen,
    simplified,
)

_PLAY_CELLS = attrgetter("action", "ante", "result", "net", "other_bet", *SIDE_BETS)
_NO_BET = ("no", "none", "n/a", "no ante")

T = TypeVar("T")


class Play(NamedTuple):
    """A row's action and its money."""

    stakes: range
    ante: Decimal | None
    sides: tuple[Decimal | None, ...]
    net: Decimal | None
    won: bool | None
    other_bet: Decimal | None


@dataclass(slots=True)
class ParsedRow:
    """What an `Entry` says by itself. A cell that cannot be read is taken as not seen."""

    mine: Sighting
    theirs: Sighting  # the dealer's cards, and then any board
    listed: int  # places that the cell of hole cards fills
    as_above: bool  # that cell, or the board's, is a ditto mark
    play: Play
    label: str
    time: str
    problem: Problem | None  # the first, which makes it a bad row
    cautions: tuple[Problem, ...]


@dataclass(frozen=True, eq=False)
class _Conventions:
    """How a case's rows are read. There is one of each, so that it is quick to look up by."""

    game: Game
    style: Style


_conventions = cache(_Conventions)


class _Faults:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.cautions: list[Problem] = []

    def optional(self, field: str, read: Callable[[str], T], text: str) -> T | None:
        try:
            return read(text)
        except cells.OutOfRangeError as error:
            self.cautions.append(ProblemKind.OUT_OF_RANGE.at(field, limit=str(error)))
        except InputError as error:
            self.cautions.append(unreadable(field, error))
        return None


def label_of(text: str) -> str:
    """A name, number or time, cleaned and cut short as the finding will print it."""
    if not text or (text.isalnum() and text.isascii()):
        return text[:MAX_LABEL]
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", plain(text[:MAX_LABEL]))
    return " ".join(text[:MAX_LABEL].split())


_time = lru_cache(maxsize=1024)(label_of)


def row_reader(game: Game, style: Style) -> Callable[[Entry], ParsedRow]:
    return partial(_row, _conventions(game, style))


def _row(conventions: _Conventions, entry: Entry) -> ParsedRow:
    game, text, folded = conventions.game, entry.player_cards, False
    problems: list[Problem] = []
    cautions: tuple[Problem, ...] = ()
    if not is_short(entry):  # typed just now, or stored before the limit
        causes = map(length_problem, FIELDS, entry[:-1])
        problems += [unreadable(*each) for each in zip(FIELDS, causes, strict=True) if each[1]]
    may_be_usual = not problems
    if not (may_be_usual and (mine := usual_hand(text.split(), game.player_cards))):
        mine, says_fold, faults = _players_hand(text, conventions)
        folded = says_fold and no_bet_mark(entry.action) is not None
        problems += faults.problems
        cautions += tuple(faults.cautions)
    theirs, listed, as_above, shared = _shared_cards(
        entry.up_card, entry.hole_cards, entry.board, may_be_usual, conventions
    )
    if shared:
        problems += shared.problems
        cautions += tuple(shared.cautions)
    if mine.cards.translate(None, theirs.cards) != mine.cards:
        problems.append(_clash(mine, theirs, game))
        mine = Sighting.unseen(game.player_cards)
    play, faults = _play(_PLAY_CELLS(entry), folded, conventions)
    if faults.problems or faults.cautions:
        problems += faults.problems
        cautions += tuple(faults.cautions)
    problem = problems[0] if problems else None
    label, time = unicodedata.normalize("NFKC", label_of(entry.hand)), _time(entry.time)
    return ParsedRow(mine, theirs, listed, as_above, play, label, time, problem, cautions)


@lru_cache(maxsize=256)
def _players_hand(text: str, conventions: _Conventions) -> tuple[Sighting, bool, _Faults]:
    """With whether the cell says that he folded."""
    game, size, faults = conventions.game, conventions.game.player_cards, _Faults()
    try:
        holding = cells.read_written(text, size, game, conventions.style.player_names)
    except InputError as error:
        holding = Holding.unseen(size)
        faults.problems.append(unreadable("player_cards", error))
    if missing := size - len(holding.reads):
        if any(holding.reads) and not holding.named:
            faults.cautions.append(ProblemKind.TOO_FEW_CARDS.at("player_cards", size=size))
        holding = Holding(holding.reads + (None,) * missing, holding.named)
    return Sighting.of(holding), is_fold_as_action(text), faults


@lru_cache(maxsize=16)  # the seats of a round repeat them
def _shared_cards(
    up_card: str, hole_cards: str, board: str, may_be_usual: bool, conventions: _Conventions
) -> tuple[Sighting, int, bool, _Faults | None]:
    """The `theirs`, `listed` and `as_above` of a `ParsedRow`, and any faults."""
    game = conventions.game
    usual = usual_dealers_hand(up_card, hole_cards, game) if may_be_usual else None
    if usual and not game.board_cards:
        return usual[0], usual[1], False, None
    faults, as_above = _Faults(), not usual and is_ditto(hole_cards)
    theirs, listed = usual or _dealers_hand(
        up_card, "" if as_above else hole_cards, game, conventions.style, faults.problems
    )
    if game.board_cards:
        as_above = as_above or is_ditto(board)
        theirs = theirs.followed_by(_board(board, theirs, game, faults.problems, faults.cautions))
    return theirs, listed, as_above, faults


def _dealers_hand(
    up_card: str, hole_cards: str, game: Game, style: Style, problems: list[Problem]
) -> tuple[Sighting, int]:
    up, written = None, Holding(())
    try:
        (up,) = cells.read_holding(up_card, 1, game).reads
    except InputError as error:
        problems.append(unreadable("up_card", error))
    try:
        written = cells.read_written(hole_cards, game.dealer_cards, game, style.dealer_names)
        reads = _with_up_card(up, written.reads, game)
    except InputError as error:
        problems.append(unreadable("hole_cards", error))
        reads, written = (up,), Holding(())
    reads += (None,) * (game.dealer_cards - len(reads))
    hand = Sighting.of(Holding(reads, written.named))
    if up and not up.is_partial and hand.codes.count(up.value) > 1:
        problems.append(
            ProblemKind.CARD_TWICE.at(
                "hole_cards", card=up.text, one="the up-card", other="the hole cards"
            )
        )
        return Sighting.of(Holding((up, *(None,) * (len(reads) - 1)))), 0
    return hand, len(written.reads) if any(written.reads) else 0


def _board(
    text: str, dealers: Sighting, game: Game, problems: list[Problem], cautions: list[Problem]
) -> Sighting:
    size = game.board_cards
    if not (board := usual_hand(text[:MAX_TEXT].split(), size)):
        try:
            reads = () if is_ditto(text) else cells.read_board(text, game)
        except InputError as error:
            reads = ()
            problems.append(unreadable("board", error))
        if any(reads) and len(reads) < size:
            cautions.append(ProblemKind.TOO_FEW_CARDS.at("board", size=size))
        board = Sighting.of(Holding(reads + (None,) * (size - len(reads))))
    if twice := [card for card in board.cards if card in dealers.cards]:
        card, one = format_cards(twice[:1]), "the dealer cards"
        problems.append(ProblemKind.CARD_TWICE.at("board", card=card, one=one, other="the board"))
        return Sighting.unseen(size)
    return board


def _with_up_card(up: Read | None, written: Reads, game: Game) -> Reads:
    """The cell of hole cards may hold all the dealer's cards."""
    if len(written) < game.dealer_cards:
        return (up, *written) if up or game.up_cards else written
    if up is None:
        return written
    for place, read in enumerate(written):
        if read and not set(read.cards).isdisjoint(up.cards):
            closer = min(read, up, key=lambda each: len(each.cards))
            return (closer, *written[:place], *written[place + 1 :]) if game.up_cards else written
        if read is None and place in (0, len(written) - 1):
            return (up, *written[:place], *written[place + 1 :])
    raise InputError(
        f"{len(written)} cards where there should be {game.dealer_cards - 1}, "
        "and the up-card is not one of them"
    )


def _clash(mine: Sighting, theirs: Sighting, game: Game) -> Problem:
    in_up_card = game.up_cards and theirs.codes[0] in mine.cards
    field, where = ("up_card", "the up-card") if in_up_card else ("hole_cards", "the hole cards")
    twice = next(card for card in theirs.cards if card in mine.cards)
    where = where if game.up_cards else "the dealer cards"
    if twice in theirs.codes[game.dealer_cards :]:
        field, where = "board", "the board"
    card = format_cards([twice])
    return ProblemKind.CARD_TWICE.at(field, card=card, one="the player cards", other=where)


@lru_cache(maxsize=4096)
def _play(texts: tuple[str, ...], folded: bool, conventions: _Conventions) -> tuple[Play, _Faults]:
    """`folded` is what the cell for the player's cards says."""
    action, ante_text, result_text, net_text, other_text, *side_texts = (
        text[:MAX_TEXT] for text in texts
    )
    game, style, faults = conventions.game, conventions.style, _Faults()
    result = faults.optional("result", cells.read_result, result_text)
    net = faults.optional("net", cells.read_net, net_text)
    sides = tuple(
        faults.optional(field, cells.read_side_bet, text)
        for field, text, _ in zip(SIDE_BETS, side_texts, game.side_bets, strict=False)
    )
    if all(side == 0 for side in sides):
        sides = ()
    other = faults.optional("other_bet", cells.read_side_bet, other_text)
    folds = folded or result is Result.FOLDED or is_fold_as_action(action)
    on_the_side = sides if other == 0 else (*sides, other)
    lost_more = net is not None and net + sum(filter(None, on_the_side)) < 0
    if any(sides) and _has_no_ante(ante_text, action, folds, lost_more, style):
        return Play(any_action(game), Decimal(0), sides, net, None, other), faults
    ante = faults.optional("ante", cells.read_ante, ante_text)
    mark = no_bet_mark(action)
    is_usual = mark is not None and mark == style.fold_mark
    folded = folded or (is_usual and not _was_played(result, net, ante, on_the_side, conventions))
    try:
        if mark and style.in_money:
            stakes = exactly(0) if folded else any_action(game)
            if mark == "0" and not folded and result is not Result.FOLDED:
                faults.cautions.append(ProblemKind.ZERO_IN_DOUBT.at("action"))
        elif action.strip() or not (result or folded or is_usual):
            stakes = cells.read_stakes(action, ante, game, style.in_money)
        else:
            stakes = _implied_stakes(result, folded, game)
    except InputError as error:
        stakes = any_action(game)
        faults.problems.append(unreadable("action", error))
    if result is Result.FOLDED and not faults.problems:
        if 0 in stakes:
            stakes = exactly(0)
        else:
            faults.cautions.append(ProblemKind.ONLY_RESULT_FOLDS.at("result"))
    if not ante_text.strip() and len(stakes) > 1 and cells.amount_bet(action):
        faults.cautions.append(ProblemKind.BET_NEEDS_ANTE.at("ante"))
    won = None if 0 in stakes else _won(result, net, on_the_side)
    return Play(stakes, ante, sides, net, won, other), faults


def _has_no_ante(ante: str, action: str, folds: bool, lost_more: bool, style: Style) -> bool:
    """In a row with a side bet. A blank ante is only missing if the row may be a fold, or if he
    `lost_more` than his side bets."""
    is_no_bet = simplified(action) in _NO_BET or simplified(action).endswith(" only")
    mark = "-" if is_no_bet else no_bet_mark(action)
    if no_bet_mark(ante) == "0" or simplified(ante) in _NO_BET:
        return folds or mark is not None or is_unseen(action)
    if no_bet_mark(ante) is None or mark is None or folds or lost_more:
        return False
    return bool(ante.strip()) or (style.has_antes and mark != style.fold_mark)


def _was_played(
    result: Result | None,
    net: Decimal | None,
    ante: Decimal | None,
    sides: tuple[Decimal | None, ...],
    conventions: _Conventions,
) -> bool:
    is_loss = result is Result.LOST and conventions.style.results_fold
    if result in (Result.WON, Result.PUSHED) or is_loss:
        return True
    least_lost = 2 + conventions.game.bonus.stake  # in antes: one more than a fold loses
    return bool(net and ante and -net >= least_lost * ante + sum(filter(None, sides)))


def _implied_stakes(result: Result | None, folded: bool, game: Game) -> range:
    """For a blank action. A fold is a loss too."""
    if result in (Result.WON, Result.PUSHED):
        return any_raise(game)
    return exactly(0) if folded or result is Result.FOLDED else any_action(game)


def _won(
    result: Result | None, net: Decimal | None, sides: tuple[Decimal | None, ...]
) -> bool | None:
    if result:
        return {Result.WON: True, Result.LOST: False}.get(result)
    if net is None or None in sides:
        return None
    if net + sum(filter(None, sides)) < 0:  # more than the side bets can have lost
        return False
    return True if net > 0 and not sides else None


def cell_problem(field: str, text: str, game: Game) -> str:
    """What is wrong with a cell that is judged alone, in words; empty if nothing is."""
    if cause := length_problem(field, text):
        return cause
    if field == "ante" and no_bet_mark(text) == "0":
        return ""  # he may have made only a side bet
    if is_ditto(text) or (field == "action" and (cells.amount_bet(text) or 0) >= 5):
        return ""  # it depends on other cells
    cell: dict[str, Any] = {field: text}
    row = row_reader(game, Style())(Entry(**cell))
    # The rest of the cards may be yet to come.
    cautions = () if field in ("player_cards", "board") else row.cautions
    found = (each for each in (row.problem, *cautions) if each and each.field == field)
    return next((each.cause for each in found), "")
