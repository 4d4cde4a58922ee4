"""Looking up a patron or a dealer: what each case found of him, in date order.

Nothing here is stored. Each case is weighed afresh, and evidence is never added up across cases.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from fcpengine.auditing import Conclusion, Finding, Ledger, audit, settle_record
from fcpengine.games import GAMES
from fcpengine.steps import Progress, Steps, portion
from fcptrainer.common.numbers import NO_VALUE, currency_symbol, money
from fcptrainer.common.sheet import Bad, Cell, Number, Sheet
from fcptrainer.storage.cases import Case, Entries, all_cases, entries_of
from fcptrainer.storage.database import Database
from fcptrainer.storage.dealer_audits import DealerAudit, all_audits
from fcptrainer.storage.lookup import mentions
from fcptrainer.storage.settings import Settings
from fcptrainer.surveillance.cases.answers import rules_of, terms_of
from fcptrainer.surveillance.cases.people import Participant, participants
from fcptrainer.surveillance.findings.standing import brief
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.checking.identity import (
    Person,
    Role,
    id_key,
    is_unnamed,
    name_key,
)
from fcptrainer.surveillance.rundown.checking.visits import date_in


class CaseResult(NamedTuple):
    """One person in one case. Amounts are the players' gain."""

    case: Case
    day: date | None  # his first
    person: Person  # as that case has him
    hands: int
    finding: Finding | None  # None until the case's rows are readable and its questions answered
    net: Decimal | None  # for a dealer, of all who played against him; None if some is not known
    errors: int | None  # wrong payouts; None if none of his payouts is recorded
    overpaid: Decimal  # by those, less what was underpaid


class History(NamedTuple):
    role: Role
    person: Person  # as the latest case has him
    results: list[CaseResult]  # in date order, and then those with no date
    audits: list[DealerAudit]  # the latest first

    @property
    def title(self) -> str:
        return f"{'Patron' if self.role is Role.PLAYER else 'Dealer'}: {_with_id(self.person)}"


class _Identities:
    """Who is who across cases: an ID, or else a name, which takes its ID if it has only one."""

    def __init__(self, written: Iterable[tuple[Role, Person]]) -> None:
        self._ids = defaultdict[tuple[Role, str], set[str]](set)
        for role, (name, given_id) in written:
            if id_key(given_id):
                self._ids[role, name_key(name)].add(id_key(given_id))

    def key(self, role: Role, person: Person) -> tuple[Role, str, str] | None:
        """None for an unnamed seat, who is no one outside his case."""
        if id_key(person.id):
            return role, id_key(person.id), ""
        if is_unnamed(person.name):
            return None
        ids = self._ids[role, name_key(person.name)]
        return (role, min(ids), "") if len(ids) == 1 else (role, "", name_key(person.name))


def look_up(db: Database, text: str, settings: Settings) -> Steps[list[History]]:
    """Everyone with that ID, or with names that begin with those words."""
    written = [(x.case_uid, Role(x.field), Person(x.name, x.id)) for x in mentions(db)]
    audits = {each: Person(each.dealer, each.employee_id) for each in all_audits(db)}
    written += [("", Role.DEALER, person) for person in audits.values()]
    identities = _Identities((role, person) for _, role, person in written)
    wanted = {identities.key(role, x) for _, role, x in written if _matches(text, x)}
    uids = {uid for uid, role, x in written if identities.key(role, x) in wanted - {None}}
    cases = [case for case in reversed(all_cases(db)) if case.uid in uids]
    found = {key: History(key[0], Person(""), [], []) for key in wanted if key}
    for done, case in enumerate(cases):
        weighing = _results(case, entries_of(db, case), rules_of(case, settings))
        results = yield from portion(weighing, done / len(cases), (done + 1) / len(cases))
        for role, result in results:
            if (key := identities.key(role, result.person)) and key in found:
                found[key].results.append(result)
    for each_audit, person in audits.items():
        if (key := identities.key(Role.DEALER, person)) and key in found:
            found[key].audits.append(each_audit)
    histories = [_in_order(each) for each in found.values() if each.results or each.audits]
    return sorted(histories, key=lambda each: each.title.casefold())


def history_sheet(history: History) -> Sheet:
    is_player = history.role is Role.PLAYER
    count, result = ("Hands", "Result") if is_player else ("Rounds", "Players’ result")
    headers = "Date", "Case", "Recorded as", count, "Finding", result, "Payout errors"
    return Sheet(history.title, headers, [_cells(each) for each in history.results])


def audits_sheet(history: History) -> Sheet:
    rows = [
        (x.date, x.table_name, x.auditor, Bad(x.summary) if x.leaks else x.summary, x.note)
        for x in history.audits
    ]
    return Sheet("Dealer audits", ("Date", "Table", "Auditor", "Seen", "Note"), rows)


def _with_id(person: Person) -> str:
    return f"{person.name} (ID {person.id})".strip() if person.id else person.name


def _matches(text: str, person: Person) -> bool:
    asked, words = (re.findall(r"\w+", name_key(each)) for each in (text, person.name))
    is_named = bool(asked) and all(any(word.startswith(x) for word in words) for x in asked)
    return is_named or bool(id_key(text) and id_key(text) == id_key(person.id))


def _in_order(history: History) -> History:
    """And under his latest name and ID."""
    results = sorted(history.results, key=lambda each: each.day or date.max)
    latest = [each.person for each in reversed(results)]
    latest += [Person(each.dealer, each.employee_id) for each in history.audits]
    name = min((each.name for each in latest), key=is_unnamed)
    person = Person(name, next((each.id for each in latest if each.id), ""))
    return history._replace(person=person, results=results)


def _results(case: Case, entries: Entries, rules: Settings) -> Steps[list[tuple[Role, CaseResult]]]:
    house = rules.house(GAMES[case.game])
    checked = yield from portion(check_rows(entries, house.game), 0, 0.2)
    if not checked.rounds:
        return []
    findings: dict[tuple[Role, str], Finding] = {}
    terms = terms_of(case, len(checked.rounds), house.game, rules.flag_odds)
    if terms and not checked.problems:
        weighed = yield from portion(audit(checked.rounds, terms), 0.2, 0.8)
        findings |= {(Role.PLAYER, each.name): each for each in weighed.players}
        findings |= {(Role.DEALER, each.name): each for each in weighed.dealers}
    ledger = settle_record(checked.rounds, house)
    yield Progress(1)
    return [
        (each.role, _result(case, each, findings.get((each.role, each.title)), ledger))
        for each in participants(checked)
    ]


def _result(
    case: Case, someone: Participant, finding: Finding | None, ledger: Ledger
) -> CaseResult:
    rows, first = set(someone.rows), someone.appearances[0].round
    seats = (seat for each in someone.appearances for seat in each.round.seats)
    is_paid = ledger.checked and any(x.net is not None and x.row in rows for x in seats)
    errors = [each.excess for each in ledger.errors if each.row in rows]
    gains = [ledger.results[row] for row in rows if row in ledger.results]
    return CaseResult(
        case,
        date_in(first.sitting) or date_in(first.time) or date_in(case.date),
        someone.person,
        someone.hands,
        finding,
        sum(gains, Decimal(0)) if len(gains) == len(rows) else None,
        len(errors) if is_paid else None,
        sum(errors, Decimal(0)),
    )


def _cells(result: CaseResult) -> tuple[Cell, ...]:
    day, finding, net = result.day, result.finding, result.net
    symbol = currency_symbol(result.case.currency)
    said = brief(finding) if finding else "No finding yet"
    return (
        day.isoformat() if day else NO_VALUE,
        result.case.title,
        _with_id(result.person),
        result.hands,
        Bad(said) if finding and finding.verdict is Conclusion.STRONG else said,
        NO_VALUE if net is None else Number(float(net), money(float(net), True, symbol)),
        _errors(result, symbol),
    )


def _errors(result: CaseResult, symbol: str) -> str:
    if not result.errors:
        return "Not checked" if result.errors is None else "None"
    way = "overpaid" if result.overpaid > 0 else "underpaid"
    amount = (
        f" ({money(abs(float(result.overpaid)), False, symbol)} {way})" if result.overpaid else ""
    )
    return f"{result.errors:,}{amount}"
