"""What auditors saw of how each dealer handles the cards."""

import datetime
from enum import StrEnum
from typing import NamedTuple

from fcptrainer.common.grammar import listed, sentence_case
from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import screened


class Leak(StrEnum):
    """A “No” on the dealer audit checklist. The values are stored."""

    RAISED_TRAY = "raised-tray"
    BLOCKED_PATH = "blocked-path"
    KEPT_HIGH = "kept-high"
    NOT_SLID = "not-slid"
    DEALT_EARLY = "dealt-early"
    SEAT_1 = "seat-1"
    SEAT_2 = "seat-2"
    SEAT_3 = "seat-3"
    SEAT_4 = "seat-4"
    SEAT_5 = "seat-5"
    ELSEWHERE = "elsewhere"


CAUSES = {
    Leak.RAISED_TRAY: "raised tray",
    Leak.BLOCKED_PATH: "path not clear",
    Leak.KEPT_HIGH: "packet not brought down",
    Leak.NOT_SLID: "packet not slid flat",
    Leak.DEALT_EARLY: "hole cards out before all acted",
}
SEEN_FROM = {
    Leak.SEAT_1: "seat 1",
    Leak.SEAT_2: "seat 2",
    Leak.SEAT_3: "seat 3",
    Leak.SEAT_4: "seat 4",
    Leak.SEAT_5: "seat 5",
    Leak.ELSEWHERE: "elsewhere",
}


class DealerAudit(NamedTuple):
    """A row of `dealer_audits`."""

    uid: str
    dealer: str
    employee_id: str
    date: str  # of the audit, like 2026-03-02
    table_name: str
    auditor: str
    leak_ids: str = ""  # values of `Leak`, with spaces between
    note: str = ""

    @property
    def leaks(self) -> list[Leak]:
        return list(map(Leak, self.leak_ids.split()))

    @property
    def summary(self) -> str:
        """What was seen, on one line: “Hole card visible from seat 3; raised tray”."""
        places = [words for leak, words in SEEN_FROM.items() if leak in self.leaks]
        seen = [f"hole card visible from {listed(places)}"] if places else []
        causes = [words for leak, words in CAUSES.items() if leak in self.leaks]
        return sentence_case("; ".join(seen + causes)) if self.leaks else "No leak seen"


_COLUMNS = ", ".join(DealerAudit._fields)


def save_audit(db: Database, audit: DealerAudit) -> None:
    """Saving the same one again adds nothing."""
    with db.transaction() as connection:
        connection.execute(
            f"INSERT OR IGNORE INTO dealer_audits ({_COLUMNS}) "
            f"VALUES ({', '.join('?' * len(audit))})",
            audit,
        )


def all_audits(db: Database) -> list[DealerAudit]:
    """The latest first."""
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT rowid, {_COLUMNS} FROM dealer_audits ORDER BY date DESC, rowid DESC"
        )
        return [audit for _, audit in screened(db, "dealer audit", DealerAudit, _check, rows)]


def delete_audit(db: Database, audit: DealerAudit) -> None:
    """It is wiped from every copy in the data folder."""
    db.erase("dealer_audits", audit.uid)


def _check(audit: DealerAudit) -> object:
    """Raises if the row is damaged."""
    return datetime.date.fromisoformat(audit.date), audit.leaks
