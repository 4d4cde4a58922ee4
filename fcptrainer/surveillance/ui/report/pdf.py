"""The report of a review: one page for a manager to act on, and then the evidence for it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from fcpengine.auditing import Conclusion, Finding, Ledger, TellingHand
from fcptrainer.common.grammar import counted, part_title, shortened
from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.paper.document import Document, prepared
from fcptrainer.kit.paper.lettering import INK, MUTED
from fcptrainer.surveillance.findings import guarantee
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.account import account
from fcptrainer.surveillance.findings.next_steps import next_steps
from fcptrainer.surveillance.findings.telling import examples, telling_key
from fcptrainer.surveillance.money import ledger as money
from fcptrainer.surveillance.money import pay_outs
from fcptrainer.surveillance.report.change_log import log_sheet
from fcptrainer.surveillance.report.contents import EDITED, CaseReport
from fcptrainer.surveillance.report.first_page import (
    detail_facts,
    luck_and_flag,
    money_figures,
    money_steps,
    name_steps,
    people_sheet,
    record_status,
    scope,
    subject,
    verdict_box,
)
from fcptrainer.surveillance.report.hand_log import hand_log, log_key, notes_sheet
from fcptrainer.surveillance.rundown.checking.lookalikes import likely_slips
from fcptrainer.surveillance.ui import telling_art as telling
from fcptrainer.surveillance.ui.report import curves

# The most that page one takes; the rest follows later.
_FIRST_PEOPLE, _FIRST_ERRORS, _FIRST_NARRATIVE, _FIRST_PARAGRAPHS = 9, 3, 900, 5
# The most in the whole report.
_PEOPLE, _CURVES, _DETAILED, _TELLING = 100, 12, 6, 6
_ERRORS, _WARNINGS, _HANDS, _NARRATIVE = 100, 30, 600, 20_000
_LONGEST_DETAIL, _LONGEST_WARNING = 60, 1000
_NOTES, _CHANGES = 200, 2000
_SMALL, _LOG = 11, 10  # type, for long tables


def audit_document(report: CaseReport) -> Document:
    title = f"Review of play: {subject(report)}"
    case = shortened(report.details.get("number") or report.title, 20)
    document = Document(title, footer=f"Confidential  ·  {case}  ·  {prepared(report.month_first)}")
    narrative, rest = _split_narrative(report.details.get("narrative", ""))
    _add_summary(document, report, narrative, is_continued=bool(rest))
    document.end_summary()
    _add_evidence(document, report)
    _add_overflow(document, report, rest)
    _add_premises(document, report)
    if report.signoff is None:
        document.signature(("Operator", "Reviewed by", "Date"))
    _add_sources(document, report)
    _add_changes(document, report)
    if (notes := notes_sheet(report)).rows:
        document.heading(part_title(notes.title, min(len(notes.rows), _NOTES), len(notes.rows)))
        document.table(replace(notes, rows=notes.rows[:_NOTES]), padding=2, size=_SMALL)
    log = hand_log(report, _HANDS)
    document.heading(log.title)
    if sum(len(each.seats) for each in report.rounds) > len(log.rows):
        document.paragraph("Every hand was weighed; only the first are listed.", "muted", True)
    if key := log_key(report, _HANDS):
        document.paragraph(key, holds_next=True)
    document.table(log, padding=1, size=_LOG)
    return document


def _add_summary(
    document: Document, report: CaseReport, narrative: list[str], is_continued: bool
) -> None:
    audit, ledger = report.audit, report.ledger
    document.paragraph(scope(report), "muted")
    if facts := detail_facts(report):
        document.facts(facts)
    document.callout(*verdict_box(report))
    whole = next(reversed(money.accounts(ledger)), ledger.table)
    if figures := money_figures(whole, report.gives_chance, report.symbol):
        document.facts(figures, size=15)
        if reason := luck_and_flag(report, whole):
            document.paragraph(reason)
    else:
        document.paragraph(
            " ".join([money.result_sentence(whole, report.symbol), *money.gap_notes(ledger)])
        )
    everyone = words.ranked(audit)
    shown = everyone[:_FIRST_PEOPLE]
    document.heading(part_title("Players and dealers", len(shown), len(everyone)))
    flagged = sum(each.verdict is Conclusion.STRONG for each in shown)
    document.table(people_sheet(report, shown), padding=2, bold_rows=flagged)
    _add_errors(document, report)
    if narrative:
        document.heading("The operator’s narrative")
        if is_continued:
            narrative[-1] += " (Continued after the evidence.)"
        for paragraph in narrative:
            document.paragraph(paragraph)
    document.heading("Next steps")
    others = [*money_steps(report), *name_steps(report)]
    document.bullets(next_steps(audit, others, likely_slips(report.rounds)), numbered=True)
    document.heading("The record")
    document.paragraph(record_status(report))


def _add_errors(document: Document, report: CaseReport) -> None:
    """All of a few; or else the largest in brief, in the order that they were made."""
    ledger = report.ledger
    if len(ledger.errors) > _FIRST_ERRORS:
        largest = sorted(ledger.errors, key=lambda error: -abs(error.excess))[:_FIRST_ERRORS]
        document.heading(part_title("The largest wrong payouts", len(largest), len(ledger.errors)))
        some = replace(ledger, errors=sorted(largest, key=lambda error: error.row))
        document.table(_errors_sheet(report, some, cards=False), padding=2)
    elif ledger.errors:
        _add_sheet(document, _errors_sheet(report, ledger), _ERRORS, _LOG)


def _errors_sheet(report: CaseReport, ledger: Ledger, cards: bool = True) -> Sheet:
    sheet = pay_outs.errors_sheet(ledger, cards=cards, rows=False, symbol=report.symbol)
    marks = [EDITED if report.rests_on_edit(x.round, x.seat) else "" for x in ledger.errors]
    if not any(marks):
        return sheet
    rows = [(*row, mark) for row, mark in zip(sheet.rows, marks, strict=True)]
    return Sheet(sheet.title, (*sheet.headers, "Hand"), rows)


def _add_evidence(document: Document, report: CaseReport) -> None:
    audit = report.audit
    weighed = [each for each in words.ranked(audit) if each.used]
    if not weighed:
        return
    shown = weighed[:_CURVES]
    document.heading(part_title("The evidence", len(shown), len(weighed)))
    document.paragraph(
        "Each curve shows how many times better the play fits knowing hidden cards than honest "
        "play. That is not the chance that anyone did wrong. The dashed line is the flag, at "
        f"{audit.terms.one_in:,} to 1.",
        holds_next=True,
    )
    across = 2 if len(shown) in (2, 4) else 3
    for start in range(0, len(shown), across):
        draw = partial(curves.draw_curves, shown[start : start + across], audit)
        document.picture(curves.HEIGHT, draw)
    notable = [f for f in shown if words.standing(f) is not words.Standing.CLEAR]
    for finding in notable[:_DETAILED]:
        document.paragraph(words.headline(finding, audit), "item")
        document.paragraph(" ".join(account(finding, audit)))
    _add_examples(document, notable[:_DETAILED], report)


def _add_examples(document: Document, findings: list[Finding], report: CaseReport) -> None:
    keys = set[str]()
    for finding, hands in examples(findings, _TELLING):
        key = telling_key(hands)
        document.heading(f"Telling hands for {words.named([finding])}")
        _add_telling(document, finding, hands, report, "" if key in keys else key)
        keys.add(key)


def _add_telling(
    document: Document, finding: Finding, hands: list[TellingHand], report: CaseReport, key: str
) -> None:
    if key:
        document.paragraph(key, holds_next=True)
    artist = telling.TellingPainter(
        report.audit.terms.game, QColor(INK), QColor(MUTED), names_players=finding.is_dealer
    )

    def draw(hand: TellingHand | None, painter: QPainter, _: QRectF) -> None:
        if hand is None:
            artist.draw_header(painter, hands)
        else:
            artist.draw_hand(painter, hand, is_edited=report.rests_on_edit(hand.round, hand.seat))

    lines = [(telling.LINE, partial(draw, hand)) for hand in hands]
    document.picture_table([(telling.HEADER, partial(draw, None)), *lines])


def _add_overflow(document: Document, report: CaseReport, narrative: list[str]) -> None:
    """What page one had no room for."""
    ledger, everyone = report.ledger, words.ranked(report.audit)
    if narrative:
        document.heading("The operator’s narrative, continued")
        for paragraph in narrative:
            document.paragraph(paragraph)
    if others := everyone[_FIRST_PEOPLE:]:
        sheet = people_sheet(report, others[:_PEOPLE])
        document.heading(part_title("Other players and dealers", len(sheet.rows), len(others)))
        document.table(sheet, padding=2)
    if ledger.table.session and len(ledger.players) > 1:
        results = money.results_sheet(ledger, report.symbol)
        if not report.gives_chance:  # which is the last column
            results = Sheet(results.title, results.headers[:-1], [x[:-1] for x in results.rows])
        _add_sheet(document, results, _PEOPLE)
    if len(ledger.errors) > _FIRST_ERRORS:
        _add_sheet(document, _errors_sheet(report, ledger), _ERRORS, _SMALL)
        _add_sheet(document, pay_outs.dealers_sheet(ledger, report.symbol), _PEOPLE)
        _add_sheet(document, pay_outs.gainers_sheet(ledger, report.symbol), _PEOPLE)


def _add_sheet(document: Document, sheet: Sheet, most: int, size: int = 12) -> None:
    rows = [
        [shortened(cell, _LONGEST_DETAIL) if isinstance(cell, str) else cell for cell in row]
        for row in sheet.rows[:most]
    ]
    document.heading(part_title(sheet.title, len(rows), len(sheet.rows)))
    document.table(replace(sheet, rows=rows), padding=2, size=size)


def _add_premises(document: Document, report: CaseReport) -> None:
    document.heading("The guarantee, and what it assumes")
    document.paragraph(guarantee.guarantee(report.audit), holds_next=True)
    conditions = guarantee.conditions(report.audit, report.rounds)
    document.bullets([*conditions, *money.assumptions(report.ledger)])
    if warnings := report.all_warnings:
        document.leave_first_page()  # they name rows, which mean nothing to a manager
        shown = [shortened(warning, _LONGEST_WARNING) for warning in warnings[:_WARNINGS]]
        document.heading(part_title("Warnings about the record", len(shown), len(warnings)))
        document.bullets(shown)


def _add_sources(document: Document, report: CaseReport) -> None:
    if report.sources:
        document.leave_first_page()
        document.heading("Source files" if len(report.sources) > 1 else "Source file")
    for source in report.sources:
        document.paragraph(source.name, "item")
        document.paragraph(f"SHA-256: {source.sha256 or 'not recorded'}", "muted")
        document.bullets([shortened(answer, _LONGEST_WARNING) for answer in source.answers])


def _add_changes(document: Document, report: CaseReport) -> None:
    if (
        report.log
        and (sheet := log_sheet(report.log, report.audit.terms.game, report.month_first)).rows
    ):
        document.leave_first_page()
        document.heading(part_title(sheet.title, min(len(sheet.rows), _CHANGES), len(sheet.rows)))
        if len(sheet.rows) > _CHANGES:
            document.paragraph("The rest is in the case, and can be exported.", "muted", True)
        document.table(replace(sheet, rows=sheet.rows[:_CHANGES]), padding=2, size=_LOG)


def _split_narrative(text: str) -> tuple[list[str], list[str]]:
    """The paragraphs for page one, and the rest."""
    if (over := len(text) - _NARRATIVE) > 0:
        text = f"{text[:_NARRATIVE]}… ({counted(over, 'more character')} are in the case.)"
    rest = [line.strip() for line in text.splitlines() if line.strip()]
    first: list[str] = []
    room = _FIRST_NARRATIVE
    while rest and len(first) < _FIRST_PARAGRAPHS and len(rest[0]) <= room:
        first.append(rest.pop(0))
        room -= len(first[-1])
    if rest and not first:
        ends = (rest[0].rfind(mark, room // 2, room) + 1 for mark in (". ", " "))
        cut = next(filter(None, ends), room)
        first, rest[0] = [rest[0][:cut].rstrip()], rest[0][cut:].lstrip()
    return first, rest
