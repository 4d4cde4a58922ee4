"""Finding a run-down's headers in a grid, what each column holds, and which game it is of."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from fcpengine.errors import InputError
from fcpengine.games import GAMES, Game
from fcptrainer.common.grammar import listed, shortened
from fcptrainer.storage.cases import SIDE_BETS
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.dealer_rows import HOLDER, is_the_dealer
from fcptrainer.surveillance.rundown.layout.guess import guess_headers
from fcptrainer.surveillance.rundown.layout.headers import (
    BOARD_FIELDS,
    LABELS,
    SEAT_FIELDS,
    STREET_FIELDS,
    read_header,
    seat_in,
    side_bets_game,
    stacked,
)
from fcptrainer.surveillance.rundown.layout.headers import header_score as header_score
from fcptrainer.surveillance.rundown.layout.which_game import by_play, speaks_of_a_board
from fcptrainer.surveillance.rundown.sheets.grids import HEADER_WITHIN, Grid, cell_at
from fcptrainer.surveillance.rundown.vocabulary import is_fold

ADDED_UP = ("other_bet", "net")  # where several columns hold one

_SAMPLE = 300  # rows
_SUM = re.compile(r"\W*[1-9]\d[\d.,]*\W*")  # too large for a seat or a card


class Columns(NamedTuple):
    headers: range  # their places among the grid's rows: none, one or two
    names: list[str]
    fields: list[str | None]  # what each column holds
    seats: list[str]  # whose it is, where a row holds several seats; or ""
    game: Game

    @classmethod
    def unread(cls, grid: Grid, game: Game) -> "Columns":
        width = max((len(cells) for _, cells in grid.rows[:_SAMPLE]), default=0)
        return cls(range(0), [""] * width, [None] * width, [""] * width, game)

    def places(self, seat: str) -> dict[str, list[int]]:
        """That seat's columns, by field. The seat "" has those that all the seats share."""
        found: dict[str, list[int]] = {}
        for place, field in enumerate(self.fields):
            if field and self.seats[place] == seat:
                found.setdefault(field, []).append(place)
        return found

    def for_game(self, game: Game) -> "Columns":
        """A side bet that the game lacks is one that cannot be priced."""
        lacking = SIDE_BETS[len(game.side_bets) :]
        fields = ["other_bet" if field in lacking else field for field in self.fields]
        if not game.board_cards:
            fields = [None if field in BOARD_FIELDS else field for field in fields]
        return self._replace(fields=fields, game=game)

    def with_board_of(self, guess: "Columns") -> "Columns":
        """Restores the board's columns, which choosing a game with no board had dropped."""
        if (guess.names, guess.game) != (self.names, self.game):
            return self
        pairs = zip(self.fields, guess.fields, strict=True)
        return self._replace(fields=[x or (y if y in BOARD_FIELDS else None) for x, y in pairs])

    def with_column(self, place: int, field: str | None, seat: str = "") -> "Columns":
        """A column that is newly used goes to the seat that its header names."""
        fields, seats = list(self.fields), list(self.seats)
        if not (seat or fields[place]) and (named := seat_in(self.names[place])) in self.seats:
            seat = named
        fields[place], seats[place] = field, seat if field in SEAT_FIELDS else ""
        return self._replace(fields=fields, seats=seats)

    def title(self, place: int) -> str:
        """Its header; or with none, its letter in a spreadsheet."""
        first, last = divmod(place, len(ascii_uppercase))
        letters = (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]
        return shortened(" ".join(self.names[place].split()), 30) or letters

    @property
    def key(self) -> str:
        """What files of one layout share. It is stored."""
        names = "\n".join("".join(name.casefold().split()) for name in self.names).rstrip("\n")
        return hashlib.sha256(names.encode(errors="replace")).hexdigest()

    @property
    def seat_names(self) -> list[str]:
        used = (seat for seat, field in zip(self.seats, self.fields, strict=True) if field)
        return [seat for seat in dict.fromkeys(used) if seat]

    @property
    def problem(self) -> str:
        shared, seats = self.places(""), self.seat_names
        has_his = {"hole_cards", "dealer_hand", HOLDER} & shared.keys()
        missing = [] if has_his else ["the dealer’s cards"]
        acting = {"action", *STREET_FIELDS}
        if not seats and acting.isdisjoint(shared):
            missing.append("the action")
        missing += [
            f"the action of {seat}" for seat in seats if acting.isdisjoint(self.places(seat))
        ]
        if missing:
            return f"no column for {listed(missing[:3], 'or')}"
        if seats and {"net", "house_net", "player_cards"} & shared.keys():
            return "a Player cards or Net column with no seat chosen"
        most = {"player_cards": self.game.player_cards, "hole_cards": self.game.dealer_cards}
        if HOLDER in shared:
            most["player_cards"] = max(most.values())
        most["board"] = self.game.board_cards
        for seat in ("", *seats):
            for field, places in self.places(seat).items():
                if len(places) > most.get(field, 1) and field not in ("note", *ADDED_UP):
                    return f"too many {LABELS[field]} columns"
        return ""


def find_columns(grid: Grid, game: Game, places: range | None = None) -> Columns:
    """The best guess, which may be that it is of another game. Its `problem` says if it will do.

    `places` are those of the headers, if the user has said where they are: one row, or none.
    """
    if not grid.rows:
        raise InputError(f"{grid.source} is empty")
    width = max(len(cells) for _, cells in grid.rows[: HEADER_WITHIN + _SAMPLE])
    top = [cells + [""] * (width - len(cells)) for _, cells in grid.rows[: HEADER_WITHIN + 1]]
    if places is None:
        places, names = _find_headers(top)
    else:
        names = top[places.start] if places else [""] * width
    body = [cells for _, cells in grid.rows[places.stop : places.stop + _SAMPLE]]
    samples = [[cell_at(cells, place) for cells in body] for place in range(width)]
    above = top[places.stop - 2] if places.stop > 1 else [""] * width
    headers = guess_headers(names, above, samples)
    fields, seats = [each.field for each in headers], [each.seat for each in headers]
    columns = Columns(places, names, fields, seats, game)
    return columns.for_game(game_of(grid, columns))


def _find_headers(top: list[list[str]]) -> tuple[range, list[str]]:
    choices = [(range(place, place + 1), cells) for place, cells in enumerate(top)]
    choices += [
        (range(place, place + 2), stacked(top[place], lower))
        for place, lower in enumerate(top[1:])
        if (header_score(top[place]) or header_score(lower))
        and not any(looks.is_cards(x) or is_fold(x) or _SUM.fullmatch(x[:40]) for x in lower)
    ]
    places, names = max(choices, key=lambda choice: _fit(choice[1]))
    if header_score(names) >= 2:
        return places, names
    widest = max(sum(map(bool, cells)) for cells in top)  # the first full row, below any titles
    first = next(place for place, cells in enumerate(top) if 2 * sum(map(bool, cells)) > widest)
    if any(map(looks.is_cards, top[first])):
        return range(first, first), [""] * len(names)
    return range(first, first + 1), top[first]


def _fit(names: Sequence[str]) -> tuple[int, int]:
    score = header_score(names)
    return score, sum(bool(read_header(name).field) for name in names) if score >= 2 else 0


def usual_counts(grid: Grid, columns: Columns) -> tuple[int | None, int | None]:
    """Of the player's cards and the dealer's: 0 if they vary, and None if no cards are written."""
    body = [cells for _, cells in grid.rows[columns.headers.stop :][:_SAMPLE]]

    def usual(groups: list[list[int]], rows: list[list[str]] = body) -> int | None:
        counts = Counter(
            sum(looks.card_count(cell_at(cells, place)) for place in places)
            for places in groups
            for cells in rows
        )
        del counts[0], counts[1]
        common = [count for count, times in counts.items() if times >= 0.8 * counts.total()]
        return common[0] if common else 0 if counts else None

    shared = columns.places("")
    if HOLDER in shared:
        cards, (whose, *_) = [shared.get("player_cards", [])], shared[HOLDER]
        his = [cells for cells in body if is_the_dealer(cell_at(cells, whose))]
        return usual(cards, [cells for cells in body if cells not in his]), usual(cards, his)
    mine = usual([columns.places(x).get("player_cards", []) for x in {*columns.seats}])
    return mine, usual([shared.get("up_card", []) + shared.get("hole_cards", [])])


def game_of(grid: Grid, columns: Columns) -> Game:
    """`columns.game`, unless a board, the number of cards or the bets plainly show another."""
    body = [cells for _, cells in grid.rows[columns.headers.stop :][:_SAMPLE]]
    shared, (mine, theirs) = columns.places(""), usual_counts(grid, columns)
    games = _games_by_board(grid, columns, mine, theirs)
    usual = columns.game if columns.game in games else games[0]
    if games == [usual]:
        return usual
    if mine is None and theirs is None:
        seats = [shared | columns.places(seat) for seat in columns.seat_names] or [shared]
        hands = [
            {field: cell_at(cells, places[0]) for field, places in seat.items()}
            for cells in body[: _SAMPLE // len(seats)]
            for seat in seats
        ]
        return by_play(hands, usual, games)

    def fits(game: Game) -> bool:
        if "up_card" in shared and not game.up_cards and mine is None:
            return False  # it may be an up-card and two hole cards
        dealers = game.dealer_cards, game.hole_cards
        return mine in (None, game.player_cards) and theirs in (None, *dealers)

    return next((game for game in (usual, *games) if fits(game)), usual)


def _games_by_board(
    grid: Grid, columns: Columns, mine: int | None, theirs: int | None
) -> list[Game]:
    """The games that are possible, going by whether the sheet shows a board.

    Two cards on one side are not enough, since `Ks 4s` is also the name of two pair.
    """
    games = [columns.game, *(game for game in GAMES.values() if game.key != columns.game.key)]
    with_board = [game for game in games if game.board_cards]
    without = [game for game in games if not game.board_cards]
    if mine and all(mine != game.player_cards for game in with_board):
        return without if any(mine == game.player_cards for game in without) else games
    if "up_card" in columns.fields and mine is None and theirs is None:
        return without
    top = [cell for _, cells in grid.rows[: columns.headers.stop + 1] for cell in cells]
    by_bets = [game.board_cards for game in map(side_bets_game, columns.names) if game]
    if any(by_bets) or speaks_of_a_board(top) or {*BOARD_FIELDS} & {*columns.fields}:
        return with_board
    if by_bets or "up_card" in columns.fields:
        return without
    if mine == theirs or columns.game.board_cards:
        return games
    return without
