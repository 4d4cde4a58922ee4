"""Rounds that one deck could not have dealt."""

from collections.abc import Iterator

from fcpengine.cards import DECK, format_cards, plural
from fcpengine.game import Game
from fcptrainer.common.grammar import listed
from fcptrainer.surveillance.checking.rounds import Draft, Line
from fcptrainer.surveillance.checking.sightings import Sighting, fifth_of_a_rank
from fcptrainer.surveillance.checking.status import Problem


def dealers_fault(theirs: Sighting, game: Game) -> Problem | None:
    if (rank := fifth_of_a_rank(theirs)) is not None:
        return Problem("hole_cards", f"the dealer has five {plural(rank)}")
    if not theirs.fits_name(game):
        return Problem("hole_cards", "the dealer’s cards do not make the hand that is named")
    return None


def seats_fault(line: Line, theirs: Sighting, game: Game) -> Problem | None:
    """Against the round's dealer's hand, which may be written on another row."""
    mine = line.row.mine
    if theirs is not line.row.theirs and (both := set(mine.cards) & set(theirs.codes)):
        return Problem("player_cards", f"the dealer holds {format_cards(sorted(both))} too")
    if (rank := fifth_of_a_rank(mine, theirs)) is not None:
        return Problem("player_cards", f"the player and the dealer have five {plural(rank)}")
    if not mine.fits_name(game):
        return Problem("player_cards", "the player’s cards do not make the hand that is named")
    return None


def tables_faults(lines: list[Line], theirs: Sighting, game: Game) -> Iterator[tuple[int, Problem]]:
    """Among several seats. Each is given with the row at which it shows."""
    most = (len(DECK) - game.dealer_cards) // game.player_cards
    if len(lines) > most:
        cause = f"the round from row {lines[0].number} has {len(lines):,} seats"
        yield lines[most].number, Problem("player", f"{cause}, and a deck deals only {most}")
        return
    holders: dict[int, int] = {}
    clashed = False
    for number, row, *_ in lines:
        if held := [card for card in row.mine.cards if holders.setdefault(card, number) != number]:
            first, clashed = holders[held[0]], True
            cards = format_cards(card for card in held if holders[card] == first)
            yield number, Problem("player_cards", f"rows {first} and {number} both hold {cards}")
    hands = [theirs, *(line.row.mine for line in lines)]
    if not clashed and (rank := fifth_of_a_rank(*hands)) is not None:
        rows = [line.number for line in lines if rank in line.row.mine.ranks]
        who = f"rows {listed([*map(str, rows), *['the dealer'] * (rank in theirs.ranks)])}"
        yield rows[-1], Problem("player_cards", f"{who} have five {plural(rank)} between them")


def twins_fault(draft: Draft, earlier: Draft) -> Problem:
    rows = f"rows {earlier.lines[0].number} and {draft.lines[0].number}"
    if draft.theirs.is_reordering_of(earlier.theirs):
        return Problem("hole_cards", f"{rows} give the same dealer’s cards in two orders")
    pairs = zip(earlier.theirs.holding.reads, draft.theirs.holding.reads, strict=True)
    odd = [(a, b) for a, b in pairs if a and b and set(a.cards).isdisjoint(b.cards)]
    detail = f", one with {odd[0][0].text} and one with {odd[0][1].text}" if odd else ""
    return Problem("hole_cards", f"{rows} are one round with two dealer’s hands{detail}")
