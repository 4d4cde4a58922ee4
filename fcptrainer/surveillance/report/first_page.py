"""What the report's first page says. `ui/report/pdf.py` lays it out."""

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
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.account import in_a_sentence
from fcptrainer.surveillance.findings.call import when_called
from fcptrainer.surveillance.findings.next_steps import conclusion, hourly_gain
from fcptrainer.surveillance.money import ledger as money_words
from fcptrainer.surveillance.money.luck import luck_chance, rarity
from fcptrainer.surveillance.report.contents import LONGEST_CELL, CaseReport, amount_or_dash
from fcptrainer.surveillance.rundown.checking.lookalikes import likely_slips, slip_words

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
        columns["Won"] = [amount_or_dash(his.net) if his else "" for his in accounts]
    if any(his and his.expected is not None for his in accounts):
        columns["Expected"] = [money_words.expected_cell(his) if his else "" for his in accounts]
    columns["Finding"] = [in_a_sentence(each, report.audit) for each in findings]
    return Sheet("Findings", tuple(columns), list(zip(*columns.values(), strict=True)))


def verdict_box(report: CaseReport) -> tuple[str, str]:
    """The headline and its text, which tells of wrong pay-outs even if the play was clean."""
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
    if favored := ledger.favored:
        steps[0] += (
            f" Errors favor {shortened(favored, LONGEST_CELL)}, so review their other sessions too."
        )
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
        slip_words(*(shortened(name, LONGEST_CELL) for name in names))
        for names in likely_slips(report.rounds).items()
    ]
    return [f"Check the names: {first_few(slips, _MOST_PAIRS)}."] if slips else []


def _is_flagged(audit: Audit) -> bool:
    return any(each.verdict is Conclusion.STRONG for each in (*audit.players, *audit.dealers))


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
