"""The ready-made viewings in Practice's menu: what shows, and for how long."""

from dataclasses import replace

from fcpengine.games import Game
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.simulation import TEAM_SEATS, coarse_read
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.terms.viewing import Viewing


def presets(game: Game) -> dict[str, Viewing]:
    """Each keeps the number of hole cards that is set on the table."""
    clear = Viewing.clear(game, game.playbook.first_known)
    coarse = coarse_read(game)
    return {
        "Clear view": clear,
        "Quick flash": replace(clear, flash=1),
        "Glimpses": replace(clear, partial=(ReadKind.RANK, coarse)),
        **(
            {"Ace, paint, pip": replace(clear, partial=(coarse,) * MAX_PARTIAL_READS)}
            if coarse is ReadKind.PIP
            else {}
        ),
        "Team play": replace(clear, seats=TEAM_SEATS),
        "Real table": replace(clear, partial=(coarse,), share=60, flash=1.5, clock=10),
    }


def preset_name(viewing: Viewing) -> str | None:
    named = presets(viewing.game).items()
    return next((name for name, each in named if each.with_hole_cards(viewing) == viewing), None)


def brief_label(viewing: Viewing) -> str:
    """For a list, where a preset's name stands in for its glimpses and clocks."""
    for name, preset in presets(viewing.game).items():
        if viewing.partial and preset.with_hole_cards(viewing).effective() == viewing:
            return f"{exposure_name(viewing.game, viewing.known)}: {name}"
    return viewing.label
