"""Still pictures of play, to show what an exercise looks like before it begins."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.staff.course import example_hand
from fcptrainer.staff.ui.watching.camera import CameraView
from fcptrainer.staff.watching.replay import sample
from fcptrainer.table import scene
from fcptrainer.table.table_view import TableView


def fit_any_room(picture: QWidget) -> None:
    picture.setMinimumSize(200, 60)
    picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)


def hand_played(context: Context, game: Game) -> TableView:
    fit_any_room(table := TableView(context))
    table.show_scene(scene.turned_up(example_hand(game), game.actions[-1].stake), still=True)
    return table


def whole_table(context: Context, game: Game) -> CameraView:
    fit_any_room(camera := CameraView(context))
    camera.keeps_a_still = True
    camera.show_replay(sample(game))
    return camera
