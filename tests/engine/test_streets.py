"""A game of several streets with a board is stated, solved and settled in the same terms."""

from dataclasses import replace
from itertools import permutations

import grimp
import pytest

from fcpengine import Action, decide, parse_cards
from fcpengine.errors import InputError
from fcpengine.games import GAMES, THREE_CARD
from fcpengine.spot import Spot
from fcpengine.streets import Holder, Street, Valuation
from tests.support import ONE_STREET

DECK = parse_cards("2c 2d 7c 7h Kc Kd As 3h")
FOLD, BET = Action.FOLD, Action.RAISE_1


def deal_it_out(game, seen):
    """Over every way to deal the dealer's two cards and what is left of the board."""
    left = [card for card in DECK if card not in seen.player + seen.board]
    staked = len(seen.earlier)
    if seen.board:
        hands = list(permutations(left, 2))
        won = sum(game.settle(seen.player, his, staked + 1, seen.board).net for his in hands)
        return Valuation({FOLD: -(1 + staked) * len(hands), BET: won}, len(hands))
    later = [replace(seen, board=(card,), earlier=(BET,)).solve() for card in left]
    total = sum(each.total for each in later)
    return Valuation({FOLD: -total, BET: sum(max(each.nets.values()) for each in later)}, total)


LABELS = {FOLD: "Fold", BET: "Bet"}
STUD = replace(
    THREE_CARD,
    key="stud",
    title="Stud",
    streets=(Street({Holder.OWN: 2}, LABELS), Street({Holder.BOARD: 1}, LABELS)),
    solver=deal_it_out,
    dealer_cards=2,
    qualifier=0,
)
KINGS, JUNK, ACE = parse_cards("Kc Kd"), parse_cards("2c 3h"), parse_cards("As")


def test_what_a_game_deals_follows_from_its_streets():
    assert (STUD.player_cards, STUD.up_cards, STUD.actions) == (2, 0, (FOLD, BET))
    assert [STUD.turned(Holder.BOARD, street) for street in (0, 1)] == [0, 1]
    assert [(game.player_cards, game.up_cards) for game in GAMES.values()] == [
        (5, 1),
        (3, 0),
        (2, 0),
    ]


def test_each_street_is_solved_with_best_play_on_the_next():
    last = Spot(STUD, KINGS, board=ACE, earlier=(BET,))
    assert last.street is STUD.streets[1]
    # Of 10 dealer hands, only the 2 and 3 make a straight with the ace: there are two twos.
    assert last.solve().ev == {FOLD: -2, BET: pytest.approx((8 * 3 - 2 * 3) / 10)}
    assert last.solve().cost(FOLD) == pytest.approx(3.8)
    # So too with the 3. With either 2 he has one straight, and with either 7 nothing beats kings.
    assert Spot(STUD, KINGS).solve().ev == {FOLD: -1, BET: pytest.approx((1.8 + 2.4 + 3) / 3)}


def test_the_board_plays_in_both_hands():
    assert STUD.settle(JUNK, KINGS, 2, ACE)[:3] == (1, 2, 1)  # a straight, with its bonus


@pytest.mark.parametrize(
    ("spot", "cause"),
    [
        ({"earlier": (BET,)}, "cards on the board"),
        ({"earlier": (FOLD,), "board": ACE}, "no decision after fold"),
        ({"earlier": (BET, BET), "board": ACE}, "no decision after"),
        ({"earlier": (Action.RAISE_3,), "board": ACE}, "no decision after"),
        ({"earlier": (BET,), "board": KINGS[:1]}, "the board"),
    ],
)
def test_a_spot_that_cannot_arise_is_refused(spot, cause):
    with pytest.raises(InputError, match=cause):
        Spot(STUD, KINGS, **spot)


@pytest.mark.parametrize("game", ONE_STREET)
def test_a_game_of_one_street_is_solved_as_it_is_decided(game):
    player = "2d 6s Tc Jc Kd"[: 3 * game.player_cards]
    assert Spot.parse(game, player, "Js").solve().ev == decide(player, "Js", game=game).ev


def test_no_module_of_the_engine_imports_itself_by_way_of_others():
    graph = grimp.build_graph("fcpengine", cache_dir=None)
    needs = {module: graph.find_upstream_modules(module) for module in graph.modules}
    assert [(a, b) for a in needs for b in needs[a] if a in needs[b]] == []
