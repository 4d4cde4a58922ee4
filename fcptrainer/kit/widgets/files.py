"""Asking for a file, and saving one without holding up the window."""

import re
from collections.abc import Callable
from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QDir, QFileInfo, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from fcptrainer.common.disk import check_save
from fcptrainer.common.names import plain
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import styled_parent

PDF_FILES = "PDF files (*.pdf)"
CSV_FILES = "CSV files (*.csv)"


def file_name(title: str) -> str:
    return re.sub(r'[\\/:*?"<>|\s]+', " ", plain(title)).strip()


def _free_name(folder: str, name: str) -> str:
    """Numbered if it is taken, so that accepting what is offered never replaces a file."""
    stem, suffix = Path(name).stem, Path(name).suffix
    names = chain([name], (f"{stem} ({number}){suffix}" for number in count(2)))
    return next(each for each in names if not QDir(folder).exists(each))


def choose_file(
    parent: QWidget,
    context: Context,
    title: str,
    kinds: str,
    then: Callable[[Path], object],
    save_as: str = "",
) -> None:
    """Ask for a file to open or, given a name to suggest, for where to save one."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = filter(None, (context.settings.folder, documents))
    start = next((each for each in folders if QFileInfo(each).isDir()), QDir.homePath())
    dialog = QFileDialog(styled_parent(parent), title, start, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix[1:])
        dialog.selectFile(_free_name(start, file_name(save_as)))
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        context.change(folder=str(path.parent))
        if save_as:  # before the work of making the file, which may be long
            context.files.run(partial(check_save, path, Path(save_as).suffix), lambda _: then(path))
        else:
            then(path)

    dialog.accepted.connect(chosen)
    dialog.open()


def save_file(
    parent: QWidget,
    context: Context,
    name: str,
    kinds: str,
    write: Callable[[Path], object],
    then: Callable[[], object] = lambda: None,
) -> None:
    """Ask where, write on a worker, and say when it is done."""

    def saved(path: Path) -> None:
        context.confirm(f"Saved {path}")
        then()

    def chosen(path: Path) -> None:
        context.files.run(partial(write, path), lambda _: saved(path))

    choose_file(parent, context, "Save", kinds, chosen, save_as=name)
