"""Small builders that many tests share."""

import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

from pypdf import PdfReader

from fcpengine import Action, AnteBonus, parse_cards
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.payouts import House
from fcptrainer.common.deal import lay_out
from fcptrainer.common.terms.dealers import Dealer, ready_made
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.grading import Answer, grade, replay
from fcptrainer.storage.database import Database
from fcptrainer.storage.dealers import as_stored, dealer_name
from fcptrainer.storage.hands import all_hands
from fcptrainer.storage.paths import records_file

DATA = Path(__file__).parent / "data"
# Against the first three dealer cards, raising 1 is best by 0.07 antes. The dealer wins.
EXAMPLE = "2d 6s Tc Jc Kd", "2c 6h Js Jh 8d 4s"
# The short card's row is "Pair", and it raises 1. The full card raises 3, which gains 0.18 antes.
BEYOND_THE_SHORT_CARD = "Qs Tc 9c 9s 8c", "Th 2d 2s Ac 7c 5h"
# The short card raises 1, and folding is better by 0.12 antes.
CARD_IS_NOT_BEST = "Jd 9c 4s 4c 3s", "Jh Qh Ac 2d 7s 8c"


def presets(game, hole_cards=None):
    """The ready-made dealers' viewings, by name."""
    usual = game.playbook.first_known - game.up_cards
    dealers = ready_made(House.usual(game), usual if hole_cards is None else hole_cards)
    return {each.name: each.viewing for each in dealers}


def own_dealer(name, viewing):
    """The settings that keep him and choose him."""
    dealer = Dealer.own(name, Viewing.parse(viewing), House.usual(FOUR_CARD))
    return {dealer_name(FOUR_CARD, name): as_stored(dealer), "dealer": dealer.key}


def deal(player=EXAMPLE[0], dealer=EXAMPLE[1], viewing="2", bonus="25-20-2"):
    cards = list(parse_cards(f"{player} {dealer}"))
    cards += [card for card in range(52) if card not in cards]
    return lay_out(cards, Viewing.parse(viewing), AnteBonus.parse(bonus))


def three_card(action, player, dealer, viewing="1", at=None):
    """A graded hand of Three Card Poker."""
    cards = list(parse_cards(f"{player} {dealer}"))
    cards += [card for card in range(52) if card not in cards]
    dealt = lay_out(cards, Viewing.parse(viewing, THREE_CARD.key), THREE_CARD.bonus)
    return grade(dealt, Answer(Action(action), 1.5, at or datetime.now(UTC)))


def graded(action="fold", *cards, at=None, seconds=1.5, **options):
    return grade(deal(*cards, **options), Answer(Action(action), seconds, at or datetime.now(UTC)))


def replays(record):
    """Whether it is graded again just as it was stored. Release 1.0 filed a glimpse otherwise."""
    again = replay(record)
    return record == again.record._replace(
        kind=record.kind if again.deal.spot.partial else again.record.kind
    )


def stored_hands():
    with Database(records_file(), read_only=True) as db:
        return [record for _, record in all_hands(db)]


def python(code, *arguments, env=None, **options):
    """Start a fresh interpreter whose output can be read as text."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, env={**os.environ, **(env or {})}, **pipes, **options)


def pdf_pages(path):
    """The text of each page, without spaces, which a PDF does not really keep."""
    return ["".join(page.extract_text().split()) for page in PdfReader(path).pages]


ONE_STREET = [game for game in GAMES.values() if len(game.streets) == 1]
