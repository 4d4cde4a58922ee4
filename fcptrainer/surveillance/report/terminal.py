"""The report as the lines that `fcp audit` prints."""

from collections.abc import Iterator

from fcpengine.auditing import (
    Audit,
    Finding,
)
from fcptrainer.surveillance.findings import guarantee
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.account import account
from fcptrainer.surveillance.findings.advice import advice
from fcptrainer.surveillance.findings.next_steps import hourly_gain
from fcptrainer.surveillance.money import ledger as money_words
from fcptrainer.surveillance.money import pay_outs
from fcptrainer.surveillance.report.contents import CaseReport


def _accounts_of(findings: list[Finding], audit: Audit) -> Iterator[tuple[Finding, list[str]]]:
    """Each with its advice, unless that was given for an earlier one."""
    advised: set[str] = set()
    for finding in findings:
        fresh = [line for line in advice(finding, audit) if line not in advised]
        advised.update(fresh)
        yield finding, [*account(finding, audit), *fresh]


def report_lines(report: CaseReport) -> list[str]:
    audit, ledger = report.audit, report.ledger
    lines = []
    for finding, said in _accounts_of([*audit.players, *audit.dealers], audit):
        if not finding.is_dealer and (his := ledger.players.get(finding.name)):
            his = his if report.gives_chance else his._replace(luck=None)
            said.append(money_words.result_sentence(his, report.symbol))
        lines += [words.headline(finding, audit), *(f"  {line}" for line in said)]
    lines += filter(None, [hourly_gain(audit, report.symbol)])
    lines += _flags_to_add(audit)
    lines += ["", pay_outs.errors_summary(ledger, report.symbol)]
    lines += [f"  {pay_outs.error_sentence(error, report.symbol)}" for error in ledger.errors]
    lines += money_words.gap_notes(ledger)
    lines += [*report.all_warnings, "", f"{guarantee.guarantee(audit)} That assumes:"]
    return lines + [f"  {condition}" for condition in guarantee.conditions(audit, report.rounds)]


def _flags_to_add(audit: Audit) -> list[str]:
    hints = []
    if audit.terms.dealt_order is None:
        hints.append("If the dealer’s cards are written in the order dealt, add --dealt-order.")
    if not audit.terms.complete and words.standing_as(audit.players, words.Standing.RESULTS_LEAD):
        hints.append(
            "Add --gaps-unrelated only if every round is there, no lost bet is written as a fold "
            "or a smaller bet, and no win prompted the review."
        )
    return ["", *hints] if hints else []
