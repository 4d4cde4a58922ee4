"""What a header says that its column holds, and which seat it is for."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fcpengine.games import GAMES, Game
from fcptrainer.storage.cases import SIDE_BETS

STREET_FIELDS = ("pre_flop_bet", "flop_bet", "river_bet")  # a column for each street's action
BOARD_FIELDS = ("board", "blind", *STREET_FIELDS)  # only a game with a board has these
# These may come once for each seat in a row. The rest belong to the round.
SEAT_FIELDS = (
    *("player", "first_name", "player_id", "seat", "player_cards", "player_hand", "action"),
    *("stake", "ante", "bets", "result", "net", "house_net", "lost", *SIDE_BETS, "other_bet"),
    *("note", "skipped", "blind", *STREET_FIELDS),
)
# What the user calls each field, in the order of a column's menu.
LABELS = {
    "hand": "Round",
    "date": "Date",
    "time": "Time",
    "table_name": "Table",
    "sitting": "Sitting",
    "dealer": "Dealer",
    "dealer_id": "Employee ID",
    "up_card": "Up-card",
    "hole_cards": "Dealer cards",
    "dealer_hand": "Dealer hand",
    "board": "Board",
    "player": "Player",
    "first_name": "First name",
    "player_id": "Patron ID",
    "seat": "Seat",
    "holder": "Seat or dealer",
    "player_cards": "Player cards",
    "player_hand": "Player hand",
    "ante": "Ante",
    "blind": "Blind",
    "action": "Action",
    **dict(zip(STREET_FIELDS, ("Pre-flop bet", "Flop bet", "River bet"), strict=True)),
    "stake": "Amount bet",
    **dict(zip(SIDE_BETS, ("Side bet", "Second side bet", "Third side bet"), strict=True)),
    "other_bet": "Other bet",
    "bets": "Ante/side bet",
    "result": "Result",
    "net": "Net",
    "house_net": "House net",
    "lost": "Amount lost",
    "note": "Note",
    "skipped": "Skipped",
}

_PLAYER = r"(players?|plyr|plr|patrons?|guests?|customers?|subjects?|subj|cust)"
_DEALER = r"(dealers?|dlrs?|house|croupiers?)"
_NUMBER = r"(no|nr|num|number|id)?"
_SUM = r"(bets?|wager|amount|amt|size|usd|eur|gbp)?"
_PLAY = r"(bets?|play|raise|action|decision)?([1-4]x?(or)?){0,2}"
_PART = r"(flop|turn(and)?river|turn|river)"
_BOARD = r"(board|comm(unity|on)?|shared)"


def _side_bets(place: int) -> str:
    names = (game.side_bets[place].name for game in GAMES.values() if len(game.side_bets) > place)
    return "|".join(name.replace(" ", "").lower() for name in names) or "(?!)"


# A column goes to the first of these that fits it. Where two columns would hold the same, the one
# that fits an earlier line has it. Those in `_SURE` are never passed over.
_SURE = (
    ("player_cards", r"players?cards?|(players?(cards?)?|pc?|card)[1-5]"),
    ("up_card", r"(dealers?)?up(card)?"),
    ("hole_cards", r"(dealers?)?hole(cards?)?[1-6]?|hc?[1-5]|(dealers?(cards?)?|dc?)[1-6]"),
    ("action", r"(players?)?(action|decision)"),
    ("player", r"player(name)?"),
    ("hand", r"hand(no|nr|num|number|id)?"),
    ("time", r"time|datetime|timestamp"),
    ("dealer", r"dealer(name)?"),
    ("ante", r"ante(bet|amount|usd|eur|gbp)?"),
    ("note", r"notes?|comments?"),
    ("skipped", r"skipped"),
)
_LIKELY = (
    ("player", rf"{_PLAYER}(name)?"),
    ("player", rf"name|who|{_PLAYER}?(last|sur|family)name"),
    ("first_name", rf"{_PLAYER}?(first|given)name"),
    ("player_id", rf"{_PLAYER}(id|no|number|acc(oun)?t|(club|loyalty)(card)?{_NUMBER})"),
    ("player_id", rf"(acc(oun)?t|member(ship)?|club(card)?){_NUMBER}"),
    ("dealer_id", rf"({_DEALER}|emp(loyee)?)(id|no|number|badge|license)|badge{_NUMBER}"),
    ("table_name", rf"(table|tbl){_NUMBER}|tablename|sublocation"),
    ("sitting", r"sitting|session"),
    ("seat", rf"(seat|spot|box|position|pos){_NUMBER}"),
    ("hole_cards", rf"{_DEALER}?(down|facedown|hidden|hole|other)(cards?)?[1-5]?"),
    ("hole_cards", rf"({_DEALER}|d)(all|six|three|[36])?cards?(in(dealt)?order|asdealt)?[1-6]?"),
    ("hole_cards", rf"{_DEALER}(c?[1-6]|[1-6](st|nd|rd|th)(card)?)"),
    ("dealer_hand", rf"({_DEALER}|d)(best|final|made)?(hand(name|rank|type|value)?|ha[sd]|held)"),
    ("up_card", rf"{_DEALER}?((up|faceup|exposed|open|door|show(s|n|ing)?)(card)?)"),
    ("player_cards", rf"({_PLAYER}|p)?(cards?|hole(cards)?)[1-5]?|{_PLAYER}?c[1-6]|card6"),
    ("player_cards", rf"{_PLAYER}?pocket(cards?)?[12]?"),
    ("board", rf"{_BOARD}(cards?)?[1-5]?|b[1-5]"),
    ("board", rf"{_BOARD}?({_PART}cards?[1-3]?|flop[1-3])|{_BOARD}(cards)?{_PART}"),
    ("pre_flop_bet", rf"{_PLAY}(pre(flop)?|before(the)?flop){_PLAY}"),
    ("flop_bet", rf"{_PLAY}(post|on(the)?|after(the)?)?flop{_PLAY}"),
    ("river_bet", rf"{_PLAY}(on(the)?|after(the)?|turn(and)?)?river{_PLAY}"),
    ("river_bet", rf"turn{_PLAY}"),
    ("blind", rf"(antes?(and)?)?blinds?(and)?({_side_bets(0)})?{_SUM}"),
    ("player_hand", rf"({_PLAYER}|p)?((best|final|made)?hand(name|rank|type|value)?|ha[sd]|held)"),
    ("action", r"(play|raise|bet)(or)?fold|fold(or)?(play|raise|bet)|[pr]f|f[pr]|act|choice|move"),
    ("action", r"dec"),
    ("stake", rf"{_PLAYER}?(play(ed)?|raised?){_SUM}{_SUM}x?"),
    ("stake", r"(bet|wager|stake)(amount|amt|size)?|additional(bet|wager)"),
    ("ante", rf"antes?{_SUM}{_SUM}|main(bet|wager)"),
    ("bets", rf"antes?(and)?({_side_bets(0)}|au|pp|pair|side)({_side_bets(1)}|bb)?{_SUM}"),
    ("hand", rf"(round|rd|rnd|game|deal|coup){_NUMBER}"),
    ("hand", r"no|nr|num|number|#"),
    ("time", r"(video|cctv|camera|cam|dvr|tape|start|clock)time(stamp|code)?|timecode|dateandtime"),
    ("time", r"tm|occurred"),
    ("date", r"(gaming|game|shift)?(date|day)|night"),
    ("dealer", rf"({_DEALER}|employee)(name)?"),
    ("net", rf"{_PLAYER}?(net(win|result|wl|winloss|gain|amount)?|profit(loss)?|pl|pnl|\+-)"),
    ("result", rf"{_PLAYER}?(wl[ptf]*|w[io]nlos[set]{{1,2}}(push|tie)?|result|outcome|won){_SUM}"),
    ("paid", r"paid|pay(out|off)?|(amount|amt|sum)(won|paid|wonlost|wl)?|win(s|nings)?"),
    ("paid", rf"{_PLAYER}?win{_SUM}"),
    ("lost", rf"({_PLAYER}|amount|amt|sum)?los(t|e|s|ses){_SUM}"),
    ("side_bet", rf"({_side_bets(0)}|au|pp|pair\+)(plus|bonus)?{_SUM}"),
    ("second_side_bet", rf"({_side_bets(1)}|bb|secondside(bet)?|sidebet2){_SUM}"),
    ("second_side_bet", rf"(6|six)c(ard)?(b|bonus)?{_SUM}"),
    ("third_side_bet", rf"prime{_SUM}"),
    ("side_bet", r"side(bets?|wager)?1?"),
    ("note", r"remarks?|observations?"),
    ("other_bet", rf"(prog(ressive)?|jackpot|other){_SUM}"),
)
_KNOWN = [(field, re.compile(names)) for field, names in (*_SURE, *_LIKELY)]
_SEAT = re.compile(
    r"(?i)(?<![^\W_])(?:(?:seat|spot|box|position|pos|s)|(player|p))[ _#.]*(\d{1,2})(?![^\W_])"
)
_LAST_NUMBER = re.compile(r"(.*\D)(\d{1,2})\)?")


class Header(NamedTuple):
    field: str | None = None
    rank: int = 0  # the lower, the better its claim
    seat: str = ""

    @property
    def is_sure(self) -> bool:
        return self.rank < len(_SURE)


def bare(text: str) -> str:
    """Without case, spacing, punctuation or an aside in brackets."""
    text = re.sub(r"\(\D*\)", "", text[:60]).casefold().replace("−", "-")
    if re.fullmatch(r"\s*#\s*|\s*\+\s*/?\s*-\s*|pairs?\s*\+", text):
        return re.sub(r"[\s/s]", "", text)
    return re.sub(r"[\W_]", "", text)


def _known(text: str) -> Header:
    name = bare(text)
    fits = (Header(field, n) for n, (field, names) in enumerate(_KNOWN) if names.fullmatch(name))
    return next(fits, Header())


@lru_cache(maxsize=2000)
def _header(text: str) -> Header:
    if (whole := _known(text)).field:
        return whole
    if found := _SEAT.search(text):
        seat = seat_in(text)
        rest = f"{text[: found.start()]} {text[found.end() :]}".replace("(", "").replace(")", "")
        header = _known(rest) if bare(rest) else Header("stake", len(_KNOWN))
    elif found := _LAST_NUMBER.fullmatch(text):  # "Ante 3"
        seat, rest = f"Seat {int(found[2])}", found[1]
        header = _known(rest)
    else:
        return whole
    if header.field == "hand":
        header = header._replace(field="player_hand")
    elif header.field == "hole_cards" and seat_in(text) and is_anyones_hole_cards(rest):
        header = header._replace(field="player_cards")
    return header._replace(seat=seat) if header.field in (*SEAT_FIELDS, "paid") else whole


def is_anyones_hole_cards(text: str) -> bool:
    """Where there is a board, the players have hole cards too."""
    return re.fullmatch(r"hole(cards?)?[12]?|hc?[12]", bare(text)) is not None


def side_bets_game(text: str) -> Game | None:
    """The game of the side bet that a header names."""
    name = bare(text)
    names = ((game, bare(bet.name)) for game in GAMES.values() for bet in game.side_bets)
    return next((game for game, bet in names if name.startswith(bet)), None)


def seat_in(text: str) -> str:
    found = _SEAT.search(text[:60])
    return f"{'Player' if found[1] else 'Seat'} {int(found[2])}" if found else ""


def read_header(text: str) -> Header:
    return _header(text[:60])


def header_score(cells: Sequence[str]) -> int:
    """How much a row looks like the header. "Seat 3" alone is as likely to be a player."""
    headers = map(read_header, cells)
    return len({(h.field, h.seat) for h in headers if h.field and h.rank < len(_KNOWN)})


def stacked(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """Two rows of headers as one. A heading reaches over the blanks to its right."""
    names, heading = [], ""
    for above, below in zip(upper, lower, strict=True):
        heading = above or heading
        if not bare(below) or below == above:
            names.append(above)
            heading = heading if not above or below != above else ""
        else:
            whose = re.sub(rf"(?i)^{_DEALER}\s*[-–:].*", r"\1", heading[:60])  # "Dealer: Ann"
            both = f"{whose} {below}".strip()
            names.append(both if read_header(both).field else below)
    return names


def field_labels(game: Game) -> dict[str, str]:
    """What a column can be said to hold, in that game."""
    own = {field: bet.name for field, bet in zip(SIDE_BETS, game.side_bets, strict=False)}
    lacking = {*SIDE_BETS[len(own) :], *(() if game.board_cards else BOARD_FIELDS)}
    lacking |= set() if game.up_cards else {"up_card"}
    return {field: own.get(field, text) for field, text in LABELS.items() if field not in lacking}
