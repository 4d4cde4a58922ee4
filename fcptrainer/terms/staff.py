"""The game that staff are trained and examined on."""

from fcpengine.games import FOUR_CARD

STAFF_GAME = FOUR_CARD
