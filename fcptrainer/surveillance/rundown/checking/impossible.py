"""Rounds that one deck could not have dealt."""

from collections.abc import Iterator

from fcpengine.cards import DECK, format_cards, plural
from fcpengine.game import Game
from fcptrainer.common.grammar import listed
from fcptrainer.surveillance.rundown.checking.gathering import FormingRound, Twin
from fcptrainer.surveillance.rundown.checking.lines import CaseLine
from fcptrainer.surveillance.rundown.checking.problems import Problem, ProblemKind
from fcptrainer.surveillance.rundown.checking.sightings import Sighting, fifth_of_a_rank


def needs_no_check(forming: FormingRound, game: Game) -> bool:
    """A short cut for the usual round: every card is whole or unseen, and none is seen twice."""
    theirs, lines = forming.theirs, forming.lines
    if not theirs.is_whole or theirs.holding.named or forming.twin_of or lines[0].row.as_above:
        return False
    for line in lines:
        mine = line.row.mine
        if mine.holding.named or (mine.bits and not mine.is_whole):
            return False
    if len(lines) == 1:  # a card that is twice in one row was taken as not seen
        return True
    cards = theirs.cards + b"".join([line.row.mine.cards for line in lines])
    return len(set(cards)) == len(cards) and len(lines) <= _most_seats(theirs, game)


def _most_seats(theirs: Sighting, game: Game) -> int:
    return (len(DECK) - len(theirs.codes)) // game.player_cards


def dealers_fault(theirs: Sighting, game: Game) -> Problem | None:
    if (rank := fifth_of_a_rank(theirs)) is not None:
        if game.board_cards:
            return ProblemKind.FIVE_WITH_BOARD.at("board", ranks=plural(rank))
        return ProblemKind.DEALER_HAS_FIVE.at("hole_cards", ranks=plural(rank))
    if not theirs.fits_name(game):
        return ProblemKind.NOT_THE_NAMED_HAND.at("hole_cards", whose="dealer")
    return None


def seats_fault(line: CaseLine, theirs: Sighting, game: Game) -> Problem | None:
    """Why the player cannot have held this beside the round's shared cards; None if he can."""
    mine, board = line.row.mine, theirs.apart(game)[1]
    if both := set(mine.cards) & set(board.cards):
        return ProblemKind.ON_THE_BOARD_TOO.at("player_cards", cards=format_cards(sorted(both)))
    if theirs is not line.row.theirs and (both := set(mine.cards) & set(theirs.codes)):
        return ProblemKind.DEALER_HOLDS_TOO.at("player_cards", cards=format_cards(sorted(both)))
    if (rank := fifth_of_a_rank(mine, theirs)) is not None:
        kind = ProblemKind.FIVE_WITH_BOARD if rank in board.ranks else ProblemKind.FIVE_WITH_DEALER
        return kind.at("player_cards", ranks=plural(rank))
    if not mine.followed_by(board).fits_name(game):
        return ProblemKind.NOT_THE_NAMED_HAND.at("player_cards", whose="player")
    return None


def tables_faults(
    lines: list[CaseLine], theirs: Sighting, game: Game
) -> Iterator[tuple[int, Problem]]:
    """What several seats cannot have held together, each with the row at which it shows."""
    if len(lines) > (most := _most_seats(theirs, game)):
        problem = ProblemKind.TOO_MANY_SEATS.at(
            "player", row=lines[0].number, seats=len(lines), most=most
        )
        yield lines[most].number, problem
        return
    holders: dict[int, int] = {}
    clashed = False
    for number, row in ((line.number, line.row) for line in lines):
        if held := [card for card in row.mine.cards if holders.setdefault(card, number) != number]:
            first, clashed = holders[held[0]], True
            cards = format_cards(card for card in held if holders[card] == first)
            problem = ProblemKind.SEATS_SHARE_CARDS.at(
                "player_cards", first=first, second=number, cards=cards
            )
            yield number, problem
    hands = [theirs, *(line.row.mine for line in lines)]
    if not clashed and (rank := fifth_of_a_rank(*hands)) is not None:
        rows = [line.number for line in lines if rank in line.row.mine.ranks]
        who = [str(row) for row in rows]
        shared = zip(("the dealer", "the board"), theirs.apart(game), strict=True)
        who += [holder for holder, cards in shared if rank in cards.ranks]
        problem = ProblemKind.FIVE_AMONG_SEATS.at(
            "player_cards", holders=listed(who), ranks=plural(rank)
        )
        yield rows[-1], problem


def twins_fault(forming: FormingRound, earlier: Twin, game: Game) -> Problem:
    """How two that should be one round disagree on the dealer's hand, or on the board."""
    first, second = earlier.first, forming.first
    if forming.visit != earlier.visit:
        return ProblemKind.TWO_VISITS.at("hole_cards", first=first, second=second)
    (one, its_board), (other, board) = earlier.theirs.apart(game), forming.theirs.apart(game)
    if detail := _difference(its_board, board):
        return ProblemKind.TWO_BOARDS.at("board", first=first, second=second, detail=detail)
    if other.is_reordering_of(one):
        return ProblemKind.TWO_ORDERS.at("hole_cards", first=first, second=second)
    detail = _difference(one, other)
    return ProblemKind.TWO_DEALERS_HANDS.at("hole_cards", first=first, second=second, detail=detail)


def _difference(one: Sighting, other: Sighting) -> str:
    """Words for the first place at which they disagree; empty if there is none."""
    pairs = zip(one.holding.reads, other.holding.reads, strict=True)
    odd = [(a, b) for a, b in pairs if a and b and set(a.cards).isdisjoint(b.cards)]
    return f", one with {odd[0][0].text} and one with {odd[0][1].text}" if odd else ""
