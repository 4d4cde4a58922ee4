"""Checking a case's rows, and making rounds of them.

A bad or skipped row keeps its seat, as a doubted one. Were it dropped, skipping the rows that are
hard to read could leave a record of only the winners.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby, islice
from operator import attrgetter
from typing import TypeVar

from fcpengine.auditing import Round, Seat
from fcpengine.games import GAMES, Game
from fcpengine.steps import Progress, Steps
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.rundown.batches import batches, let_go
from fcptrainer.surveillance.rundown.checking import impossible, summaries
from fcptrainer.surveillance.rundown.checking.column_style import (
    Style,
    filled_in,
    style_of,
    without_dittos,
)
from fcptrainer.surveillance.rundown.checking.gathering import CaseLine, FormingRound, gather, join
from fcptrainer.surveillance.rundown.checking.identity import MAX_NAMES, Role, Roster, is_unnamed
from fcptrainer.surveillance.rundown.checking.lookalikes import likely_slips, slip_words
from fcptrainer.surveillance.rundown.checking.problems import Problem, ProblemKind
from fcptrainer.surveillance.rundown.checking.repeats import repeats_in
from fcptrainer.surveillance.rundown.checking.row_cells import (
    ParsedRow,
    cell_problem,
    row_reader,
)
from fcptrainer.surveillance.rundown.checking.sightings import Sighting
from fcptrainer.surveillance.rundown.checking.status import Checked
from fcptrainer.surveillance.rundown.checking.visits import visits_in
from fcptrainer.surveillance.rundown.layout.looks import card_count
from fcptrainer.surveillance.rundown.layout.which_game import is_plainly_better
from fcptrainer.surveillance.rundown.vocabulary import is_ditto

__all__ = ["cell_problem", "check_rows"]

_REMEMBERED = 20  # players, in guessing whose a row with no name is
_SHOWS_A_STYLE = 20  # rows: a shorter visit is read in the style of the whole case

T = TypeVar("T")
_SAMPLE = 200


def _one_too_many(field: str) -> Problem:
    return ProblemKind.TOO_MANY_NAMES.at(field, most=MAX_NAMES, role=field)


def _row_and_field(found: tuple[int, Problem]) -> tuple[int, str]:
    return found[0], found[1].field


def _collected(items: Iterator[T], most: int, start: float, end: float) -> Steps[list[T]]:
    found: list[T] = []
    for batch in batches(items):
        yield Progress(start + (end - start) * len(found) / most)
        found += batch
    return found


def _needs_no_check(row: ParsedRow) -> bool:
    """Whole cards that could not be dealt together have made a bad row already."""
    mine, theirs = row.mine, row.theirs
    return mine.is_whole and theirs.is_whole and not (mine.holding.named or theirs.holding.named)


def _likely_players(joined: list[FormingRound]) -> dict[int, str]:
    """A player for each row that names none: of those absent from its round, the last to play.

    If such rows were left to nobody, a player's losing hands could drop out of his record.
    """
    named = (line.player for forming in joined for line in forming.lines if line.player)
    recent, found = list(dict.fromkeys(named)), {}
    for forming in joined:
        here = [line.player for line in forming.lines]
        absent = (player for player in recent if player not in here)
        for place, line in enumerate(forming.lines):
            if not line.player and (player := next(absent, "")):
                found[line.number] = here[place] = player
        recent = list(dict.fromkeys([*filter(None, here), *recent[:_REMEMBERED]]))
    return found


def check_rows(entries: Entries, game: Game) -> Steps[Checked]:
    """The rounds that the rows make, and all that is wrong with them."""
    checker, size = _Checker(without_dittos(entries), game), len(entries)
    lines = yield from _collected(checker.lines(), size, 0, 0.6)
    gathered = yield from _collected(gather(lines, game), size, 0.6, 0.7)
    joined = yield from _collected(join(gathered, game), size, 0.7, 0.8)
    checker.find_repeats(lines, joined)
    checker.charge_nameless(joined)
    rounds = yield from _collected(checker.rounds(joined), size, 0.85, 1)
    rounds.sort(key=lambda each: each.seats[0].row)
    checker.find_slips(rounds)
    let_go(gathered, joined, lines)
    return checker.result(rounds)


class _Checker:
    """The steps of `check_rows`, which share the problems that they find."""

    def __init__(self, entries: Entries, game: Game) -> None:
        self._entries, self._game = entries, game
        self._visits = visits_in(entries)
        self._rosters = {role: Roster(self._visits, role) for role in Role}
        self._filled = filled_in(entries)
        self._skipped = {number for number, entry in entries.items() if entry.skipped}
        self._problems: dict[int, Problem] = {}
        self._cautions: list[tuple[int, Problem]] = []
        self._impossible: list[tuple[int, Problem]] = []
        self._dealers: dict[int, str] = {}  # by row, carried down
        self._copies: dict[int, str] = {}  # with their players
        self._charged: dict[int, str] = {}  # rows with no name, and whose they are taken to be
        self._doubted = set(self._skipped)
        self._lists_up_card: set[int] = set()  # visits with all the dealer's cards in one cell

    def lines(self) -> Iterator[CaseLine]:
        """Visit by visit, since each may have been written down in a style of its own."""
        usual = cache(partial(style_of, self._entries, self._game))
        for turn, visit in enumerate(self._visits):
            is_long = len(visit.rows) >= _SHOWS_A_STYLE
            yield from self._lines(turn, style_of(visit.rows, self._game) if is_long else usual())

    def _lines(self, visit: int, style: Style) -> Iterator[CaseLine]:
        entries, holes = self._visits[visit].rows, self._game.hole_cards
        players, dealers = self._rosters[Role.PLAYER], self._rosters[Role.DEALER]
        read_row, carried = row_reader(self._game, style), ""
        names_players = any(players.called(visit, x.player, x.player_id) for x in entries.values())
        for number, entry in entries.items():
            if (player := players.called(visit, entry.player, entry.player_id)) is None:
                self._problems[number] = _one_too_many("player")
                continue
            row, dealer = read_row(entry), dealers.called(visit, entry.dealer, entry.dealer_id)
            if row.problem:
                self._problems[number] = row.problem
            elif dealer is None:
                self._problems[number] = _one_too_many("dealer")
            elif names_players and not player:
                self._problems[number] = ProblemKind.NO_PLAYER.at("player")
            if row.cautions:
                self._cautions += [(number, caution) for caution in row.cautions]
            named = (dealer or "") if dealer or entry.dealer.strip() else None
            self._dealers[number] = carried = carried if named is None else named
            if row.listed > holes and not entry.up_card:
                self._lists_up_card.add(visit)
            is_blank = not (row.listed or (entry.up_card + entry.hole_cards + entry.board).strip())
            yield CaseLine(number, row, player, named, is_blank, visit)

    def find_repeats(self, lines: list[CaseLine], joined: list[FormingRound]) -> None:
        rounds = {line.number: forming for forming in joined for line in forming.lines}
        sound = [line for line in lines if line.number not in self._problems]
        for line, problem, is_copy, is_bad in repeats_in(sound, rounds, self._skipped):
            if is_bad:
                self._problems[line.number] = problem
            else:
                self._cautions.append((line.number, problem))
            if is_copy:
                self._copies[line.number] = line.player or self._unnamed(Role.PLAYER, line)
            self._doubted.add(line.number)
        self._doubted.update(self._problems)

    def charge_nameless(self, joined: list[FormingRound]) -> None:
        for _, of_visit in groupby(joined, attrgetter("visit")):
            rounds = list(of_visit)
            if len({bool(line.player) for forming in rounds for line in forming.lines}) > 1:
                self._charged |= _likely_players(rounds)

    def find_slips(self, rounds: list[Round]) -> None:
        people = self._rosters[Role.PLAYER].people
        in_doubt = {title for title, x in people.items() if not (x.id or is_unnamed(x.name))}
        if slips := {name: x for name, x in likely_slips(rounds).items() if name in in_doubt}:
            for seat in (seat for each in rounds for seat in each.seats if seat.player in slips):
                said = slip_words(seat.player, slips[seat.player])
                self._cautions.append((seat.row, ProblemKind.LIKELY_SLIP.at("player", slip=said)))

    def rounds(self, joined: list[FormingRound]) -> Iterator[Round]:
        for forming in joined:
            line = forming.lines[0]
            if len(forming.lines) == 1 and _needs_no_check(line.row) and not forming.twin_of:
                if line.number not in self._copies:
                    yield self._with_seats(
                        forming, forming.theirs, (self._seat(line, line.row.mine),)
                    )
            elif lines := [line for line in forming.lines if line.number not in self._copies]:
                yield self._round(forming, lines)

    def _round(self, forming: FormingRound, lines: list[CaseLine]) -> Round:
        game, theirs, first = self._game, forming.theirs, lines[0].number
        if fault := impossible.dealers_fault(theirs, game):
            self._impossible.append((first, fault))
            theirs = Sighting.unseen(len(theirs.codes))
        elif not theirs.is_whole and (short := self._short_list(lines, theirs)):
            fault = ProblemKind.PLACES_UNKNOWN.at("hole_cards")
            self._cautions.append((short.number, fault))
        if fault:
            self._doubted.update(line.number for line in lines)
        if forming.twin_of:
            self._impossible.append((first, impossible.twins_fault(forming, forming.twin_of, game)))
        elif forming.lines[0].row.as_above:
            field = "board" if is_ditto(self._entries[first].board) else "hole_cards"
            self._cautions.append((first, ProblemKind.NOTHING_ABOVE.at(field)))
        seats = tuple(self._seat(line, self._possible(line, theirs)) for line in lines)
        if len(sound := [line for line in lines if line.number not in self._doubted]) > 1:
            self._impossible += impossible.tables_faults(sound, theirs, game)
        return self._with_seats(forming, theirs, seats)

    def _with_seats(
        self, forming: FormingRound, theirs: Sighting, seats: tuple[Seat, ...]
    ) -> Round:
        dealer = forming.dealer or self._dealers[seats[0].row]
        visit, (dealers, board) = self._visits[forming.visit], theirs.apart(self._game)
        return Round(
            dealers.holding,
            seats,
            dealer or self._unnamed(Role.DEALER, forming.lines[0]),
            forming.label,
            forming.time,
            bool(forming.twin_of),
            visit.table,
            visit.sitting,
            forming.visit,
            visit.name,
            board.holding.reads,
        )

    def _unnamed(self, role: Role, line: CaseLine) -> str:
        return self._rosters[role].unnamed[line.visit]

    def _short_list(self, lines: list[CaseLine], theirs: Sighting) -> CaseLine | None:
        """A row whose dealer's cards may have slid out of place, unless another places them."""
        short, theirs = None, theirs.apart(self._game)[0]
        for line in lines:
            lacks_up_card = (
                line.visit in self._lists_up_card and not self._entries[line.number].up_card
            )
            written = line.row.theirs.apart(self._game)[0]
            stops_short = lacks_up_card or written.holding.reads[-1] is None
            full = self._game.hole_cards + (lacks_up_card and self._game.up_cards)
            if written.bits < theirs.bits:
                continue
            if line.row.listed >= full:
                return None
            if line.row.listed and stops_short:
                short = short or line
        return short

    def _possible(self, line: CaseLine, theirs: Sighting) -> Sighting:
        """The player's hand, unless he cannot have held it."""
        if not (fault := impossible.seats_fault(line, theirs, self._game)):
            return line.row.mine
        self._impossible.append((line.number, fault))
        self._doubted.add(line.number)
        return Sighting.unseen(self._game.player_cards)

    def _seat(self, line: CaseLine, mine: Sighting) -> Seat:
        player = line.player or self._charged.get(line.number) or self._unnamed(Role.PLAYER, line)
        doubted = line.number in self._doubted
        stakes, ante, sides, net, won, other_bet = line.row.play
        money = ante, sides, net, won
        return Seat(line.number, player, mine.holding, stakes, *money, doubted, other_bet)

    def result(self, rounds: list[Round]) -> Checked:
        game, skipped = self._game, self._skipped
        problems = {n: problem for n, problem in sorted(self._problems.items()) if n not in skipped}
        left_out = skipped | problems.keys()
        cautions, faults = (
            sorted((each for each in found if each[0] not in left_out), key=_row_and_field)
            for found in (self._cautions, self._impossible)
        )
        repeats: dict[str, list[int]] = {}
        for number, player in sorted(self._copies.items()):
            repeats.setdefault(player, []).append(number)
        warnings = summaries.round_warnings(faults) + summaries.cell_warnings(cautions, game)
        shared = summaries.column_faults(problems, self._entries, game)
        if (problems or cautions) and (advice := other_game_advice(self._entries, game)):
            if problems:
                shared = {next(iter(problems.values())).field: advice}
            else:
                warnings.insert(0, advice)
        return Checked(
            rounds,
            {seat.row: place for place, each in enumerate(rounds) for seat in each.seats},
            problems,
            dict(sorted(dict(cautions + faults).items())),
            sorted(left_out),
            repeats,
            warnings,
            shared,
            self._filled,
            {number: entry.note for number, entry in self._entries.items() if entry.note},
            {role: roster.people for role, roster in self._rosters.items()},
        )


def other_game_advice(entries: Entries, game: Game) -> str:
    """Empty unless another game reads the rows plainly better."""
    some = dict(islice(entries.items(), _SAMPLE))
    misfits = _misfits(some, game)
    may_have_board = any(x.board or card_count(x.hole_cards) == 2 for x in some.values())
    others = (each for each in GAMES.values() if may_have_board or not each.board_cards)
    for other in others if misfits else ():
        if is_plainly_better(misfits, _misfits(some, other), len(some)):
            return (
                f"These hands fit {other.title}, not {game.title}. If that was the game, "
                f"choose This case > Change to {other.title}."
            )
    return ""


def _misfits(entries: Entries, game: Game) -> int:
    rows = map(row_reader(game, style_of(entries, game)), entries.values())
    return sum(
        bool(row.problem) or any(each.field == "player_cards" for each in row.cautions)
        for row in rows
    )
