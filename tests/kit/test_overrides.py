"""A handler that raises is reported, and Qt gets an answer that it can use."""

import sys

import pyqtgraph as pg
import pytest
from PySide6.QtCore import QAbstractListModel, QEvent, QIdentityProxyModel, QSize, Qt
from PySide6.QtWidgets import QApplication, QGraphicsRectItem, QGraphicsScene, QWidget, QWidgetItem


def fail(*_):
    raise KeyError


@pytest.fixture
def reported(qapp, monkeypatch):
    kinds = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: kinds.append(kind))
    return kinds


def test_a_class_defined_after_the_window_was_built(user, reported):
    class Mixin:
        sizeHint = fail

    class Late(Mixin, QWidget):
        event = heightForWidth = fail

    late = Late()
    assert (late.sizeHint(), late.heightForWidth(1)) == (QSize(), 0)
    assert late.event(None) is False
    assert QWidgetItem(late).sizeHint().isEmpty()
    assert QApplication.sendEvent(late, QEvent(QEvent.Type.User)) is False
    assert set(reported) == {KeyError}


def test_a_model_answers_with_no_rows_and_no_flags(reported):
    class Model(QAbstractListModel):
        rowCount = flags = data = fail

    model, proxy = Model(), QIdentityProxyModel()
    index = model.createIndex(0, 0)
    proxy.setSourceModel(model)
    assert (proxy.rowCount(), index.flags(), index.data()) == (0, Qt.ItemFlag.NoItemFlags, None)
    assert set(reported) == {KeyError}


def test_graphics_items_are_covered_and_so_are_pyqtgraphs(reported):
    class Item(QGraphicsRectItem):
        boundingRect = fail

    curve, scene = pg.PlotCurveItem(), QGraphicsScene()
    curve.dataBounds = lambda *_, **__: 1 / 0
    for item in (Item(), curve):
        scene.addItem(item)
    assert scene.itemsBoundingRect().isEmpty()
    assert set(reported) == {KeyError, ZeroDivisionError}


def test_a_method_that_qt_does_not_know_still_raises(reported):
    class Widget(QWidget):
        refresh = fail

    with pytest.raises(KeyError):
        Widget().refresh()
    assert not reported
