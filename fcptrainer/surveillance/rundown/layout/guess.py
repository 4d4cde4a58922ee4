"""Guessing what each column holds, from its header and, where that is not enough, its cells."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress

from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.dealer_rows import HOLDER, is_the_dealer
from fcptrainer.surveillance.rundown.layout.headers import (
    BOARD_FIELDS,
    SEAT_FIELDS,
    STREET_FIELDS,
    Header,
    bare,
    is_anyones_hole_cards,
    read_header,
)
from fcptrainer.surveillance.rundown.layout.looks import share
from fcptrainer.surveillance.rundown.layout.money import amount
from fcptrainer.surveillance.rundown.vocabulary import (
    is_action,
    is_ditto,
    is_fold,
    is_result,
    is_unseen,
)

CARD_FIELDS = ("player_cards", "up_card", "hole_cards", "board")

_SOME = 0.25  # of a column's cells: many hands are mucked
_NAMED = {"player_cards": "player_hand", "hole_cards": "dealer_hand"}
_SPREAD = (*_NAMED, "board")  # these may have a column for each card
_ACTING = ("action", *STREET_FIELDS)
_WHOSE = {"player": "player_hand", "hand": "player_hand", "dealer": "dealer_hand"}

Samples = Sequence[Sequence[str]]  # the first cells of each column


def guess_headers(names: Sequence[str], headings: Sequence[str], samples: Samples) -> list[Header]:
    """`headings` is the row above, which may say whose each group of columns is."""
    headers = [_by_contents(name, cells) for name, cells in zip(names, samples, strict=True)]
    if has_board := any(header.field in BOARD_FIELDS for header in headers):
        _find_two_ranks(headers, samples)
    _find_unsigned_nets(headers, names, samples)
    _find_winnings(headers, names, samples)
    headers = _in_blocks(headers, headings)
    _spread(headers, names, samples)
    if has_board:
        _find_players_hole_cards(headers, names, samples)
    _find_up_card(headers, names)
    samples = _find_dealers_rows(headers, samples)
    for seat in dict.fromkeys(header.seat for header in headers):
        own = [place for place, header in enumerate(headers) if header.seat == seat]
        _settle_bets(headers, own, samples)
        _settle_hands(headers, own, samples)
        _drop_rivals(headers, own, names)
        _settle_losses(headers, own, names)
    acting = {header.seat for header in headers if header.field in _ACTING}
    if not acting or "" in acting:  # then a row is one hand
        return [Header() if header.seat else header for header in headers]
    return headers


def _by_contents(name: str, cells: Sequence[str]) -> Header:
    header = read_header(name)
    field, is_money = header.field, share(cells, looks.is_amount) > 0.5
    if field in _WHOSE and _holds_hands(cells):
        field = _WHOSE[field]
    elif field in STREET_FIELDS[1:] and not header.seat and _holds_the_board(cells):
        return read_header("flop cards")
    elif field == "player_cards" and share(cells, lambda x: x.isdecimal() and len(x) > 5) > 0.5:
        field = "player_id"  # "Card #" is his club card
    elif field == "table_name" and _holds_hands(cells):  # the cards on the table
        field = None
    elif field == "stake" and header.seat and _holds_hands(cells):
        field = "player_hand"
    elif field == "result" and is_money:
        field = "net" if {*cells} - {"", "0", "1"} else "result"
    elif field in ("net", "paid") and share(cells, is_result) > 0.5:
        field = "result"
    elif field == "paid":  # with no losses in it, it may count the stakes that came back
        field = "net" if any(re.search(r"[-−(].*\d|\d-", cell[:40]) for cell in cells) else None
    elif field == "lost" and not (
        is_money and {*cells} - {"", "0", "1"}
    ):  # it may hold check marks
        field = None
    elif field == "hand" and not header.is_sure and any(cells):  # "Game" may say which game
        field = field if share(cells, lambda cell: bool(re.search(r"\d\W*$", cell[:40]))) else None
    elif re.fullmatch(r"(player|p)\d", bare(name)) and share(cells, is_action) > 0.9:
        return Header("action", header.rank, f"Player {bare(name)[-1]}")
    return header._replace(field=field)


def _find_unsigned_nets(headers: list[Header], names: Sequence[str], samples: Samples) -> None:
    """An amount that follows the result, and is written for losses too, is what was won or lost."""
    for place in range(1, len(headers)):
        if (header := read_header(names[place])).field != "paid":
            continue
        pairs = zip(samples[place - 1], samples[place], strict=True)
        lost = [bool(amount(cell)) for result, cell in pairs if result[:1] in ("l", "L")]
        if headers[place - 1].field == "result" and sum(lost) >= max(3, 0.8 * len(lost)):
            headers[place] = header._replace(field="net")


def _is_winnings(name: str) -> bool:
    return bool(
        re.search(r"w[io]n(s|nings)?(amount|amt|usd|eur|gbp)?\d*$", bare(name))
    ) and "net" not in bare(name)


def _find_winnings(headers: list[Header], names: Sequence[str], samples: Samples) -> None:
    """Beside a column for the losses, `Win` is the other half of the net."""
    if any(header.field == "lost" for header in headers):
        for place, name in enumerate(names):
            header, is_words = read_header(name), share(samples[place], str.isalpha) > 0.5
            if header.field in ("paid", "result") and _is_winnings(name) and not is_words:
                headers[place] = header._replace(field="net")


def _settle_losses(headers: list[Header], own: list[int], names: Sequence[str]) -> None:
    """A column that is the whole net has them in it already."""
    if not any(_is_winnings(names[place]) for place in _holding(headers, own, "net")):
        for place in _holding(headers, own, "lost"):
            headers[place] = Header()


def _holds_hands(cells: Sequence[str]) -> bool:
    """Hands vary, as a player called "High roller" does not."""
    seen = [cell for cell in cells if not is_unseen(cell) and not is_fold(cell)]
    if not seen:
        return any("muck" in cell.casefold() for cell in cells)
    return share(seen, looks.is_hand) > 0.6 and (len({*seen}) > 1 or looks.is_cards(seen[0]))


def _find_two_ranks(headers: list[Header], samples: Samples) -> None:
    """With a board, `K9` under Dealer is his hand. `TJ` and `AJ` alone are more likely initials."""
    for place, (header, cells) in enumerate(zip(headers, samples, strict=True)):
        seen = {cell for cell in cells if not is_unseen(cell) and not is_ditto(cell)}
        has_faces = share(seen, lambda cell: bool(re.search("(?i)[tjqka]", cell))) > _SOME
        are_hands = has_faces and share(seen, _is_two_ranks) > 0.6
        if header.field in _WHOSE and are_hands and not all(map(str.isalpha, seen)):
            headers[place] = header._replace(field=_WHOSE[header.field])


def _is_two_ranks(cell: str) -> bool:
    return looks.card_count(cell) == 2 and not is_action(cell)


def _holds_the_board(cells: Sequence[str]) -> bool:
    """Under `Flop` or `River` there may be cards, or else what the player did then."""
    seen = [cell for cell in cells if is_fold(cell) or not (is_unseen(cell) or is_ditto(cell))]
    cards = [cell for cell in seen if looks.card_count(cell) and not is_action(cell)]
    has_faces = any(not cell.isdecimal() and cell.upper() != "K" for cell in cards)  # K may check
    return not seen or (has_faces and len(cards) > 0.6 * len(seen))


def _in_blocks(headers: list[Header], headings: Sequence[str]) -> list[Header]:
    """The same headers over again, once for each seat."""
    counts = Counter(h for h in headers if h.field in SEAT_FIELDS and not h.seat)
    blocks = max((n for h, n in counts.items() if h.field in (*_ACTING, "stake")), default=0)
    repeated = [header for header, count in counts.items() if count >= blocks]
    if blocks < 2 or (len(repeated) < 2 and sum(map(bool, headings)) < blocks):
        return headers
    result, seats = [], list[str]()
    first = next(header for header in repeated if counts[header] == blocks)
    for header, heading in zip(headers, headings, strict=True):
        if header == first:
            name = f"Seat {heading}" if heading.isdecimal() else heading
            seats.append(name if name and name not in seats else f"Player {len(seats) + 1}")
        result.append(header._replace(seat=seats[-1]) if seats and header in repeated else header)
    return result


def _spread(headers: list[Header], names: Sequence[str], samples: Samples) -> None:
    """One heading, merged across a column for each card."""
    for place in range(1, len(headers)):
        before, cells = headers[place - 1], samples[place]
        if names[place] or share(samples[place - 1], looks.is_cards) > _SOME:
            continue
        run = sum(header == before for header in headers[:place])
        holds_cards = share(cells, looks.is_card) > 0.5
        field = _WHOSE.get(before.field or "", before.field)
        field = {name: cards for cards, name in _NAMED.items()}.get(field or "", field)
        is_of_five = before.is_sure and field == before.field and not any(cells) and run < 5
        if field in _SPREAD and (holds_cards or (is_of_five and not any(names[place : place + 2]))):
            headers[place - 1] = headers[place] = before._replace(field=field)


def _find_players_hole_cards(headers: list[Header], names: Sequence[str], samples: Samples) -> None:
    """With a board, `Hole cards` are the player's if the dealer's are elsewhere."""
    fields = [header.field for header in headers]
    if "player_cards" in fields:
        return
    anyones = [place for place, name in enumerate(names) if is_anyones_hole_cards(name)]
    others = [(fields[p], samples[p]) for p in range(len(names)) if p not in anyones and names[p]]
    if any(
        field == "hole_cards"
        or (field == "dealer_hand" and share(cells, _is_two_ranks) > _SOME)
        or (field in ("seat", "player") and share(cells, is_the_dealer) > 0.1)
        for field, cells in others
    ):
        for place, field in enumerate(fields):
            is_spread = not names[place] and place - 1 in anyones
            if field == "hole_cards" and (place in anyones or is_spread):
                headers[place] = headers[place]._replace(field="player_cards")


def _find_up_card(headers: list[Header], names: Sequence[str]) -> None:
    """It is `Dealer 1`, where that goes on to `Dealer 6` or stands beside the hole cards."""
    own = {bare(names[p]): p for p, header in enumerate(headers) if header.field == "hole_cards"}
    has_rest = any(name.endswith("6") or re.search(r"hole|down|^h", name) for name in own)
    firsts = [
        place for name, place in own.items() if re.fullmatch(r"d(ealer|lr)?s?(c|cards?)?1", name)
    ]
    if has_rest and firsts and all(header.field != "up_card" for header in headers):
        headers[firsts[0]] = Header("up_card")


def _find_dealers_rows(headers: list[Header], samples: Samples) -> Samples:
    """Marks the column that says `Dealer` on his own rows. Gives the samples without those."""
    if any(header.field in ("hole_cards", "dealer_hand") for header in headers):
        return samples
    for place, (header, whose) in enumerate(zip(headers, samples, strict=True)):
        if header.field in ("seat", "player") and share(whose, is_the_dealer) > 0.1:
            headers[place] = header._replace(field=HOLDER)
            return [list(compress(x, (not is_the_dealer(who) for who in whose))) for x in samples]
    return samples


def _holding(headers: list[Header], own: list[int], field: str) -> list[int]:
    return sorted((p for p in own if headers[p].field == field), key=lambda p: headers[p].rank)


def _settle_bets(headers: list[Header], own: list[int], samples: Samples) -> None:
    """`Play`, `Raise` or `Bet` may be the action, or its amount. `Bet` may be the ante."""
    stakes = _holding(headers, own, "stake")
    if stakes and not any(_holding(headers, own, field) for field in _ACTING):
        acting = max(stakes, key=lambda place: share(samples[place], is_action))
        headers[acting] = headers[acting]._replace(field="action")
        stakes.remove(acting)
    for place in stakes:
        is_bet = headers[place].rank == read_header("bet").rank
        has_ante = any(_holding(headers, own, field) for field in ("ante", "bets", "blind"))
        if is_bet and not has_ante and _is_always_staked(samples[place]):
            headers[place] = headers[place]._replace(field="ante")


def _is_always_staked(cells: Sequence[str]) -> bool:
    staked = sum(is_ditto(cell) or bool(re.search(r"[1-9]", cell[:40])) for cell in cells)
    return staked > 0.85 * len(cells)


def _settle_hands(headers: list[Header], own: list[int], samples: Samples) -> None:
    """With no other column for the cards, "Dealer hand" is that column, whatever it holds."""
    for cards, name in _NAMED.items():
        named = _holding(headers, own, name)
        if named and not _holding(headers, own, cards):
            best = max(named, key=lambda place: share(samples[place], looks.is_cards))
            headers[best] = headers[best]._replace(field=cards)


def _drop_rivals(headers: list[Header], own: list[int], names: Sequence[str]) -> None:
    """Two sure claims to one field are left for the user to settle."""
    nets = _holding(headers, own, "net")
    if not all(_is_winnings(names[place]) for place in nets):
        for place in (place for place in nets if _is_winnings(names[place])):
            headers[place] = Header()
    for field in {headers[place].field for place in own} - {None, "note", "other_bet"}:
        best, *others = _holding(headers, own, field or "")
        for place in others:
            is_next_card = field in _SPREAD and headers[place].rank == headers[best].rank
            is_same = bare(names[place]) == bare(names[best]) or field == "action"
            if not is_next_card and not (headers[place].is_sure and is_same):
                headers[place] = Header()
