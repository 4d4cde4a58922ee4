"""Making the engine's rounds, and finding what one deck could not have dealt.

A bad or skipped row keeps its seat, as a doubted one. Were it dropped, skipping the rows that are
hard to read could leave a record of only the winners.
"""

from array import array
from collections import Counter
from dataclasses import dataclass
from itertools import chain

from fcpengine.auditing import Round, Seat
from fcpengine.game import Game
from fcptrainer.surveillance.rundown.checking import impossible
from fcptrainer.surveillance.rundown.checking.gathering import FormingRound
from fcptrainer.surveillance.rundown.checking.lines import CaseLine
from fcptrainer.surveillance.rundown.checking.problems import Found, ProblemKind
from fcptrainer.surveillance.rundown.checking.sightings import Sighting
from fcptrainer.surveillance.rundown.checking.visits import Visit
from fcptrainer.surveillance.rundown.vocabulary import is_ditto

_REMEMBERED = 20  # recent players, among whom a row with no name finds its player


@dataclass(frozen=True)
class Setting:
    """What the rounds of one visit share."""

    game: Game
    visit: Visit
    unnamed_player: str
    unnamed_dealer: str
    lists_up_card: bool  # some row has all the dealer's cards in one cell


def likely_players(
    rounds: list[FormingRound], recent: list[str]
) -> tuple[dict[int, str], list[str]]:
    """A player for each row that names none: of those absent from its round, the last to play.

    If such rows were left to nobody, a player's losing hands could drop out of his record.
    `recent` has the last to play first, and is given back as it stands after these rounds.
    """
    found = {}
    for forming in rounds:
        here = [line.player for line in forming.lines]
        absent = (player for player in recent if player not in here)
        for place, line in enumerate(forming.lines):
            if not line.player and (player := next(absent, "")):
                found[line.number] = here[place] = player
        recent = list(dict.fromkeys([*filter(None, here), *recent[:_REMEMBERED]]))
    return found, recent


class MadeRounds:
    """Some rounds of one visit, and their faults.

    By row: `repeated` is whether a hand entered twice is a mere copy, which gets no seat, and
    `charged` is the player that a row with no name is given to.
    """

    def __init__(
        self,
        joined: list[FormingRound],
        setting: Setting,
        repeated: dict[int, bool],
        charged: dict[int, str],
    ) -> None:
        self._setting, self._game, self._charged = setting, setting.game, charged
        self._doubted = set(repeated)
        self.cautions, self.impossible, self.rounds = Found(), Found(), list[Round]()
        for forming in joined:
            lines = forming.lines
            if repeated and not (lines := [x for x in lines if not repeated.get(x.number)]):
                continue
            self.rounds.append(self._round(forming, lines))
        held = [each.seats for each in self.rounds]
        seats = list(chain.from_iterable(held))
        self.rows, self.sizes = array("q", [x.row for x in seats]), array("q", map(len, held))
        self.hands = Counter([seat.player for seat in seats])

    def _round(self, forming: FormingRound, lines: list[CaseLine]) -> Round:
        if impossible.needs_no_check(forming, self._game):
            theirs, seats = forming.theirs, [self._seat(line, line.row.mine) for line in lines]
        else:
            theirs, seats = self._checked(forming, lines)
        visit, (dealers, board) = self._setting.visit, theirs.apart(self._game)
        return Round(
            dealers.holding,
            tuple(seats),
            forming.dealer or lines[0].carried.dealer or self._setting.unnamed_dealer,
            forming.label,
            forming.time,
            bool(forming.twin_of),
            visit.table,
            visit.sitting,
            lines[0].visit,
            visit.name,
            board.holding.reads,
        )

    def _checked(self, forming: FormingRound, lines: list[CaseLine]) -> tuple[Sighting, list[Seat]]:
        """The round's shared cards and its seats, without whatever is impossible."""
        game, theirs, first = self._game, forming.theirs, lines[0].number
        if fault := impossible.dealers_fault(theirs, game):
            self.impossible.append((first, fault))
            theirs = Sighting.unseen(len(theirs.codes))
        elif not theirs.is_whole and (short := self._short_list(lines, theirs)):
            fault = ProblemKind.PLACES_UNKNOWN.at("hole_cards")
            self.cautions.append((short.number, fault))
        if fault:
            self._doubted.update(line.number for line in lines)
        if forming.twin_of:
            self.impossible.append((first, impossible.twins_fault(forming, forming.twin_of, game)))
        elif forming.lines[0].row.as_above:
            field = "board" if is_ditto(lines[0].entry.board) else "hole_cards"
            self.cautions.append((first, ProblemKind.NOTHING_ABOVE.at(field)))
        seats = [self._seat(line, self._possible(line, theirs)) for line in lines]
        sound = [line for line, seat in zip(lines, seats, strict=True) if not seat.doubted]
        if len(sound) > 1:
            self.impossible += impossible.tables_faults(sound, theirs, game)
        return theirs, seats

    def _short_list(self, lines: list[CaseLine], theirs: Sighting) -> CaseLine | None:
        """A row whose dealer's cards may have slid out of place, unless another places them."""
        short, theirs = None, theirs.apart(self._game)[0]
        for line in lines:
            lacks_up_card = self._setting.lists_up_card and not line.entry.up_card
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
        self.impossible.append((line.number, fault))
        self._doubted.add(line.number)
        return Sighting.unseen(self._game.player_cards)

    def _seat(self, line: CaseLine, mine: Sighting) -> Seat:
        row = line.number
        player = line.player or self._charged.get(row) or self._setting.unnamed_player
        doubted = line.is_bad or line.entry.skipped or row in self._doubted
        stakes, ante, sides, net, won, other_bet = line.row.play
        return Seat(row, player, mine.holding, stakes, ante, sides, net, won, doubted, other_bet)
