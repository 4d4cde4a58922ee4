"""`fcp history`: the hands that were practiced."""

from collections.abc import Iterator

from fcpengine.games import GAMES
from fcptrainer.cli.command import Arguments, Commands, Output, add_command, warn
from fcptrainer.common.numbers import cost
from fcptrainer.common.sheet import Number, Sheet
from fcptrainer.common.times import local_time
from fcptrainer.progress.naming import answer_cell, verdict_cell
from fcptrainer.storage.damage import damage_note
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import HandRecord, all_hands
from fcptrainer.storage.paths import records_file


def register(commands: Commands) -> None:
    add_command(commands, "history", _history, "every decision made in practice, oldest first")


def _history(args: Arguments) -> Output:
    with Database(records_file(), read_only=True) as db:
        hands = list(all_hands(db))
    if note := damage_note(db.damaged):
        warn(note)
    return Output([_as_json(*hand) for hand in hands] if args.json else None, _lines(hands))


def _as_json(trainee: str, hand: HandRecord) -> dict[str, object]:
    return {
        "played_at": hand.played_at,
        "trainee": trainee,
        "player": hand.player,
        "dealer": hand.dealer,
        "seen": hand.seen,
        "dead": hand.dead,
        "known": hand.known,
        "bonus": hand.bonus,
        "action": hand.action,
        "best": hand.best.split(),
        "correct": bool(hand.correct),
        "cost": hand.cost,
        "ev": hand.ev_by_action,
        "net": hand.result,
        "seconds": hand.seconds,
        "drill": hand.drill,
        "game": hand.game,
        "verdict": hand.verdict.code,
        "helped": bool(hand.helped),
        "misread": bool(hand.misread),
        "timed_out": bool(hand.timed_out),
        "street": hand.street,
        "board": hand.board,
        "board_seen": hand.board_seen,
    }


def _lines(hands: list[tuple[str, HandRecord]]) -> Iterator[str]:
    if not hands:
        yield "No hands yet. Run fcptrainer to practice."
        return
    rows = [
        (
            local_time(hand.played_at),
            trainee,
            GAMES[hand.game].title,
            hand.player,
            hand.seen,
            answer_cell(hand),
            verdict_cell(hand),
            Number(hand.cost, cost(hand.cost)),
            hand.board_seen,
        )
        for trainee, hand in hands
    ]
    headers = ("When", "Trainee", "Game", "Hand", "Dealer showed", "Answer", "Verdict", "Cost")
    if any(hand.board for _, hand in hands):
        yield from Sheet("", (*headers, "Board"), rows).lines()
    else:
        yield from Sheet("", headers, [row[:-1] for row in rows]).lines()
