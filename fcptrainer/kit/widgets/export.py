"""Taking a result away: to the clipboard, a CSV file or a picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QMenu, QWidget

from fcptrainer.common.csv_out import clipboard_text, write_sheet
from fcptrainer.common.disk import replacing
from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.files import CSV_FILES, save_file
from fcptrainer.kit.widgets.zoom import when_zoomed


class ExportButton(Button):
    def __init__(
        self, context: Context, sheet: Callable[[], Sheet], picture: QWidget | None = None
    ) -> None:
        super().__init__("Copy or save", role="quiet", icon="export")
        self.setText("")
        self.setToolTip("Copy or save")
        when_zoomed(self, lambda: self.setFixedSize(px(24), px(20)))
        self._context, self._sheet, self._picture = context, sheet, picture
        menu = QMenu(self)
        menu.addAction("Copy the numbers", self._copy)
        menu.addAction("Save as CSV…", self._save_csv)
        if picture is not None:
            menu.addAction(
                "Copy the picture", lambda: QGuiApplication.clipboard().setImage(self._grab())
            )
            menu.addAction("Save as PNG…", self._save_png)
        self.setMenu(menu)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(clipboard_text(self._sheet()))

    def _grab(self) -> QImage:
        assert self._picture is not None
        self.hide()
        image = self._picture.grab().toImage()
        self.show()
        return image

    def _save_csv(self) -> None:
        sheet = self._sheet()
        write = partial(write_sheet, sheet=sheet)
        save_file(self, self._context, f"{sheet.title}.csv", CSV_FILES, write)

    def _save_png(self) -> None:
        write = partial(_write_png, image=self._grab())
        save_file(self, self._context, f"{self._sheet().title}.png", "PNG pictures (*.png)", write)


def _write_png(path: Path, image: QImage) -> None:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    with replacing(path) as scratch:
        scratch.write_bytes(buffer.data().data())
