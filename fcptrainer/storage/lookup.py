"""The names and IDs that are written in all the cases."""

from typing import NamedTuple

from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import as_text


class Mention(NamedTuple):
    case_uid: str
    field: str  # "player" or "dealer"
    name: str
    id: str


def mentions(db: Database) -> list[Mention]:
    """Each spelling once for each case."""
    found = []
    with db.connected() as connection:
        for field in ("player", "dealer"):
            rows = connection.execute(
                f"SELECT DISTINCT {as_text(('uid', f'r.{field}', f'r.{field}_id'))} "
                "FROM case_rows r JOIN cases ON cases.id = case_id"
            )
            found += [Mention(uid, field, name, given_id) for uid, name, given_id in rows]
    return found
