"""All that is reported of a case, and the tables and lines that join its findings to its money."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple, SupportsFloat

from fcpengine.surveillance import (
    Account,
    Audit,
    Finding,
    Ledger,
    PayoutError,
    Round,
    Seat,
    Verdict,
)
from fcptrainer.common.grammar import counted, shortened
from fcptrainer.common.lists import first_few, part_title
from fcptrainer.common.names import plain
from fcptrainer.common.numbers import NO_VALUE, money
from fcptrainer.common.sheet import Cell, Sheet
from fcptrainer.surveillance.checking.lookalikes import likely_slips, slip_words
from fcptrainer.surveillance.findings import guarantee
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.account import account, in_a_sentence
from fcptrainer.surveillance.findings.advice import advice
from fcptrainer.surveillance.findings.call import when_called
from fcptrainer.surveillance.findings.next_steps import conclusion, hourly_gain
from fcptrainer.surveillance.findings.telling import action_words, holding_words
from fcptrainer.surveillance.money import ledger as money_words
from fcptrainer.surveillance.money import pay_outs
from fcptrainer.surveillance.money.luck import luck_chance, rarity

DETAIL_NAMES = {  # by the stored case's names for them
    "table_name": "Table",
    "date": "Date",
    "operator": "Operator",
    "number": "Case number",
}
_LONGEST_CELL, _SHORT_NAME = 40, 13
_NO_BREAK = "\N{NO-BREAK SPACE}"
_IN_DOUBT = "In doubt"
_RARE_WIN = 0.001
_MOST_PAIRS = 2  # of a dealer and the flagged player whom he overpaid


class CaseReport(NamedTuple):
    title: str
    details: Mapping[str, str]  # any of DETAIL_NAMES, and "narrative"
    rounds: Sequence[Round]
    audit: Audit
    ledger: Ledger
    warnings: list[str]  # about the file and its rows
    notes: Mapping[int, str] = MappingProxyType({})  # the operator's, by row

    @property
    def all_warnings(self) -> list[str]:
        mismatches = pay_outs.mismatch_notes(self.ledger)
        return [*guarantee.fault_warnings(self.audit), *mismatches, *self.warnings]


def _accounts_of(findings: list[Finding], audit: Audit) -> Iterator[tuple[Finding, list[str]]]:
    """Each with its advice, unless that was given for an earlier one."""
    advised: set[str] = set()
    for finding in findings:
        fresh = [line for line in advice(finding, audit) if line not in advised]
        advised.update(fresh)
        yield finding, [*account(finding, audit), *fresh]


def report_lines(report: CaseReport) -> list[str]:
    """For a terminal."""
    audit, ledger = report.audit, report.ledger
    lines = []
    for finding, said in _accounts_of([*audit.players, *audit.dealers], audit):
        if not finding.is_dealer and (his := ledger.players.get(finding.name)):
            said.append(money_words.result_sentence(his))
        lines += [words.headline(finding, audit), *(f"  {line}" for line in said)]
    lines += _flags_to_add(audit)
    lines += ["", pay_outs.errors_summary(ledger)]
    lines += [f"  {pay_outs.error_sentence(error)}" for error in ledger.errors]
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


def subject(report: CaseReport) -> str:
    """The table and the date, as far as they are known; the case's name stands in for a table."""
    table, date = (
        shortened(report.details.get(name, ""), _LONGEST_CELL) for name in ("table_name", "date")
    )
    if table and "table" not in table.casefold():
        table = f"Table {table}"
    return ", ".join(filter(None, (table or shortened(report.title, _LONGEST_CELL), date)))


def scope(report: CaseReport) -> str:
    """What was reviewed, and why if that was a win."""
    hands = sum(len(each.seats) for each in report.rounds)
    text = f"{report.audit.terms.game.title}: {counted(hands, 'hand')} in "
    text += counted(len(report.rounds), "round")
    times = [shortened(each.time, _LONGEST_CELL) for each in report.rounds if each.time]
    text += f", from {times[0]} to {times[-1]}." if len(set(times)) > 1 else "."
    if report.ledger.results or report.ledger.table.session:
        text += " Amounts are chip values."
    if called := report.audit.terms.called_after:
        when = when_called(called, report.rounds)
        text += f" A win prompted this review, {when}; the findings allow for that."
    return text


def money_figures(his: Account) -> dict[str, str]:
    """By caption. There are none unless the whole result is known, and can be compared."""
    if his.net is None or (luck := his.luck) is None:
        return {}
    who, expected = shortened(his.name, 24) or "The players", money_words.expected(his)
    figures = {
        f"{who} {'lost' if his.net < 0 else 'won'}": money(float(abs(his.net))),
        f"Expected to {'win' if expected > 0 else 'lose'}": money(abs(expected)),
        "Normal luck": money_words.luck_range(his),
    }
    if luck.result > luck.high:
        return figures | {"Chance of this by luck": luck_chance(luck)}
    return figures | {"This result is": f"{rarity(luck)} normal luck"}


def luck_and_flag(report: CaseReport, his: Account) -> str:
    """Why an ordinary result can stand beside a flag, if one does."""
    if not _is_flagged(report.audit) or not his.luck or his.luck.result > his.luck.high:
        return ""
    return (
        "An ordinary result does not weaken the flag: luck can hide an edge in the money, "
        "so the finding rests on the decisions."
    )


def people_sheet(report: CaseReport, findings: list[Finding]) -> Sheet:
    columns: dict[str, list[Cell]] = {"Who": [words.who(each) for each in findings]}
    accounts = [None if f.is_dealer else report.ledger.players.get(f.name) for f in findings]
    columns["Hands"] = [finding.rows for finding in findings]
    if any(his and his.net is not None for his in accounts):
        columns["Won"] = [_amount(his.net) if his else "" for his in accounts]
    if any(his and his.expected is not None for his in accounts):
        columns["Expected"] = [money_words.expected_cell(his) if his else "" for his in accounts]
    columns["Finding"] = [in_a_sentence(each, report.audit) for each in findings]
    return Sheet("Findings", tuple(columns), list(zip(*columns.values(), strict=True)))


def verdict_box(report: CaseReport) -> tuple[str, str]:
    """Clean play must not hide wrong pay-outs."""
    headline, meaning = conclusion(report.audit)
    said, favours = [meaning, hourly_gain(report.audit)], _favours(report)
    if favours:
        facts = [
            f"{dealer} overpaid {player} by {money(float(sum(each.excess for each in errors)))}"
            for (dealer, player), errors in favours.items()
        ]
        count = counted(sum(map(len, favours.values())), "wrong pay-out")
        said.append(f"{count} favoured a flagged player: {first_few(facts, _MOST_PAIRS)}.")
    if others := len(report.ledger.errors) - sum(map(len, favours.values())):
        kind = "other pay-out" if favours else "pay-out"
        said.append(f"{counted(others, f'{kind} was', f'{kind}s were')} wrong.")
    return headline, " ".join(filter(None, said))


def money_steps(report: CaseReport) -> list[str]:
    ledger, steps = report.ledger, []
    if errors := ledger.errors:
        which = "the wrong pay-outs" if len(errors) > 1 else "the wrong pay-out"
        then = "Go over the procedure with the dealer."
        if pairs := [f"{dealer} and {player}" for dealer, player in _favours(report)]:
            more = ", and the other such pairs" if len(pairs) > _MOST_PAIRS else ""
            then = (
                "Honest slips happen, but look at other dealings between "
                f"{', and between '.join(pairs[:_MOST_PAIRS])}{more}: earlier sessions, pay-outs "
                "and tips."
            )
        steps.append(f"Confirm {which} on the video, and settle up under house policy. {then}")
    if any(name is not None and total.errors > 2 for name, total in ledger.by_gainer.items()):
        steps[0] += " Errors keep favouring the same player, so review their other sessions too."
    if ledger.mismatches:
        steps.append(
            "Some recorded pay-outs could not be checked. The warnings say why: put that right, "
            "and print this report again."
        )
    luck = ledger.table.luck
    is_flagged = _is_flagged(report.audit)
    if luck and ledger.table.least is not None and luck.chance < _RARE_WIN and not is_flagged:
        steps.append(
            "A win this large is rare, though someone must have one. This review weighs only "
            "decisions and pay-outs, so check the video for changed bets or switched cards."
        )
    return steps


def name_steps(report: CaseReport) -> list[str]:
    slips = [
        slip_words(*(shortened(name, _LONGEST_CELL) for name in names))
        for names in likely_slips(report.rounds).items()
    ]
    return [f"Check the names: {first_few(slips, _MOST_PAIRS)}."] if slips else []


def notes_sheet(report: CaseReport) -> Sheet:
    """The log has no room for them, so it only points here."""
    rows: list[list[Cell]] = []
    for number, dealt, seat in _hands(report):
        if note := report.notes.get(seat.row):
            cells = dealt.label or str(number), seat.player
            rows.append([*(shortened(cell, _LONGEST_CELL) for cell in cells), plain(note)])
    return Sheet("The operator’s notes on hands", ("Round", "Player", "Note"), rows)


def hand_log(report: CaseReport, most: int) -> Sheet:
    """A column that would be empty is left out. A round's own cells are given once."""
    game, ledger = report.audit.terms.game, report.ledger
    has_several = len(report.audit.dealers) > 1
    wrong = {error.row: f"Due {money(float(error.due), sign=True)}" for error in ledger.errors}

    def line(number: int, dealt: Round, seat: Seat) -> list[Cell]:
        shared = [dealt.label or str(number), dealt.time, dealt.dealer if has_several else ""]
        shared = [shortened(cell, _LONGEST_CELL) for cell in shared]
        shared.append(_unbroken(holding_words(dealt.holding, game)))
        name = shortened(seat.player, _LONGEST_CELL)
        remark = _IN_DOUBT if seat.doubted else wrong.get(seat.row, "")
        note = "See note" if seat.row in report.notes else ""
        return [
            *(shared if seat is dealt.seats[0] else [""] * len(shared)),
            name.replace(" ", _NO_BREAK) if len(name) <= _SHORT_NAME else name,
            _unbroken(holding_words(seat.holding, game)),
            _unbroken(action_words(seat, game)),
            _amount(seat.ante, sign=False) if seat.ante else "",
            _amount(ledger.results[seat.row]) if seat.row in ledger.results else "",
            "; ".join(filter(None, (remark, note))),
        ]

    rows = [line(*each) for each in islice(_hands(report), most)]
    headers = ["Round", "Time", "Dealer", "Dealer’s cards", "Player", "Player’s cards", "Played"]
    headers += ["Ante", "Result", "Note"]
    filled = [column for column in range(len(headers)) if any(row[column] for row in rows)]
    return Sheet(
        part_title("Hand log", len(rows), sum(len(each.seats) for each in report.rounds)),
        [headers[column] for column in filled],
        [[row[column] for column in filled] for row in rows],
    )


def log_key(report: CaseReport, most: int) -> str:
    """Empty unless the log needs it."""
    if not any(seat.doubted for _, _, seat in islice(_hands(report), most)):
        return ""
    return (
        f"“{_IN_DOUBT}” marks a hand that was skipped, could not be fully read, or does not agree "
        "with the rest of the record. It can count only in the player’s favour."
    )


def _hands(report: CaseReport) -> Iterator[tuple[int, Round, Seat]]:
    return ((n, each, seat) for n, each in enumerate(report.rounds, 1) for seat in each.seats)


def _unbroken(text: str) -> str:
    """Cards stay on one line. The words of a hand's name may wrap."""
    return re.sub(r"(?<!;) (?=[\d?]|[JQKA](?![a-z]))", _NO_BREAK, text)


def _is_flagged(audit: Audit) -> bool:
    return any(each.verdict is Verdict.STRONG for each in (*audit.players, *audit.dealers))


def _favours(report: CaseReport) -> dict[tuple[str, str], list[PayoutError]]:
    """The overpayments to flagged players, by the names of dealer and player."""
    strong = words.standing_as(report.audit.players, words.Standing.STRONG)
    flagged = {each.name: words.who(each) for each in strong}
    found: dict[tuple[str, str], list[PayoutError]] = {}
    for error in report.ledger.errors:
        if error.gainer in flagged:
            dealer = words.dealer_name(error.round.dealer) if error.round.dealer else "the dealer"
            found.setdefault((dealer, flagged[error.seat.player]), []).append(error)
    return found


def _amount(amount: SupportsFloat | None, sign: bool = True) -> Cell:
    if amount is None:
        return NO_VALUE
    return money_words.amount_cell(float(amount), sign)
