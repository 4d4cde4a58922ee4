"""The open case's ledger, settled on a worker for whichever views are showing it."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from fcpengine.auditing import Ledger, settle_record
from fcptrainer.common.numbers import currency_symbol
from fcptrainer.kit.services.context import Context, describe
from fcptrainer.surveillance.ui.open_case import OpenCase


class Books(QObject):
    outdated = Signal()  # a view that is showing calls `update`
    changed = Signal()

    def __init__(self, context: Context, case: OpenCase) -> None:
        super().__init__()
        self._case, self._worker = case, context.new_worker()
        self._settled: object = None
        self.ledger: Ledger | None = None
        self.is_working, self.problem = False, ""
        for signal in (
            case.rows_changed,
            case.rechecked,
            case.terms_changed,
            context.settings_changed,
        ):
            signal.connect(self.outdated)
        case.closed.connect(self._forget)

    @property
    def symbol(self) -> str:
        return currency_symbol(self._case.editor.case.currency)

    def update(self) -> None:
        editor = self._case.editor
        checked, house = editor.checked, self._case.house
        if (state := (editor.case.uid, checked, house, self.symbol)) == self._settled:
            return
        self._settled = state
        self._worker.cancel()
        self._take(None, is_working=checked is None or bool(checked.rounds))
        if checked is not None and checked.rounds:
            self._worker.run(
                partial(settle_record, checked.rounds, house),
                self._take,
                lambda error: self._take(None, problem=describe(error)),
            )

    def _forget(self) -> None:
        if self._settled is not None:
            self._settled = None
            self._worker.cancel()
            self._take(None, is_working=True)

    def _take(self, ledger: Ledger | None, is_working: bool = False, problem: str = "") -> None:
        self.ledger, self.is_working, self.problem = ledger, is_working, problem
        self.changed.emit()
