import shutil

from fcptrainer.storage.backup import back_up, restore
from fcptrainer.storage.dealer_audits import (
    DealerAudit,
    all_audits,
    delete_audit,
    save_audit,
)
from tests.support import DATA


def audit(uid, dealer, employee_id="", date="2026-03-02", leak_ids=""):
    return DealerAudit(uid, dealer, employee_id, date, "FC-2", "Ruiz", leak_ids)


def test_the_summary_says_what_was_seen():
    seen = audit("a", "Kim", leak_ids="raised-tray seat-3 seat-1")
    assert seen.summary == "Hole card visible from seat 1 and seat 3; raised tray"
    assert audit("a", "Kim").summary == "No leak seen"


def test_a_damaged_audit_is_left_out(db):
    for each in (audit("a", "Kim"), audit("b", "Kim", date="x"), audit("c", "Kim", leak_ids="x")):
        save_audit(db, each)
    assert ([each.uid for each in all_audits(db)], len(db.damaged["dealer audit"])) == (["a"], 2)


def test_a_deleted_audit_is_wiped_from_every_copy(db, home, tmp_path):
    def holders():
        return [each for each in home.iterdir() if b"Zebulon" in each.read_bytes()]

    home.mkdir()
    shutil.copy(DATA / "format-2.sqlite3", db.path)
    save_audit(db, gone := audit("a", "Zebulon"))
    save_audit(db, kept := audit("b", "Kim"))
    back_up(db, backup := tmp_path / "saved.fcpbackup")
    restore(db, backup)
    assert len(holders()) > 1
    delete_audit(db, gone)
    assert (all_audits(db), holders()) == ([kept], [])
