"""Parsed rows, with their people as the whole case settles them."""

from dataclasses import dataclass
from typing import NamedTuple

from fcpengine.game import Game
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.rundown.checking.column_style import Style
from fcptrainer.surveillance.rundown.checking.identity import MAX_NAMES, Called
from fcptrainer.surveillance.rundown.checking.pieces import Part
from fcptrainer.surveillance.rundown.checking.problems import Found, Problem, ProblemKind
from fcptrainer.surveillance.rundown.checking.row_cells import ParsedRow, row_reader


class Carried(NamedTuple):
    """The last that was written of each, up to some row."""

    dealer: str = ""  # in its visit
    sound_dealer: str | None = None  # this and the next: in any row that is not bad
    sound_time: str = ""


@dataclass(slots=True)  # whose fields are quicker to read than a named tuple's
class CaseLine:
    number: int
    row: ParsedRow
    player: str  # "" if no one is named
    dealer: str | None  # None if the cell is blank
    visit: int  # its table and sitting, by their place in the order of play
    entry: Entry
    is_bad: bool
    carried: Carried

    @property
    def is_blank(self) -> bool:
        """Nothing is written for the dealer's cards or the board."""
        entry = self.entry
        return not (self.row.listed or (entry.up_card + entry.hole_cards + entry.board).strip())


class Lines(NamedTuple):
    """Of one part of a case."""

    lines: list[CaseLine]  # a row that names one player too many has none
    problems: dict[int, Problem]
    cautions: Found
    lists_up_card: bool  # some row has all the dealer's cards in one cell
    carried: Carried


def parsed(part: Part, style: Style, game: Game) -> list[ParsedRow]:
    return list(map(row_reader(game, style), part.entries.values()))


def lines_of(
    part: Part,
    rows: list[ParsedRow],
    players: Called,
    dealers: Called,
    names_players: bool,
    carried: Carried,
    game: Game,
) -> Lines:
    """`names_players` is whether any row of the visit does."""
    lines, problems, cautions = list[CaseLine](), dict[int, Problem](), Found()
    visit, holes, lists_up_card = part.visit, game.hole_cards, False
    for (number, entry), row in zip(part.entries.items(), rows, strict=True):
        if (player := players[visit, entry.player, entry.player_id]) is None:
            problems[number] = _one_too_many("player")
            continue
        dealer = dealers[visit, entry.dealer, entry.dealer_id]
        if row.problem:
            problems[number] = row.problem
        elif dealer is None:
            problems[number] = _one_too_many("dealer")
        elif names_players and not player:
            problems[number] = ProblemKind.NO_PLAYER.at("player")
        if row.cautions:
            cautions += [(number, caution) for caution in row.cautions]
        if row.listed > holes and not entry.up_card:
            lists_up_card = True
        named = (dealer or "") if dealer or entry.dealer.strip() else None
        is_bad, (last, sound_dealer, time) = number in problems, carried
        last = last if named is None else named
        if not is_bad:
            sound_dealer, time = sound_dealer if named is None else named, row.time or time
        if carried != (last, sound_dealer, time):
            carried = Carried(last, sound_dealer, time)
        lines.append(CaseLine(number, row, player, named, visit, entry, is_bad, carried))
    return Lines(lines, problems, cautions, lists_up_card, carried)


def _one_too_many(field: str) -> Problem:
    return ProblemKind.TOO_MANY_NAMES.at(field, most=MAX_NAMES, role=field)
