"""A check after an edit says just what a fresh one does, and leaves the rest of the case alone."""

import random

import pytest

from fcpengine.games import DEFAULT_GAME, GAMES
from fcpengine.steps import finish
from fcptrainer.storage.cases import Entry, with_changes
from fcptrainer.surveillance.cases.sample import sample_entries
from fcptrainer.surveillance.rundown.checking import checker, gathering, impossible, lines, pieces
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.checking.memo import Memo
from tests.surveillance.messy_cases import messy_case, random_change


def in_full(checked):
    """As text, in which the order of rows counts, and 25 is not 25.0."""
    return list(map(repr, checked._replace(filled=sorted(checked.filled))))


def plainly_checked(entries, game):
    """Afresh, in one piece, and with every row held against every other."""

    def every_place(lists):
        return [list(range(len(each) // 8)) for each in lists]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pieces, "SIZE", 10**9)
        patch.setattr(checker, "recurring", every_place)
        patch.setattr(gathering, "recurring", every_place)
        patch.setattr(gathering, "clean_cuts", lambda *_: set())
        patch.setattr(impossible, "needs_no_check", lambda *_: False)
        return finish(check_rows(entries, game))


@pytest.mark.parametrize("cases", [6, pytest.param(40, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_checking_again_gives_what_a_fresh_check_gives(game, cases, monkeypatch):
    rng, memo = random.Random(game.key), Memo()
    for _ in range(cases):
        monkeypatch.setattr(pieces, "SIZE", rng.choice([3, 8, 20]))
        entries = messy_case(rng, game)
        for _ in range(20):
            entries = with_changes(entries, random_change(rng, entries))
            steps = check_rows(entries, game, memo)
            if rng.random() < 0.1:  # the next edit cancels it
                for _ in range(rng.randrange(40)):
                    next(steps, None)
            else:
                assert in_full(finish(steps)) == in_full(plainly_checked(entries, game))


def test_an_edit_reads_only_its_piece_again(monkeypatch):
    read, row_reader = [], lines.row_reader
    monkeypatch.setattr(pieces, "SIZE", 20)
    monkeypatch.setattr(lines, "row_reader", lambda *how: read.append(how) or row_reader(*how))
    entries, memo = sample_entries(DEFAULT_GAME), Memo()
    before = finish(check_rows(entries, DEFAULT_GAME, memo)).rounds
    read.clear()
    after = finish(check_rows(with_changes(entries, {110: Entry()}), DEFAULT_GAME, memo)).rounds
    assert len(read) == 1
    assert sum(one is not other for one, other in zip(before, after, strict=True)) < 10


def test_nameless_rows_that_are_entered_twice_are_found_by_their_ranks():
    holes = "Kd 2c 3c 4c 5c 7h", "Qd 2d 3d 4d 5d 7s", "Jd 2h 3h 4h 5h 7c"
    rows = [Entry(player_cards="A A 9 8 6", hole_cards=each, action="1") for each in holes]
    entries = dict(enumerate(rows * 2, 1))
    checked = finish(check_rows(entries, DEFAULT_GAME))
    assert checked.repeats == {"Player": [4, 5, 6]}
    assert in_full(checked) == in_full(plainly_checked(entries, DEFAULT_GAME))
