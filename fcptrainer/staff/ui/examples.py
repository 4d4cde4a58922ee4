"""Still pictures of play, to show what an exercise looks like before it begins."""

from dataclasses import replace

from PySide6.QtWidgets import QSizePolicy, QWidget

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.staff.course import example_hand
from fcptrainer.staff.ui.watching.camera import CameraView
from fcptrainer.staff.watching.replay import sample
from fcptrainer.table import scene
from fcptrainer.table.table_view import TableView


def fit_any_room(picture: QWidget) -> None:
    picture.setMinimumSize(200, 100)
    picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)


def hand_to_play(context: Context, game: Game) -> TableView:
    deal = example_hand(game, game.playbook.first_known - game.up_cards)
    return _still(context, scene.before_answer(deal, True))


def hand_played(context: Context, game: Game, ante: int = 1) -> TableView:
    turned = scene.turned_up(example_hand(game, 0), game.actions[-1].stake)
    return _still(context, replace(turned, ante=ante))


def whole_table(context: Context, game: Game, is_watched: bool = False) -> CameraView:
    camera = CameraView(context)
    camera.keeps_a_still = is_watched
    fit_any_room(camera)
    camera.show_replay(sample(game))
    return camera


def _still(context: Context, shown: scene.Scene) -> TableView:
    table = TableView(context)
    fit_any_room(table)
    table.show_scene(shown, still=True)
    return table
