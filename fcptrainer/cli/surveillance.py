"""Commands for reviewing play."""

from pathlib import Path

from fcpengine.errors import InputError
from fcpengine.surveillance import GAME, Finding, Terms, audit, weigh_result
from fcptrainer.cases.rows import check_rows
from fcptrainer.cli.command import (
    Arguments,
    Commands,
    Output,
    add_command,
    add_pdf,
    start_printing,
    warn,
    watched,
)
from fcptrainer.cli.game_flags import add_rules, add_strategy
from fcptrainer.cli.parser import amount, whole_number
from fcptrainer.files.rundown_file import read_rundown
from fcptrainer.text import surveillance as words
from fcptrainer.text.luck import luck_lines

_MOST_ROWS_NAMED = 10


def register(commands: Commands) -> None:
    summary = f"weigh a record of {GAME.title} play for extra information"
    review = add_command(commands, "audit", _audit, summary)
    review.add_argument("file", type=Path, help="a CSV, TSV or XLSX run-down")
    review.add_argument("--dealt-order", action="store_true", help=words.ORDER_QUESTION)
    review.add_argument("--gaps-unrelated", action="store_true", help=words.GAPS_QUESTION)
    review.add_argument("--skip-bad-rows", action="store_true", help="name them, and go on")
    meaning = "flag an honest player at most 1 time in N (default %(default)s)"
    review.add_argument(
        "--one-in", type=whole_number, default=Terms.one_in, metavar="N", help=meaning
    )
    review.add_argument("--hands-per-hour", type=amount, default=Terms.hands_per_hour, metavar="N")
    add_pdf(review)
    add_rules(review, only=GAME)

    luck = add_command(commands, "luck", _luck, "say whether a player’s win is more than luck")
    luck.add_argument("--hands", type=whole_number, required=True, metavar="N")
    luck.add_argument("--ante", type=amount, required=True, metavar="N", help="the average ante")
    luck.add_argument("--result", type=amount, required=True, metavar="N", help="the player’s gain")
    add_strategy(luck, cards=False)
    add_rules(luck)


def _audit(args: Arguments) -> Output:
    terms = Terms(
        args.dealt_order, args.gaps_unrelated, args.one_in, args.hands_per_hour, args.game.bonus
    )
    grid = read_rundown(args.file, args.game)
    entries = grid.entries
    checked = watched(check_rows(entries))
    if not checked.record:
        raise InputError(f"{grid.source} has headers but no hands")
    bad = [
        f"row {number} ({field}): {cause}" for number, (field, cause) in checked.problems.items()
    ]
    if bad and not args.skip_bad_rows:
        more = f"; and {len(bad) - _MOST_ROWS_NAMED:,} more" * (len(bad) > _MOST_ROWS_NAMED)
        named = "; ".join(bad[:_MOST_ROWS_NAMED])
        raise InputError(f"{grid.source}, {named}{more}. Fix that, or add --skip-bad-rows")
    for line in bad:
        warn(f"skipped {line}")
    result = watched(audit(checked.record, terms))
    notes = [*grid.notes, *words.skipped_note(checked.bad_or_skipped)]
    if args.pdf:
        start_printing()
        from fcptrainer.reports.audit import audit_document

        unseen = words.unseen_note(checked.unseen)
        audit_document(grid.source, result, notes + unseen).save(args.pdf)
    if result.withheld:
        notes.append(f"{words.gaps_warning(result)} The flag for that is --gaps-unrelated.")
    lines = []
    for finding in result.findings:
        lines += [
            words.headline(finding),
            *(f"  {line}" for line in words.account(finding, result)),
        ]
    lines += ["", *notes, words.guarantee(result), "That assumes:"]
    lines += [f"  {condition}" for condition in words.conditions(result)]
    data = {
        "players": [_as_json(finding) for finding in result.findings],
        "bad_rows": [
            {"row": number, "cause": each.cause} for number, each in checked.problems.items()
        ],
        "warnings": notes,
    }
    return Output(data, lines)


def _as_json(finding: Finding) -> dict[str, object]:
    return {
        "name": finding.name,
        "hands_used": len(finding.numbers),
        "hands_skipped": finding.rows - len(finding.numbers),
        "log10_evidence": finding.log10_evidence,
        "flagged": finding.flagged_at is not None,
        "flagged_at": finding.flagged_at,
        "verdict": finding.verdict,
        "short_record": finding.short,
        "dealers": [
            {"name": name, "hands_used": hands, "log10_evidence": evidence}
            for name, hands, evidence in finding.dealers
        ],
    }


def _luck(args: Arguments) -> Output:
    luck = weigh_result(args.game, args.hands, args.ante, args.result, args.strategy)
    data = {
        "theoretical_win": -luck.expected,
        "low": luck.low,
        "high": luck.high,
        "chance": luck.chance,
    }
    return Output(data, luck_lines(luck))
