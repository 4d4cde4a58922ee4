"""Looking through one trainee's hands."""

from dataclasses import dataclass

from fcpengine.games import DEFAULT_GAME
from fcptrainer.common.terms.sources import NATURAL
from fcptrainer.common.terms.verdicts import TOSS_UP, Verdict
from fcptrainer.storage.database import Database
from fcptrainer.storage.hand_rows import COLUMNS, OF_GAME, RECORDS, HandRecord, sound_hands
from fcptrainer.storage.trainees import OWNED, Trainee

PAGE_SIZE = 200
_VERDICT = (  # `Verdict.of`, in SQL
    f"CASE WHEN timed_out THEN {Verdict.TIME_OUT.value} "
    f"WHEN cost = 0 THEN {Verdict.BEST.value} "
    f"WHEN cost <= {TOSS_UP} THEN {Verdict.TOSS_UP.value} "
    f"WHEN correct THEN {Verdict.BY_THE_CARD.value} "
    f"WHEN misread THEN {Verdict.MISREAD.value} ELSE {Verdict.MISTAKE.value} END"
)
# Hands are stored in the order that they were played, which spares that sort.
_ORDERS = {name: name for name in HandRecord._fields} | {
    "played_at": "id",
    "verdict": _VERDICT,
    "drill": "drill || viewing",  # natural deals are listed by their dealer
}


@dataclass(frozen=True)
class Query:
    verdict: Verdict | None = None
    helped_only: bool = False
    known: int | None = None
    natural: bool | None = None
    cards: tuple[str, ...] = ()  # each is in the player's hand, or was seen in the dealer's
    order: str = "played_at"  # a field of HandRecord, or its verdict
    descending: bool = True
    page: int = 0
    game: str = DEFAULT_GAME.key


def find_hands(db: Database, trainee: Trainee, query: Query) -> tuple[list[HandRecord], int]:
    """One page of decisions, and how many match in all."""
    values: dict[str, object] = {
        "uid": trainee.uid,
        "game": query.game,
        "known": query.known,
        "natural": NATURAL,
    }
    conditions = [OWNED, OF_GAME, "helped" if query.helped_only else "1"]
    if query.verdict is not None:
        conditions.append(f"{_VERDICT} = {query.verdict.value}")
    if query.known is not None:
        conditions.append("known = :known")
    if query.natural is not None:
        conditions.append(f"drill {'=' if query.natural else '<>'} :natural")
    for place, card in enumerate(query.cards):
        conditions.append(f"instr(player || ' ' || seen, :card{place})")
        values[f"card{place}"] = card
    source = f"{RECORDS} WHERE {' AND '.join(conditions)}"
    direction = "DESC" if query.descending else "ASC"
    keys = dict.fromkeys([_ORDERS[query.order], "id", "street"])
    order = ", ".join(f"{key} {direction}" for key in keys)
    with db.connected() as connection:
        (matches,) = connection.execute(f"SELECT count(*) FROM {source}", values).fetchone()
        rows = connection.execute(
            f"SELECT id, {COLUMNS} FROM {source} ORDER BY {order} "
            f"LIMIT {PAGE_SIZE} OFFSET {query.page * PAGE_SIZE:d}",
            values,
        )
        return list(sound_hands(db, rows)), matches


def latest_mistakes(db: Database, trainee: Trainee, game: str, among: int) -> list[HandRecord]:
    """Among so many of the latest hands. A misread is not one, and nor is running out of time."""
    latest = f"SELECT id FROM hands WHERE {OWNED} AND game = :game ORDER BY id DESC LIMIT {among:d}"
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT id, {COLUMNS} FROM {RECORDS} WHERE id IN ({latest}) "
            f"AND {_VERDICT} = {Verdict.MISTAKE.value}",
            {"uid": trainee.uid, "game": game},
        )
        return list(sound_hands(db, rows))
