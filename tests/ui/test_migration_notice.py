import shutil

from fcptrainer.storage.paths import records_file
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from tests.ui.tour import DATA


def test_a_notice_stands_only_while_older_records_are_updated(qtbot, home):
    def notices_on_opening():
        context, told = Context(), []
        context.noticed.connect(told.append)
        records = Records(context)
        qtbot.waitUntil(lambda: bool(records.trainees))
        records.close()
        qtbot.waitUntil(lambda: context.is_idle)
        return told

    home.mkdir()
    shutil.copy(DATA / "format-1.sqlite3", records_file())
    shown, withdrawn = notices_on_opening()
    assert shown.text.startswith("Updating your records")
    assert withdrawn == shown._replace(text="")
    assert notices_on_opening() == []
