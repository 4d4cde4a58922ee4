import subprocess
import sys

CHECK = """
import os, sys
from PySide6 import QtCore, QtGui, QtWidgets
from fcptrainer.kit.charts import chart, loading
from fcptrainer.kit.services.jobs import Worker

def made():
    return [len(vars(module)) for module in (QtCore, QtGui, QtWidgets)]

def on_the_worker(load=loading.canvas_class):
    before, modules = made(), set(sys.modules)
    load()
    new = [name for name in set(sys.modules) - modules if name.startswith("PySide6.Qt")]
    os._exit(0 if made() == before and not new else 1)

app, worker = QtCore.QCoreApplication(), Worker(lambda _: os._exit(2))
loading.canvas_class = on_the_worker
loading.load_charts(worker, app.quit)
app.exec()
"""


def test_the_worker_that_imports_pyqtgraph_makes_no_qt_class():
    assert subprocess.run([sys.executable, "-c", CHECK], timeout=60).returncode == 0
