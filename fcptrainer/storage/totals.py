"""The stored totals of each full block of hands, which spare Progress from reading them all.

They are only ever a short cut. The schema's triggers delete those of a block that changes, and a
block whose totals are missing or damaged is read from its hands.
"""

import contextlib
import json
import sqlite3
import zlib
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from fcpengine.games import GAMES
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.storage.database import Database
from fcptrainer.storage.groups import KEYS, Conditions, Groups
from fcptrainer.storage.hand_rows import HAND
from fcptrainer.storage.measures import Measured, measure
from fcptrainer.storage.schema import BLOCK_BITS
from fcptrainer.storage.sums import SUMS
from fcptrainer.storage.trainees import Trainee

_RULES = KEYS, SUMS, TOSS_UP  # in every checksum, so that totals made by other rules are not used
_OPEN_BLOCK = f"SELECT ifnull(max(id), 0) >> {BLOCK_BITS} FROM hands"  # the one being filled
# A trainee's blocks, found by leaping through the index, with whatever is stored for them.
_STORED = f"""
    WITH RECURSIVE blocks (owner, number) AS (
        SELECT id, (SELECT min(id) >> {BLOCK_BITS} FROM hands WHERE trainee = trainees.id)
        FROM trainees WHERE uid = :uid
        UNION ALL
        SELECT owner, (
            SELECT min(id) >> {BLOCK_BITS} FROM hands
            WHERE trainee = owner AND id > ((number << {BLOCK_BITS}) | {(1 << BLOCK_BITS) - 1})
        ) FROM blocks WHERE number IS NOT NULL
    )
    SELECT owner, number, checksum, CAST(content AS BLOB) FROM blocks
    LEFT JOIN totals ON trainee = owner AND block = number AND game = :game
    WHERE number IS NOT NULL"""


class Block(NamedTuple):
    """One trainee's hands of one game, among a run of ids."""

    owner: int
    number: int
    game: str

    def measured(self, db: Database) -> Measured:
        return measure(db, self.owner, self.game, _ids(self.number))

    def checksum(self, content: bytes) -> int:
        return zlib.crc32(content, zlib.crc32(repr((_RULES, *self)).encode()))


def blocks_of(db: Database, trainee: Trainee, game: str) -> Iterator[Groups]:
    """All his sound hands, a block at a time."""
    for block, content in _stored(db, trainee, game):
        groups, damaged = _unpacked(content) if content else block.measured(db)
        db.damaged[HAND].update(damaged)
        yield groups if content else groups.merged()


def one_by_one(db: Database, trainee: Trainee, game: str, groups: Groups) -> Groups:
    """His hands under the conditions of these, each in a group of its own and in stored order."""
    with db.connected() as connection:
        found = connection.execute("SELECT id FROM trainees WHERE uid = ?", [trainee.uid])
        (owner,) = found.fetchone()
    numbers = np.unique(groups.last_ids >> BLOCK_BITS).tolist()
    hands = Groups.joined([Block(owner, each, game).measured(db).groups for each in numbers])
    return hands.under(groups.met)


@contextlib.contextmanager
def kept_up(db: Database) -> Iterator[None]:
    """Stores the totals of the blocks that are filled meanwhile."""
    with db.transaction() as connection:
        (before,) = connection.execute(_OPEN_BLOCK).fetchone()
        yield
        (after,) = connection.execute(_OPEN_BLOCK).fetchone()
        for number in range(before, after):
            for owner, game in product(_owners(connection, number), GAMES):
                store(db, Block(owner, number, game))


def lacking(db: Database, trainee: Trainee, game: str) -> list[Block]:
    """His full blocks that have no sound totals, as after a migration."""
    with db.connected() as connection:
        (last,) = connection.execute(_OPEN_BLOCK).fetchone()
    stored = _stored(db, trainee, game)
    return [block for block, content in stored if not content and block.number < last]


def store(db: Database, block: Block) -> None:
    """The hands are read in the transaction that writes, so none can change in between."""
    with db.transaction() as connection:
        if block.owner in _owners(connection, block.number):
            groups, damaged = block.measured(db)
            content = _packed(Measured(groups.merged(), damaged))
            connection.execute(
                "INSERT OR REPLACE INTO totals VALUES (?, ?, ?, ?, ?)",
                (*block, block.checksum(content), content),
            )


def _stored(db: Database, trainee: Trainee, game: str) -> Iterator[tuple[Block, bytes | None]]:
    with db.connected() as connection:
        rows = connection.execute(_STORED, {"uid": trainee.uid, "game": game}).fetchall()
    for owner, number, checksum, content in rows:
        block = Block(owner, number, game)
        yield block, content if content and checksum == block.checksum(content) else None


def _ids(number: int) -> range:
    return range(number << BLOCK_BITS, (number + 1) << BLOCK_BITS)


def _owners(connection: sqlite3.Connection, number: int) -> list[int]:
    ids = _ids(number)
    query = "SELECT DISTINCT trainee FROM hands WHERE id BETWEEN ? AND ?"
    return [owner for (owner,) in connection.execute(query, (ids[0], ids[-1]))]


def _packed(measured: Measured) -> bytes:
    """A line of JSON, and then the arrays."""
    groups, damaged = measured
    head = json.dumps([groups.conditions, damaged, len(groups.times)]).encode()
    arrays = groups.keys.astype("<i8"), groups.sums.astype("<f8"), groups.seconds.astype("<f8")
    return b"".join([head, b"\n", *(each.tobytes() for each in arrays)])


def _unpacked(content: bytes) -> Measured:
    head, _, body = content.partition(b"\n")
    conditions, damaged, count = json.loads(head)
    keys = np.frombuffer(body, "<i8", len(KEYS) * count).reshape(len(KEYS), count)
    rest = np.frombuffer(body, "<f8", offset=keys.nbytes)
    sums, seconds = rest[: len(SUMS) * count].reshape(len(SUMS), count), rest[len(SUMS) * count :]
    return Measured(
        Groups([Conditions(*each) for each in conditions], keys, sums, seconds), damaged
    )
