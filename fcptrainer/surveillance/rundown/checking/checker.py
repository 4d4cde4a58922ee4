"""Checking a case's rows, and making rounds of them.

Each step works on one piece of the case at a time, through a `Memo`, and is handed all that it
needs of the other pieces. So a check after an edit is the same as any other, and is quick.
"""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, chain, islice, pairwise

import numpy as np

from fcpengine.auditing import Round
from fcpengine.games import GAMES, Game
from fcpengine.steps import Progress, Steps
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.rundown.checking import gathering, summaries
from fcptrainer.surveillance.rundown.checking.column_style import (
    Style,
    signs_in,
    style_of,
    style_shown,
)
from fcptrainer.surveillance.rundown.checking.gathering import FormingRound
from fcptrainer.surveillance.rundown.checking.identity import Role, Roster, in_turn, is_unnamed
from fcptrainer.surveillance.rundown.checking.lines import Carried, CaseLine, lines_of, parsed
from fcptrainer.surveillance.rundown.checking.lookalikes import likely_slips, lookalikes, slip_words
from fcptrainer.surveillance.rundown.checking.memo import Memo, recurring
from fcptrainer.surveillance.rundown.checking.pieces import Part, parts_of, pieces_of
from fcptrainer.surveillance.rundown.checking.problems import Found, Problem, ProblemKind
from fcptrainer.surveillance.rundown.checking.repeats import Seats, repeats_in
from fcptrainer.surveillance.rundown.checking.rounds import MadeRounds, Setting, likely_players
from fcptrainer.surveillance.rundown.checking.row_cells import row_reader
from fcptrainer.surveillance.rundown.checking.status import Checked
from fcptrainer.surveillance.rundown.checking.visits import visits_in
from fcptrainer.surveillance.rundown.layout.looks import card_count
from fcptrainer.surveillance.rundown.layout.which_game import is_plainly_better

_SHOWS_A_STYLE = 20  # rows: a shorter visit is read in the style of the whole case
_SAMPLE = 200


def check_rows(entries: Entries, game: Game, memo: Memo | None = None) -> Steps[Checked]:
    """The rounds that the rows make, and all that is wrong with them.

    With the `memo` of an earlier check, only what has changed since is worked out.
    """
    memo = memo or Memo()
    checker = _Checker(entries, game, memo)
    for work, start, end in (
        (checker.read(), 0.1, 0.6),
        (checker.gather(), 0.6, 0.7),
        (checker.join(), 0.7, 0.85),
        (checker.make_rounds(), 0.85, 1),
    ):
        for done, _ in enumerate(work):
            yield Progress(start + (end - start) * done / checker.parts)
    checked = checker.result()
    memo.forget_unused()
    return checked


class _Checker:
    """The steps of `check_rows`. Each yields once for a part, and keeps its work by part."""

    def __init__(self, entries: Entries, game: Game, memo: Memo) -> None:
        self._entries, self._game, self._call = entries, game, memo.call
        self._pieces = list(pieces_of(entries, memo))
        stretches = [where for piece in self._pieces for where in piece.stretches]
        self._visits, self._turns = memo.call(None, visits_in, stretches)
        self._parts: list[list[Part]] = [[] for _ in self._visits]  # by visit
        for piece in self._pieces:
            turns = {where: self._turns[where] for where in piece.stretches}
            for part in memo.call(piece.place, parts_of, piece, turns, game):
                self._parts[part.visit].append(part)
        parts = list(chain(*self._parts))
        self.parts, self._rosters = len(parts), dict[Role, Roster]()
        for role in Role:
            written = in_turn([part.names[role] for part in parts])
            self._rosters[role] = memo.call(role, Roster, written, self._visits, role)
        self._problems, self._cautions = dict[int, Problem](), Found()
        self._copies: dict[int, str] = {}  # with their players
        self._settings: list[Setting] = []  # by visit
        self._lines: dict[Part, list[CaseLine]] = {}
        self._gathered: dict[Part, list[FormingRound]] = {}
        self._seats: dict[Part, Seats] = {}
        self._made: list[MadeRounds] = []

    def read(self) -> Iterator[None]:
        """Visit by visit, since each may have been written down in a style of its own."""
        call, game, carried = self._call, self._game, Carried()
        players, dealers = self._rosters[Role.PLAYER], self._rosters[Role.DEALER]
        for turn, (parts, style) in enumerate(zip(self._parts, self._styles(), strict=True)):
            called = [players.called(part.names[Role.PLAYER]) for part in parts]
            names_players = any(any(each.values()) for each in called)
            carried, lists_up_card = carried._replace(dealer=""), False
            for part, its_players in zip(parts, called, strict=True):
                yield
                rows = call(part.place, parsed, part, style, game)
                people = its_players, dealers.called(part.names[Role.DEALER])
                found = call(
                    part.place, lines_of, part, rows, *people, names_players, carried, game
                )
                self._lines[part], carried = found.lines, found.carried
                self._problems |= found.problems
                self._cautions += found.cautions
                lists_up_card |= found.lists_up_card
            unnamed = players.unnamed[turn], dealers.unnamed[turn]
            self._settings.append(Setting(game, self._visits[turn], *unnamed, lists_up_card))

    def _styles(self) -> Iterator[Style]:
        call, game, usual = self._call, self._game, None
        for turn, parts in enumerate(self._parts):
            if sum(len(part.entries) for part in parts) >= _SHOWS_A_STYLE:
                yield call(turn, style_shown, [part.signs for part in parts], game)
                continue
            if usual is None:
                signs = [call(x.place, signs_in, x.entries, game) for x in self._pieces]
                usual = call(None, style_shown, signs, game)
            yield usual

    def gather(self) -> Iterator[None]:
        for turn, of_visit in enumerate(self._parts):
            parts = [part for part in of_visit if self._lines[part]]
            lists = [self._lines[part] for part in parts]
            repeats_hand = self._call(turn, gathering.repeats_the_dealers_hand, lists, self._game)
            forming, above = None, list[str]()
            for place, (part, lines) in enumerate(zip(parts, lists, strict=True), 1):
                yield
                beside = above, [each[0].player for each in lists[place : place + 1]]
                self._gathered[part], forming = self._call(
                    part.place, gathering.gather, forming, lines, beside, repeats_hand, self._game
                )
                above = [*above, *(line.player for line in lines[-2:])][-2:]

    def join(self) -> Iterator[None]:
        """In stretches of visits, each of which has no round that is like one outside it."""
        parts, rounds = list(self._gathered), list(chain(*self._gathered.values()))
        starts = list(accumulate(map(len, self._gathered.values()), initial=0))
        ahead = gathering.LONGEST_RUN - 1
        keys = [
            self._call(part.place, gathering.keys_to_join, rounds[a : b + ahead], b - a)
            for part, (a, b) in zip(parts, pairwise(starts), strict=True)
        ]
        firsts = {
            starts[n]: n for n in range(1, len(parts)) if parts[n].visit != parts[n - 1].visit
        }
        cuts = map(firsts.__getitem__, gathering.clean_cuts(rounds, keys, list(firsts)))
        for first, stop in pairwise(sorted({0, *cuts, len(parts)})):
            given = rounds[(top := starts[first]) : starts[stop]], keys[first:stop], self._game
            joined = self._call(parts[first].visit, gathering.join, *given)
            for n, part in enumerate(parts[first:stop], first):
                yield
                own = joined[starts[n] - top : starts[n + 1] - top]
                self._seats[part] = self._call(part.place, Seats, own)

    def make_rounds(self) -> Iterator[None]:
        repeated, charged = self._find_repeats(), dict(self._charge_nameless())
        for part, seats in self._seats.items():
            yield
            given = self._settings[part.visit], repeated[part], charged.get(part, {})
            self._made.append(made := self._call(part.place, MadeRounds, seats.rounds, *given))
            self._cautions += made.cautions

    def _find_repeats(self) -> dict[Part, dict[int, bool]]:
        """By row: whether it is a mere copy."""
        places = recurring([seats.keys for seats in self._seats.values()])
        alike = list(map(Seats.with_keys, self._seats.values(), places))
        twice_seated, found = Counter[str](), {}
        for seats in self._seats.values():
            twice_seated.update(seats.twice_seated)
        for line, problem, is_copy, is_bad in repeats_in(chain(*alike), twice_seated):
            if is_bad:
                self._problems[line.number] = problem
            else:
                self._cautions.append((line.number, problem))
            if is_copy:
                self._copies[line.number] = line.player or self._settings[line.visit].unnamed_player
            found[line.number] = is_copy
        return {
            part: {line.number: found[line.number] for line, _ in own if line.number in found}
            for part, own in zip(self._seats, alike, strict=True)
        }

    def _charge_nameless(self) -> Iterator[tuple[Part, dict[int, str]]]:
        for parts in self._parts:
            seats = {part: self._seats[part] for part in parts if part in self._seats}
            players = dict.fromkeys(chain(*(each.players for each in seats.values())))
            if "" in players and (recent := list(filter(None, players))):
                for part, own in seats.items():
                    charged, recent = self._call(part.place, likely_players, own.rounds, recent)
                    yield part, charged

    def _in_row_order(self) -> tuple[list[Round], Sequence[int], Sequence[int]]:
        """The `rounds`, `seated` and `places` of a `Checked`."""
        rounds = list(chain(*(made.rounds for made in self._made)))
        rows = np.frombuffer(b"".join(made.rows for made in self._made), np.int64)
        sizes = np.frombuffer(b"".join(made.sizes for made in self._made), np.int64)
        order = np.argsort(rows[np.cumsum(sizes) - sizes], kind="stable")
        if (np.diff(order) < 0).any():
            rounds = [rounds[place] for place in order.tolist()]
        places = np.repeat(np.argsort(order, kind="stable").astype(np.int64), sizes)
        by_row = np.argsort(rows, kind="stable")
        return rounds, array("q", rows[by_row].tobytes()), array("q", places[by_row].tobytes())

    def _slips(self, rounds: list[Round]) -> Found:
        hands, people = Counter[str](), self._rosters[Role.PLAYER].people
        for made in self._made:
            hands.update(made.hands)
        in_doubt = {title for title, x in people.items() if not (x.id or is_unnamed(x.name))}
        if in_doubt.isdisjoint(self._call(None, lookalikes, hands)):
            return []
        said = {
            x: slip_words(x, meant) for x, meant in likely_slips(rounds).items() if x in in_doubt
        }
        seats = (seat for each in rounds for seat in each.seats if seat.player in said)
        return [(x.row, ProblemKind.LIKELY_SLIP.at("player", slip=said[x.player])) for x in seats]

    def _filled(self) -> frozenset[str]:
        """Without a table or a sitting that is the same in every row."""
        filled = frozenset[str]().union(*(piece.filled for piece in self._pieces))
        columns = zip(("table_name", "sitting"), zip(*self._turns, strict=True), strict=False)
        return filled - {field for field, texts in columns if len(set(texts)) < 2}

    def result(self) -> Checked:
        game, (rounds, seated, places) = self._game, self._in_row_order()
        skipped = {number for piece in self._pieces for number in piece.skipped}
        problems = {n: problem for n, problem in sorted(self._problems.items()) if n not in skipped}
        left_out = skipped | problems.keys()
        impossible = [each for made in self._made for each in made.impossible]
        cautions, faults = (
            sorted((each for each in found if each[0] not in left_out), key=_row_and_field)
            for found in (self._cautions + self._slips(rounds), impossible)
        )
        repeats: dict[str, list[int]] = {}
        for number, player in sorted(self._copies.items()):
            repeats.setdefault(player, []).append(number)
        lists_up_card = any(setting.lists_up_card for setting in self._settings)
        name = partial(summaries.heading, game=game, lists_up_card=lists_up_card)
        warnings = summaries.round_warnings(faults) + summaries.cell_warnings(cautions, name)
        shared = summaries.column_faults(problems, self._entries, name)
        some = dict(islice(chain(*(piece.entries.items() for piece in self._pieces)), _SAMPLE))
        if (problems or cautions) and (advice := self._call(None, _other_game_advice, some, game)):
            if problems:
                shared = {next(iter(problems.values())).field: advice}
            else:
                warnings.insert(0, advice)
        return Checked(
            rounds,
            seated,
            places,
            problems,
            dict(sorted(dict(cautions + faults).items())),
            sorted(left_out),
            repeats,
            warnings,
            shared,
            self._filled(),
            dict(chain(*(piece.notes.items() for piece in self._pieces))),
            {role: roster.people for role, roster in self._rosters.items()},
            lists_up_card,
        )


def _row_and_field(found: tuple[int, Problem]) -> tuple[int, str]:
    return found[0], found[1].field


def _other_game_advice(some: Entries, game: Game) -> str:
    """Empty unless another game reads the rows plainly better."""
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
