"""How Ultimate Texas Hold'em is taught."""

from dataclasses import replace

from fcpengine.games.three_card.playbook import PLAYBOOK as _PLACEHOLDER

PLAYBOOK = replace(
    _PLACEHOLDER, first_known=1, example=("Kd 5d", "8c"), card_exposures=range(0), fixed={}
)
