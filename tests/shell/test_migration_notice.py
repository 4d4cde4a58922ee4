import shutil

from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.storage import results
from fcptrainer.storage.paths import records_file
from fcptrainer.storage.trainees import save_trainee
from tests.support import DATA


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


def test_a_result_that_beats_the_opening_goes_to_the_current_trainee(qtbot, db):
    save_trainee(db, "First")
    context = Context()
    context.change(trainee=save_trainee(db, "Second").uid)
    records = Records(context)
    assert records.trainee is None
    records.keep_result(results.new_result(results.LESSON, "game"))
    records.close()
    qtbot.waitUntil(lambda: context.is_idle)
    assert [each.trainee.name for each in results.all_records(db) if each.results] == ["Second"]
