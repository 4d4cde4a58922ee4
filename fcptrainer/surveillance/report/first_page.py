"""What the report's first page says. `ui/report/pdf.py` lays it out."""

import re

from fcpengine.auditing import (
    Account,
    Audit,
    Conclusion,
    Finding,
    PayoutError,
)
from fcptrainer.common.grammar import counted, first_few, shortened
from fcptrainer.common.numbers import money
from fcptrainer.common.sheet import Cell, Sheet
from fcptrainer.surveillance.cases.edits import WHO
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.account import in_a_sentence
from fcptrainer.surveillance.findings.call import when_called
from fcptrainer.surveillance.findings.next_steps import conclusion, hourly_gain
from fcptrainer.surveillance.money import ledger as money_words
from fcptrainer.surveillance.money import pay_outs
from fcptrainer.surveillance.money.luck import luck_chance, rarity
from fcptrainer.surveillance.report.change_log import edits_summary, signoff_words
from fcptrainer.surveillance.report.contents import (
    DETAIL_NAMES,
    LONGEST_CELL,
    CaseReport,
    amount_or_dash,
)
from fcptrainer.surveillance.rundown.checking.lookalikes import likely_slips, slip_words

_FACTS = ("casino", "number", "operator", "video")  # the title and the scope have the others
_LONGEST_FACT, _MOST_IDS = 120, 2
_RARE_WIN = 0.001
_MOST_PAIRS = 2  # of a dealer and the flagged player whom he overpaid


def subject(report: CaseReport) -> str:
    """The table and the date, as far as they are known; the case's name stands in for a table."""
    table, date = (
        shortened(report.details.get(name, ""), LONGEST_CELL) for name in ("table_name", "date")
    )
    if table and "table" not in table.casefold():
        table = f"Table {table}"
    return ", ".join(filter(None, (table or shortened(report.title, LONGEST_CELL), date)))


def scope(report: CaseReport) -> str:
    """What was reviewed, and why if that was a win."""
    hands = sum(len(each.seats) for each in report.rounds)
    text = f"{report.audit.terms.game.title}: {counted(hands, 'hand')} in "
    text += counted(len(report.rounds), "round")
    times = [shortened(each.time, LONGEST_CELL) for each in report.rounds if each.time]
    if (visits := len({each.visit for each in report.rounds})) > 1:
        text += f", at {visits:,} sittings."
    else:
        text += f", from {times[0]} to {times[-1]}." if len(set(times)) > 1 else "."
    currency = shortened(report.details.get("currency", ""), LONGEST_CELL)
    if currency and (report.ledger.results or report.ledger.table.session):
        text += f" Amounts are in {currency}."
    if called := report.audit.terms.called_after:
        when = when_called(called, report.rounds)
        text += f" A win prompted this review, {when}; the findings allow for that."
    return text


def detail_facts(report: CaseReport) -> dict[str, str]:
    """By caption: those that were given."""
    given = {name: shortened(report.details.get(name, ""), _LONGEST_FACT) for name in _FACTS}
    return {DETAIL_NAMES[name]: text for name, text in given.items() if text}


def record_status(report: CaseReport) -> str:
    """Whether it is signed, how far it was edited, and whether its payouts were checked."""
    if report.log is None:
        changes = "No hand was edited."
    else:
        changes = edits_summary(report.log, report.edits, bool(report.sources))
    payouts = "" if report.ledger.errors else pay_outs.errors_summary(report.ledger, report.symbol)
    return f"{signoff_words(report.signoff, report.month_first)} {changes} {payouts}".strip()


def money_figures(his: Account, gives_chance: bool, symbol: str = "") -> dict[str, str]:
    """By caption. There are none unless the whole result is known, and can be compared."""
    if his.net is None or (luck := his.luck) is None:
        return {}
    who, expected = shortened(his.name, 24) or "The players", money_words.expected(his)
    figures = {
        f"{who} {'lost' if his.net < 0 else 'won'}": money(float(abs(his.net)), symbol=symbol),
        f"Expected to {'win' if expected > 0 else 'lose'}": money(abs(expected), symbol=symbol),
        "Normal luck": money_words.luck_range(his, symbol),
    }
    if luck.result > luck.high and gives_chance:
        return figures | {"Chance of this by luck": luck_chance(luck)}
    return figures | {"This result is": f"{rarity(luck)} normal luck"}


def luck_and_flag(report: CaseReport, his: Account) -> str:
    """Why an ordinary result can stand beside a flag, if one does."""
    if not _is_flagged(report.audit) or not his.luck or his.luck.result > his.luck.high:
        return ""
    return "An ordinary result does not weaken the flag, which rests on the decisions."


def people_sheet(report: CaseReport, findings: list[Finding]) -> Sheet:
    columns: dict[str, list[Cell]] = {"Who": _names_with_ids(report, findings)}
    players = report.ledger.players
    if len(players) == 1 and money_figures(next(iter(players.values())), False):
        players = {}  # the figures above the table are his
    accounts = [None if f.is_dealer else players.get(f.name) for f in findings]
    columns["Hands"] = [finding.rows for finding in findings]
    if any(his and his.net is not None for his in accounts):
        columns["Won"] = [
            amount_or_dash(his.net, symbol=report.symbol) if his else "" for his in accounts
        ]
    columns["Finding"] = [in_a_sentence(each, report.audit) for each in findings]
    return Sheet("Findings", tuple(columns), list(zip(*columns.values(), strict=True)))


def verdict_box(report: CaseReport) -> tuple[str, str]:
    """The headline and its text, which tells of wrong payouts even if the play was clean."""
    headline, meaning = conclusion(report.audit)
    said, errors = [meaning, hourly_gain(report.audit, report.symbol)], report.ledger.errors
    if errors:
        said.append(f"Also found: {pay_outs.errors_summary(report.ledger, report.symbol)}")
    if favored := sum(map(len, _favors(report).values())):
        said.append(f"{_some_of(favored, len(errors))} favored a flagged player.")
    changes = (report.edited_fields(each.round, each.seat) for each in errors)
    if edited := sum(bool(x - WHO) for x in changes):  # it is wrong, whoever was there
        verb = "rests on an edited hand" if edited == 1 else "rest on edited hands"
        said.append(f"{_some_of(edited, len(errors))} {verb}.")
    return headline, " ".join(filter(None, said))


def _some_of(count: int, errors: int) -> str:
    if errors == 1:
        return "That error"
    return "Those errors" if count == errors else f"Of those errors, {count:,}"


def money_steps(report: CaseReport) -> list[str]:
    ledger, steps = report.ledger, []
    if errors := ledger.errors:
        which = "the wrong payouts" if len(errors) > 1 else "the wrong payout"
        then = "Go over the procedure with the dealer."
        if pairs := [
            f"{words.as_one(dealer)} and {words.as_one(player)}"
            for dealer, player in _favors(report)
        ]:
            more = ", and the other such pairs" if len(pairs) > _MOST_PAIRS else ""
            then = (
                "Mistakes happen, but review other dealings between "
                f"{', and between '.join(pairs[:_MOST_PAIRS])}{more}."
            )
        steps.append(f"Confirm {which} on the video, and settle up under house policy. {then}")
    if favored := ledger.favored:
        steps[0] += (
            f" Errors favor {words.name_list([favored])}, so review their other sessions too."
        )
    if ledger.mismatches:
        steps.append("Some payouts could not be checked. Fix what the warnings name, and reprint.")
    luck = ledger.table.luck
    is_flagged = _is_flagged(report.audit)
    if luck and ledger.table.least is not None and luck.chance < _RARE_WIN and not is_flagged:
        steps.append(
            "A win this large is rare. Check the video for changed bets or switched cards, which "
            "this review cannot detect."
        )
    return steps


def name_steps(report: CaseReport) -> list[str]:
    slips = [
        slip_words(*(shortened(name, LONGEST_CELL) for name in names))
        for names in likely_slips(report.rounds).items()
    ]
    return [f"Check the names: {first_few(slips, _MOST_PAIRS)}."] if slips else []


def _names_with_ids(report: CaseReport, findings: list[Finding]) -> list[Cell]:
    ids: dict[tuple[bool, str], dict[str, None]] = {}  # by whether he deals, and his name
    for dealt in report.rounds:
        for seat in dealt.seats:
            if entry := report.entries.get(seat.row):
                ids.setdefault((False, seat.player), {})[entry.player_id] = None
                ids.setdefault((True, dealt.dealer), {})[entry.dealer_id] = None
    names: list[Cell] = []
    for each in findings:
        his = [shortened(x, 20) for x in ids.get((each.is_dealer, each.name), ()) if x]
        name = words.who(each)
        is_said = set(his) <= set(re.split(r"[\s(),]+", name))
        names.append(name if is_said else f"{name} (ID {first_few(his, _MOST_IDS)})")
    return names


def _is_flagged(audit: Audit) -> bool:
    return any(each.verdict is Conclusion.STRONG for each in (*audit.players, *audit.dealers))


def _favors(report: CaseReport) -> dict[tuple[str, str], list[PayoutError]]:
    """The overpayments to flagged players, by the names of dealer and player."""
    strong = words.standing_as(report.audit.players, words.Standing.STRONG)
    flagged = {each.name: words.who(each) for each in strong}
    found: dict[tuple[str, str], list[PayoutError]] = {}
    for error in report.ledger.errors:
        if error.gainer in flagged:
            dealer = words.dealer_name(error.round.dealer) if error.round.dealer else "the dealer"
            found.setdefault((dealer, flagged[error.seat.player]), []).append(error)
    return found
