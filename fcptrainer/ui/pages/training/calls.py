"""A trainee's running score in one drill."""

from functools import partial

from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee
from fcptrainer.training.staff.roster import Calls
from fcptrainer.ui.pages.base import RecordsPage
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.widgets.labels import Figure


class DrillPage(RecordsPage):
    """`captions` name the fields of `Calls`, as many of them as the drill shows."""

    def __init__(self, records: Records, kind: str, captions: tuple[str, ...]) -> None:
        super().__init__(records)
        self._kind = kind
        self.figures = [Figure(caption) for caption in captions]

    def load(self, trainee: Trainee) -> None:
        self.records.use(partial(results.record_of, trainee=trainee), self._show_calls)

    def record_call(self, subject: str, present: bool, called: bool, hands: int = 0) -> None:
        rows = [results.new_result(self._kind, subject, present, called, hands)]
        self.records.keep(partial(results.save, trainee=self.records.trainee, rows=rows))

    def _show_calls(self, record: results.Record) -> None:
        calls = Calls.of(record.results, self._kind)
        for figure, text in zip(
            self.figures, [*map(str, calls[:4]), calls.hands_text], strict=False
        ):
            figure.show_value(text)
