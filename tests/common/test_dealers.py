import json
import random
import re
from collections import Counter

import pytest

from fcpengine.cycle import exact_edge
from fcpengine.errors import InputError
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.payouts import House
from fcpengine.reads import ReadKind
from fcpengine.simulation import Sight
from fcpengine.steps import finish
from fcptrainer.common import kept_cards
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.own_files import data_folder, is_own_file
from fcptrainer.common.terms.card_rows import CardId, cards_for, make_cards
from fcptrainer.common.terms.dealers import Dealer
from fcptrainer.common.terms.topics import parse_topic
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.common.worth_words import to_be_playable
from fcptrainer.storage.dealers import as_stored, dealer_name
from fcptrainer.storage.settings import load_settings, save_settings

MIXED = "2 partial=paint share=40 + 1 share=25"
PAINT = (ReadKind.PAINT,)
UNSHIPPED = CardId(THREE_CARD.key, 1, partial=PAINT)  # small enough to be counted at once


def test_a_mix_has_one_code_however_it_was_entered():
    viewing = Viewing.parse("1 share=10 + 0 share=35 + 2 partial=paint share=40 + 1 share=15")
    assert (viewing.code, viewing) == (MIXED, Viewing.parse(MIXED))
    assert viewing.label == "1 clear card and a paint read on 40% of hands; 1 hole card on 25%"
    with pytest.raises(InputError, match="is not a viewing"):
        Viewing.parse("2 share=60 + 1 share=50")


def test_each_view_is_dealt_on_its_share_of_hands_and_has_its_own_card():
    rng, viewing = random.Random(1), Viewing.parse(MIXED)
    deals = [deal_natural(rng, viewing, FOUR_CARD.bonus) for _ in range(4000)]
    shares = {sight: n / 4000 for sight, n in Counter(each.sight for each in deals).items()}
    assert shares == pytest.approx(
        {Sight(3, PAINT): 0.4, Sight(2): 0.25, Sight(1): 0.35}, abs=0.025
    )
    assert {each.card for each in deals} == set(cards_for(viewing, "optimal"))


@pytest.mark.parametrize("code", [MIXED, "2 share=20", "0", "1 partial=pip share=30"])
def test_the_advice_for_a_losing_dealer_is_just_enough(code):
    game = THREE_CARD if "pip" in code else FOUR_CARD
    viewing = Viewing.parse(code, game.key)
    advice = to_be_playable(viewing, game, worth(viewing, game.bonus))
    count, share = map(int, re.search(r"(\d) clear hole cards? on (\d+)%", advice).groups())
    enough, short = (Viewing.of(game, count, share=x) for x in (share, share - 1))
    assert worth(short, game.bonus).edge < 0 < worth(enough, game.bonus).edge


def test_a_dealer_who_shows_too_seldom_is_told_how_often_would_do():
    def advice(code):
        viewing = Viewing.parse(code)
        return to_be_playable(viewing, FOUR_CARD, worth(viewing, FOUR_CARD.bonus))

    assert 0.37 * exact_edge(FOUR_CARD, 3) + 0.63 * exact_edge(FOUR_CARD, 1) > 0
    assert advice("2 share=36").startswith(
        "For best play to win, it takes this view on 37% of hands, not 36%"
    )
    assert advice("2 share=37") == ""


def test_a_card_is_made_once_and_kept_and_a_damaged_one_is_made_again(monkeypatch):
    assert CardId.covering(THREE_CARD, UNSHIPPED.sight, "card") is None
    assert not parse_topic("row 1 paint 1 0", THREE_CARD.key).is_at_hand
    finish(make_cards([UNSHIPPED]))
    assert [row.texts for row in UNSHIPPED.rows] == [("No paint", "Any hand"), ("Paint", "Q-J-5")]
    (file,) = (data_folder() / "cards").iterdir()
    assert is_own_file(file)
    monkeypatch.setattr(kept_cards, "_texts", {})  # as after a restart
    assert UNSHIPPED.is_at_hand
    monkeypatch.setattr(kept_cards, "_texts", {})
    file.write_text(file.read_text()[:100])
    assert not UNSHIPPED.is_at_hand
    finish(make_cards([UNSHIPPED]))
    assert len(json.loads(file.read_text())["rows"]) == 2


def test_a_card_that_cannot_be_saved_still_serves():
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "cards").touch()
    finish(make_cards([UNSHIPPED]))
    assert len(UNSHIPPED.rows) == 2


@pytest.mark.parametrize(
    ("code", "name"), [("3 flash=1", "Quick flash"), ("3 partial=suit share=70", "My dealer")]
)
def test_the_viewing_that_2_0_kept_opens_as_a_dealer(tmp_path, code, name):
    save_settings(path := tmp_path / "settings.json", {"viewing": code, "bonus": "30-15-2"})
    dealer = load_settings(path)[0].dealer(FOUR_CARD)
    assert (dealer.name, dealer.viewing.code, str(dealer.game.bonus)) == (name, code, "30-15-2")
    save_settings(path, {"dealer": "team"})
    settings = load_settings(path)[0]
    assert settings.dealer(FOUR_CARD).title == "3 hole cards: Team play"
    assert (dealer in settings.own_dealers(FOUR_CARD)) == dealer.is_own
    save_settings(path, {dealer_name(FOUR_CARD, name): None})
    assert load_settings(path)[0].own_dealers(FOUR_CARD) == []


def test_a_damaged_dealer_is_named_and_the_others_open(tmp_path):
    good = Dealer.own("J. R.", Viewing.parse(MIXED), House.usual(FOUR_CARD))
    stored = {"dealer.four-card.Al": {"viewing": "9"}, "dealer": "own:Al"}
    stored[dealer_name(FOUR_CARD, good.name)] = as_stored(good)
    save_settings(path := tmp_path / "settings.json", stored)
    settings, warning = load_settings(path)
    assert warning.endswith("could not be read: dealer.four-card.Al")
    assert (settings.own_dealers(FOUR_CARD), settings.dealer(FOUR_CARD).key) == ([good], "clear")
