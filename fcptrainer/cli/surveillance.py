"""Commands for reviewing play."""

from bisect import bisect
from pathlib import Path

from fcpengine.auditing import (
    Finding,
    Ledger,
    Terms,
    audit,
    by_order_alone,
    settle_record,
    weigh_result,
)
from fcpengine.errors import InputError, quoted
from fcptrainer.cli.command import (
    Arguments,
    Commands,
    Output,
    add_command,
    add_pdf,
    as_number,
    start_printing,
    warn,
    watched,
)
from fcptrainer.cli.game_flags import add_rules, add_strategy
from fcptrainer.cli.house_flags import add_house, house_of
from fcptrainer.cli.parser import amount, checked, whole_number
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.storage.cases import Source
from fcptrainer.surveillance.cases.joining import joined
from fcptrainer.surveillance.findings.account import WOULD_MISS
from fcptrainer.surveillance.money.luck import luck_lines
from fcptrainer.surveillance.report.contents import CaseReport
from fcptrainer.surveillance.report.record_notes import record_notes
from fcptrainer.surveillance.report.terminal import report_lines
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.checking.status import Checked
from fcptrainer.surveillance.rundown.reading import Rundown, read_rundown

_MOST_ROWS_NAMED = 10
_UNNAMED_DEALER = "Dealer"


def register(commands: Commands) -> None:
    summary = "weigh a record of play for hole-card information, and check its payouts"
    review = add_command(commands, "audit", _audit, summary)
    meaning = "a CSV, TSV, XLSX, XLS or ODS run-down; several make one case"
    review.add_argument("files", type=Path, nargs="+", metavar="file", help=meaning)
    for flag, form, meaning in (
        ("--answer", "KEY=ANSWER", "the answer to a question about a file; FILE:KEY for one file"),
        ("--column", "TITLE=FIELD", "what a column holds, by its header or else its letter"),
    ):
        review.add_argument(
            flag, type=checked(_pair), action="append", default=[], metavar=form, help=meaning
        )
    meaning = "the dealer’s cards are in the order dealt, before any were moved"
    review.add_argument("--dealt-order", action="store_true", default=None, help=meaning)
    meaning = (
        "the record is complete, with every round and each bet as it was made, and no win "
        "prompted the review unless --called-after says so"
    )
    review.add_argument("--gaps-unrelated", action="store_true", help=meaning)
    review.add_argument("--skip-bad-rows", action="store_true", help="name them, and go on")
    meaning = "flag an honest player at most 1 time in N (default %(default)s)"
    review.add_argument(
        "--one-in", type=whole_number, default=Terms.one_in, metavar="N", help=meaning
    )
    review.add_argument("--hands-per-hour", type=amount, default=Terms.hands_per_hour, metavar="N")
    meaning = "the review was called because of a win in the first N rounds"
    review.add_argument("--called-after", type=whole_number, default=0, metavar="N", help=meaning)
    add_pdf(review)
    add_rules(review)
    add_house(review)

    luck = add_command(commands, "luck", _luck, "say whether a player’s win is more than luck")
    luck.add_argument("--hands", type=whole_number, required=True, metavar="N")
    luck.add_argument("--ante", type=amount, required=True, metavar="N", help="the average ante")
    luck.add_argument("--result", type=amount, required=True, metavar="N", help="the player’s gain")
    add_strategy(luck, cards=False)
    add_rules(luck)


def _pair(text: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in text.rpartition("="))
    if not (key and value):
        raise InputError(f"{quoted(text)} needs a name, then =, then its value")
    return key, value


def _read_files(args: Arguments) -> tuple[Rundown, list[Source]]:
    def read(path: Path) -> Rundown:
        answers = {key.removeprefix(f"{path.name}:"): answer for key, answer in args.answer}
        return read_rundown(path, args.game, answers, dict(args.column))

    rundowns = list(map(read, args.files))
    whole = joined(rundowns) if len(rundowns) > 1 else rundowns[0]
    return whole, [each.source for each in rundowns if each.source]


def _audit(args: Arguments) -> Output:
    game, house = args.game, house_of(args)
    terms = Terms(
        args.dealt_order,
        args.gaps_unrelated,
        args.one_in,
        args.hands_per_hour,
        game,
        args.called_after,
    )
    rundown, sources = _read_files(args)
    checked = watched(check_rows(rundown.entries, game))
    if not checked.rounds:
        raise InputError(f"{rundown.name} has headers but no hands")
    _refuse_or_skip(rundown, checked, args.skip_bad_rows)
    result, ledger = watched(audit(checked.rounds, terms)), settle_record(checked.rounds, house)
    notes = record_notes(rundown.notes, checked)
    report = CaseReport(
        *(rundown.name, rundown.details, checked.rounds, result, ledger, notes, checked.notes),
        sources=sources,
        entries=rundown.entries,
        may_be_prompted=not args.gaps_unrelated,
    )
    if args.pdf:
        start_printing()
        from fcptrainer.surveillance.ui.report.pdf import audit_document

        audit_document(report).save(args.pdf)
    seated = _rows_by_player(checked)
    data = {
        "players": [
            _player(each, seated[each.name], checked.repeats.get(each.name, []), ledger)
            for each in result.players
        ],
        "dealers": [_dealer(each) for each in result.dealers],
        "payout_errors": [
            {"row": each.row, "paid": as_number(each.paid), "due": as_number(each.due)}
            for each in ledger.errors
        ],
        "bad_rows": [
            {"row": number, "cause": each.cause} for number, each in checked.problems.items()
        ],
        "warnings": [*report.all_warnings, *([WOULD_MISS] if by_order_alone(game) else [])],
    }
    return Output(data, report_lines(report))


def _refuse_or_skip(rundown: Rundown, checked: Checked, skip: bool) -> None:
    """A fault that a column shares is said once."""
    shared = [mid_sentence(fault).removesuffix(".") for fault in checked.column_faults.values()]
    bad = [
        f"{rundown.place_of(number)} ({problem.field}): {problem.cause}"
        for number, problem in checked.problems.items()
        if problem.field not in checked.column_faults
    ]
    if skip:
        for line in bad:
            warn(f"skipped {line}")
        for line in shared:
            warn(f"skipped rows for {line}")
    elif checked.problems:
        unnamed = len(bad) - _MOST_ROWS_NAMED
        more = f"; and {unnamed:,} more" if unnamed > 0 else ""
        named = "; ".join(shared + bad[:_MOST_ROWS_NAMED])
        notes = "".join(f"{note} " for note in rundown.notes if shared)  # which may be the cause
        cure = "Fix that, or add --skip-bad-rows"
        raise InputError(f"{rundown.name}, {named}{more}. {notes}{cure}")


def _rows_by_player(checked: Checked) -> dict[str, list[int]]:
    rows: dict[str, list[int]] = {}
    for row, player in sorted(
        (seat.row, seat.player) for each in checked.rounds for seat in each.seats
    ):
        rows.setdefault(player, []).append(row)
    return rows


def _player(
    finding: Finding, seated: list[int], repeated: list[int], ledger: Ledger
) -> dict[str, object]:
    """A hand that was entered twice is weighed once, but counts among his rows."""
    flagged_at, net = finding.flagged_at, ledger.players[finding.name].net
    return {
        "name": finding.name,
        "hands_used": finding.used,
        "hands_skipped": finding.rows + len(repeated) - finding.used,
        "log10_evidence": finding.log10_evidence,
        "flagged": flagged_at is not None,
        "flagged_at": flagged_at and flagged_at + bisect(repeated, seated[flagged_at - 1]),
        "verdict": finding.verdict,
        "rests_on": finding.rests_on,
        "lead": _lead(finding),
        "short_record": finding.short,
        "dealers": [
            {"name": name, "hands_used": hands, "log10_evidence": evidence}
            for name, hands, evidence in finding.parts
            if name
        ],
        "net": None if net is None else as_number(net),
    }


def _dealer(finding: Finding) -> dict[str, object]:
    return {
        "name": finding.name or _UNNAMED_DEALER,
        "rounds": finding.rows,
        "log10_evidence": finding.log10_evidence,
        "flagged": finding.flagged_at is not None,
        "flagged_at": finding.flagged_at,
        "lead": _lead(finding),
    }


def _lead(finding: Finding) -> str | None:
    return finding.lead.factor if finding.lead else None


def _luck(args: Arguments) -> Output:
    luck = weigh_result(args.game, args.hands, args.ante, args.result, args.strategy)
    data = {
        "theoretical_win": -luck.expected,
        "low": luck.low,
        "high": luck.high,
        "chance": luck.chance,
    }
    return Output(data, luck_lines(luck))
