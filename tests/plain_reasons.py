"""Reads a reason as a person would, and checks every word by dealing out the dealer's hands.

It shares no code with the engine or the program. Cards are text, like `Kd`.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import chain, combinations, combinations_with_replacement, product

import numpy as np

from tests.engine import plain
from tests.engine import plain_three_card as three
from tests.engine.plain import DECK, RANKS

WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK = {
    word: rank
    for rank, (name, mark) in enumerate(zip(WORDS.split(), RANKS, strict=True), 2)
    for word in (name, name + "s", name + "es", mark, mark + "s")
} | {"10": 10, "10s": 10}
SUIT = dict(zip("♣♦♥♠", "cdhs", strict=True))
GLIMPSES = {
    **{name: mark + "?" for name, mark in zip(WORDS.split(), RANKS, strict=True)},
    **{name: "?" + name[0] for name in ("club", "diamond", "heart", "spade")},
    **{f"{name} card": name for name in ("red", "black", "paint", "pip")},
    "non-paint card": "nopaint",
}
FOUR = [*("high card", "pair", "two pair", "straight", "flush")]
FOUR += ["three of a kind", "straight flush", "four of a kind"]
TABLE_TALK = {"trips": "three of a kind", "quads": "four of a kind"}
DOING = {"folding": "fold", "playing": "play", "raising 1": "raise 1", "raising 3": "raise 3"}


@cache
def _four_card_table():
    """Every value, and the place among them of [rank, rank, rank, rank, suited]."""
    found = {}
    for ranks in combinations_with_replacement(range(13), 4):
        for suited, suits in enumerate(("cdhs", "cccc" if len(set(ranks)) == 4 else "cdhs")):
            hand = tuple(RANKS[rank] + suit for rank, suit in zip(ranks, suits, strict=True))
            found[ranks, suited] = plain.value_of_four(hand)
    values = sorted(set(found.values()))
    place = {value: number for number, value in enumerate(values)}
    every = product(product(range(13), repeat=4), (0, 1))
    return values, np.array([place[found[tuple(sorted(r)), s]] for r, s in every], np.int16)


@cache
def _choices(count, size):
    flat = np.fromiter(chain.from_iterable(combinations(range(count), size)), np.int8)
    return flat.reshape(-1, size).T.copy() if size else np.zeros((0, 1), np.int8)


def _fits(read, card):
    return any(see(card) == read for see in three.SIGHTS.values())


def _four_card_dealers(player, seen, dead):
    values, table = _four_card_table()
    left = [card for card in DECK if card not in (*player, *dead)]
    counts = np.zeros(len(values), np.int64)
    for behind in product(*([card for card in left if _fits(read, card)] for read in seen)):
        if len(set(behind)) == len(seen):
            rest = np.array([DECK.index(card) for card in left if card not in behind], np.int32)
            hand = [*map(DECK.index, behind), *rest[_choices(len(rest), 6 - len(seen))]]
            best = 0
            for (a, s), (b, t), (c, u), (d, v) in combinations([divmod(x, 4) for x in hand], 4):
                suited = (s == t) & (t == u) & (u == v)
                best = np.maximum(best, table[(((a * 13 + b) * 13 + c) * 13 + d) * 2 + suited])
            counts += np.bincount(np.ravel(best), minlength=len(values))
    return {values[place]: int(counts[place]) for place in np.flatnonzero(counts)}


@lru_cache(maxsize=8)
def _dealers(player, seen, dead):
    return (three.dealer_values if len(player) == 3 else _four_card_dealers)(player, seen, dead)


def _plain_dealers(is_three, seen, gone):
    if not is_three:
        return _four_card_dealers((), seen, gone)
    left = [card for card in DECK if card not in (*seen, *gone)]
    return Counter(three.value((*seen, *rest)) for rest in combinations(left, 3 - len(seen)))


class Spot:
    """What the player knows."""

    def __init__(self, player, seen, dead, bonus):
        self.player, self.seen, self.dead, self.bonus_table = player, seen, dead, bonus
        self.is_three = len(player) == 3
        self.names = three.NAMES if self.is_three else FOUR
        self.values = three.values() if self.is_three else _four_card_table()[0]
        self.value = three.value if self.is_three else plain.value
        self.mine, self.dealers = self.value(player), _dealers(player, seen, dead)
        self.plays = ["fold", "play"] if self.is_three else ["fold", "raise 1", "raise 3"]
        paid = (5, 4, 3) if self.is_three else (7, 6, 5)
        self.bonus = dict(zip(paid, bonus, strict=True)).get(self.mine[0], 0)
        self.whole = tuple(read for read in seen if read in DECK)
        self.ranks = [RANK[read[0]] for read in seen if len(read) == 2 and read[0] != "?"]

    def but(self, seen=None, dead=None):
        seen, dead = self.seen if seen is None else seen, self.dead if dead is None else dead
        return Spot(self.player, seen, dead, self.bonus_table)

    def with_deck_less(self, gone):
        """The same hand, with just these cards kept from the dealer."""
        spot = self.but()
        spot.dealers = _plain_dealers(self.is_three, self.seen, gone)
        return spot

    def ending(self, theirs):
        if self.is_three:
            return three.ending(self.mine, theirs)
        return "win" if self.mine >= theirs else "lose"

    def share(self, *endings):
        ways = sum(n for theirs, n in self.dealers.items() if self.ending(theirs) in endings)
        return Fraction(ways, sum(self.dealers.values()))

    @cached_property
    def ev(self):
        ahead, free = self.share("win") - self.share("lose"), self.share("unqualified")
        gains = [stake * ahead + free + self.bonus for stake in (2, 4)]
        return dict(zip(self.plays, [-1, *gains], strict=False))

    @property
    def best(self):
        return {play for play, gain in self.ev.items() if gain == max(self.ev.values())}

    def named(self, words):
        """The start of the value of a hand with that name."""
        words = re.sub(r"^an? ", "", words)
        if match := re.fullmatch(r"(\w+)-high (.+)", words):
            return self.names.index(match[2]), RANK[match[1]]
        for pattern, name in {
            r"pair of (\w+)": "pair",
            r"two pair \((\w+) up\)": "two pair",
            r"(\w+) high": "high card",
            r"three (\w+)": "three of a kind",
            r"four (\w+)": "four of a kind",
        }.items():
            if match := re.fullmatch(pattern, words):
                return self.names.index(name), RANK[match[1]]
        raise AssertionError(f"no hand is called {words!r}")

    def is_called(self, words, value):
        if ranks := re.fullmatch(r"a suited (.+)", words):
            return self.names[value[0]] == "flush" and self.is_called(ranks[1], value)
        if re.fullmatch(r"[\dJQKA-]+", words):
            return (
                spelled(words)
                == tuple(14 if x == 1 else x for x in value[1:])[: words.count("-") + 1]
            )
        return value[: len(self.named(words))] == self.named(words)

    @property
    def shown(self):
        """The start of the value of what the dealer is seen to hold."""
        size, ranks = 3 if self.is_three else 4, sorted(self.ranks, reverse=True)
        if len(ranks) >= size:  # a card that is known only by rank gets a suit of its own
            ranked = [read for read in self.seen if len(read) == 2 and read[0] != "?"]
            return self.value(tuple(x.replace("?", str(n)) for n, x in enumerate(ranked)))
        name = ("high card", "pair", "three of a kind")[max(map(ranks.count, ranks)) - 1]
        return self.names.index(name), *sorted(ranks, key=ranks.count, reverse=True)

    def line(self, words):
        """The weakest hand that a threshold allows, as the card prints it or as it stands here."""
        start = self._start(re.sub(r"^(a|the) (?!\w+-high|high)", "", words.lower()))
        return next(value for value in self.values if value >= start)

    def _start(self, words):
        def kind(name):
            return self.names.index((TABLE_TALK | {"hand": "high card"}).get(name, name))

        ranks = sorted(self.ranks, reverse=True)
        cards = dict(zip(("top card", "second-highest card"), ranks, strict=False))
        cards["up-card"] = cards.get("top card")
        meanings = {
            r"any (.+)": lambda name: (kind(name),),
            r"pair (as high as|above) \w+ (.+)": lambda how, x: (1, cards[x] + (how == "above")),
            r"(?:pair of )?(\w+s)": lambda rank: (1, RANK[rank]),
            r"two pair \((\w+) up\)": lambda rank: (2, RANK[rank]),
            r"flush \((\w+) high\)": lambda rank: (kind("flush"), RANK[rank.upper()]),
            r"(same|higher) (.+)": lambda how, x: (kind(x), self.shown[1] + (how == "higher")),
            r"(.+) \((\w+) top\)": lambda x, how: (kind(x), self.shown[1] + (how == "higher")),
            r"q-(.+) vs q, k-\1 vs k, a-\1 vs a": lambda rest: (0, ranks[0], *spelled(rest)),
            r"his top rank with (.+)": lambda rest: (0, ranks[0], *spelled(rest)),
            r"his two ranks with a (.+)": lambda rest: (0, *ranks, *spelled(rest)),
            r"dealer’s hand, or any bonus": lambda: min(self.shown, (kind("straight"),)),
            r"dealer’s hand": lambda: self.shown,
            r"suited (.+)": lambda rest: (kind("flush"), *spelled(rest)),
            r"([\djqka-]+)(?: high)?": lambda x: (kind(_shape(spelled(x))), *spelled(x)),
        }
        for pattern, meaning in meanings.items():
            if match := re.fullmatch(pattern, words):
                return meaning(*match.groups())
        return self.named(words)

    def is_in_row(self, label):
        return all(map(self._holds, re.split(r", | and ", label.lower())))

    def _glimpse_holds(self, words):
        """None if the words are not about glimpses."""
        named = len(self.seen) == 1 or words.endswith(" glimpsed")
        reads = self.seen[-1:] if named else self.seen
        counts = {
            "ace": sum(read[0] == "A" for read in reads),
            "paint": sum(read == "paint" or read[0] in "JQK" for read in reads),
        }
        words = re.sub(r"^(a )?non-", "no ", words.removesuffix(" glimpsed"))
        if words in ("a pip card", "only pip cards"):
            return not any(counts.values())
        amounts = ["no", "one", "two", "three"]
        pattern = r"(at most )?(no|one|two|three|an|) ?(or more )?(ace|paint)(?: card)?s?"
        if found := re.fullmatch(pattern, words):
            at_most, amount, or_more, count = *found.groups()[:3], counts[found[4]]
            if amount not in amounts:
                return count > 0
            line = amounts.index(amount)
            return count <= line if at_most else count >= line if or_more else count == line
        return None

    def _holds(self, words):
        if (holds := self._glimpse_holds(words)) is not None:
            return holds
        if words == "any cards":
            return True
        if words == "no card":
            return not self.seen
        ranks, size = sorted(self.ranks, reverse=True), min(len(self.ranks), 3)
        made, top = self.names[self.shown[0]], self.shown[1]
        matches = len(set(ranks) & {RANK[card[0]] for card in self.player})
        line = set(ranks) | ({1} if 14 in ranks else set())
        within = [
            max(len(line & set(range(x, x + n))) for x in range(1, 16 - n)) for n in (size, 4)
        ]
        suited = max(Counter(card[1] for card in self.whole).values(), default=0)
        draws = zip((suited, *within, size), ("suited", "row", "gapped", ""), strict=True)
        draw = next(name for count, name in draws if count >= size)
        plainly = {
            **dict.fromkeys(("no pair", "high card"), made == "high card"),
            **{name: made == name for name in ("pair", "two pair", "straight")},
            "flush": "flush" in made,
            "trips": "of a kind" in made,
            "pair or better": made != "high card",
            "no draw": not draw,
            "any draw": bool(draw),
            "gapped draw": draw == "gapped",
            "straight draw": draw in ("gapped", "row"),
            f"{size} in a row": draw == "row",
            f"{size} suited": draw == "suited",
            "no match": matches == 0,
            "1 match": matches == 1,
            "at most 1 match": matches <= 1,
            "2 or more matches": matches >= 2,
            "a match": matches >= 1,
        }
        if words in plainly:
            return plainly[words]
        words = re.sub(r" high\b", "", re.sub(r" or (?=\w+ high$)", " to ", words))
        pattern = r"(up-card |second-highest card |pair of |)(\w+)(?:(?:–| to )(\w+))?( or \w+|)"
        what, low, high, more = re.fullmatch(pattern, words).groups()
        low, high = (RANK.get(x) or RANK[x.upper()] for x in (low, high or low))
        low, high = 2 if "lower" in more else low, 14 if "higher" in more else high
        rank = ranks[1] if what == "second-highest card " else top
        return low <= rank <= high and (what != "pair of " or made == "pair")


def spelled(words):
    return tuple(RANK[word] for word in words.upper().split("-"))


def _shape(ranks):
    if max(map(ranks.count, ranks)) > 2:
        return "trips" if ranks.count(ranks[0]) == 3 else "quads"
    return FOUR[len(ranks) - len(set(ranks))]


def items(words):
    return re.split(r", | and ", words)


def card_named(words):
    return words[:-1].replace("10", "T") + SUIT[words[-1]]


def reads_named(words):
    for item in items(words):
        first, noun = item.split(" ", 1)
        if first == "the":
            yield card_named(noun)
        elif count := int(first) if first.isdigit() else RANK.get(first):
            yield from [GLIMPSES[re.sub(r"(?<=x)es$|s$", "", noun)]] * count
        else:
            yield GLIMPSES[noun]


def rounds_to(words, share):
    """Whether a printed percentage is that share."""
    number = words.split()[-1].removesuffix("%")
    figure = Fraction(number) / 100
    if " " in words:
        return 0 < share < figure if words.startswith("under") else figure < share < 1
    return abs(share - figure) <= Fraction(1, 200 * 10 ** len(number.partition(".")[2]))


SHARE, PLAY = r"((?:under |over )?[\d.]+%)", r"(fold|play|raise \d)"
HAND, DOES, CARD = r"([^.;:,]+?)", r"(\w+ing(?: \d)?)", r"(\w+ card)"
NEEDED = rf"(exactly|more than|short of) the {SHARE} needed to {PLAY}\."
CLAIMS = {
    "AlreadyBeaten": rf"The dealer already has {HAND}, so you cannot win with {HAND}\.",
    "Beats": rf"The dealer has only {HAND}, so you must win with {HAND}\.",
    "CannotWin": rf"Even the weakest hand that the dealer can make here beats {HAND}\.",
    "CannotLose": rf"With {HAND} you win, whatever else the dealer holds\.",
    "Tied": r"You and the dealer both have (\S+), and (you win ties|a tie costs nothing, [^.]+)\.",
    "CannotQualify": r"The dealer cannot reach (\w+ high) to qualify, so any hand wins if you "
    r"play\.",
    "WinChance": rf"(?:With {HAND}|The {CARD} agrees with you, but) you win {SHARE}"
    rf"(?: of the time)?, {NEEDED}",
    "BonusPaid": rf"(You cannot win, but t|T)he Ante Bonus pays (\d+) antes? for {HAND}"
    r"(?:, win or lose,)? unless you fold\.",
    "RowRule": rf"(?:Against|Card rule against) {HAND}[,:] (?:{PLAY} (?:with )?any hand(?:: he "
    rf"fails to qualify {SHARE} of the time, and then you win)?|{HAND} to (stay in|play|raise \d)"
    rf"(?:; you have {HAND}|, and you have it))\.",
    "OnTheCard": rf"{CARD}(?:, row “(.+?)”)?: {PLAY} ([^.]+)\.",
    "BeyondTheCard": rf"No card covers every case: on this hand, {DOES} gains ([\d.]+) antes "
    r"more\.",
    "CardDiffers": rf"This hand is an exception to the {CARD}, which says {PLAY}\.",
    "Blocking": r"You hold (?!none)([^.]+) that the dealer needs\.",
    "NotBlocking": r"You hold none of the dealer’s (\w+)s, so more are left for him\.",
    "OtherSeats": rf"Other seats hold ([^.]+?), so {DOES} beats {DOES}\.",
}


class Reading:
    """Checks each sentence, that the first argues for the `named` play, and that none is missing.

    `card` is the printed card in use, if any: its name, and the thresholds by each row's label.
    """

    def __init__(self, spot, sentences, named, chosen=None, card=None):
        self.spot, self.named, self.chosen = spot, named, chosen
        self.kinds, self.ruled, self.is_excepted = [], None, False
        if card:
            self.card, rows = card
            (self.row,) = filter(spot.is_in_row, rows)
            self.printed = rows[self.row]
            self.lines = list(map(spot.line, self.printed))
            self.ruled = self._ruling(spot.mine)
        assert named in spot.best or named == self.ruled
        for sentence in sentences:
            found = [(x, m) for x, words in CLAIMS.items() if (m := re.fullmatch(words, sentence))]
            assert len(found) == 1, f"cannot read {sentence!r}"
            ((kind, match),) = found
            getattr(self, re.sub(r"(?=[A-Z])", "_", kind).lower())(*match.groups())
            self.kinds.append(kind)
        assert self.is_excepted == (self.ruled is not None and self.ruled not in spot.best)
        if self.ruled not in spot.best and spot.dead:
            assert ("OtherSeats" in self.kinds) == (not spot.best & spot.but(dead=()).best)

    def check_picture(self, steps, marker):
        """`steps` are each play's name and what it takes."""
        spot, starts = self.spot, {name.lower(): least for name, least in steps}
        if marker.startswith("You win "):
            assert rounds_to(marker.removeprefix("You win "), spot.share("win", "unqualified"))
            assert all(rounds_to(x, self._needed(play)) for play, x in starts.items() if x)
            return
        self._holding(marker.removeprefix("You have "))
        if len(steps) == 1:
            assert {self._ruling(x) + " any hand" for x in spot.values} == set(starts)
            return
        weakest = {self._ruling(value): value for value in reversed(spot.values)}
        assert {play: spot.line(x or "any hand") for play, x in starts.items()} == weakest

    def _ruling(self, value):
        reached = [n for n, line in enumerate(self.lines, 1) if value >= line]
        return self.spot.plays[max(reached, default=0)]

    def _holding(self, words):
        assert self.spot.is_called(words, self.spot.mine)
        assert "-" not in words or "high" in words or words.count("-") + 2 == len(self.spot.mine)

    def _already_beaten(self, his, mine):
        self._cannot_win(mine)
        assert self.spot.is_called(his, self.spot.shown)
        assert min(self.spot.dealers) >= self.spot.shown > self.spot.mine

    def _beats(self, his, mine):
        self._cannot_lose(mine)
        assert all(self.spot.is_called(his, x) and x < self.spot.mine for x in self.spot.dealers)

    def _cannot_win(self, mine):
        self._holding(mine)
        assert (self.spot.share("lose"), self.named) == (1, "fold")

    def _cannot_lose(self, mine):
        self._holding(mine)
        assert (self.spot.share("win", "unqualified"), self.named) == (1, self.spot.plays[-1])

    def _tied(self, both, so):
        self._holding(both)
        assert (list(self.spot.dealers), self.named) == ([self.spot.mine], self.spot.plays[-1])
        assert self.spot.share("win" if so == "you win ties" else "tie") == 1

    def _cannot_qualify(self, least):
        assert self.spot.named(least) == three.QUEEN_HIGH
        assert (self.spot.share("unqualified"), self.named) == (1, "play")

    def _needed(self, play):
        """The pot odds. In Three Card Poker a win pays 2, or 1 if he does not qualify."""
        spot = self.spot
        if not spot.is_three:
            return {"raise 1": max(Fraction(1 - spot.bonus, 4), 0), "raise 3": 0.5}[play]
        wins = spot.share("win", "unqualified")
        pays = 1 + spot.share("win") / wins if wins else 1
        return max((1 - spot.bonus - 2 * spot.share("tie")) / (pays + 2), 0)

    def _win_chance(self, mine, card, share, side, needed, play):
        spot, place = self.spot, self.spot.plays.index(play)
        if card:
            assert (card, self.chosen) == (self.card, self.ruled)
            self.is_excepted = True
        else:
            self._holding(mine)
        assert rounds_to(share, spot.share("win", "unqualified"))
        assert rounds_to(needed, self._needed(play))
        lead = spot.ev[play] - spot.ev[spot.plays[place - 1]]
        assert side == ("more than" if lead > 0 else "short of" if lead < 0 else "exactly")
        assert (Fraction(share.split()[-1][:-1]) == Fraction(needed[:-1])) == (lead == 0)
        assert not lead or self.named == spot.plays[place - (lead < 0)]
        if self.chosen and self.chosen not in spot.best:  # the line tells against his play
            assert (self.chosen >= play) == (lead < 0) or not lead

    def _bonus_paid(self, opening, antes, mine):
        self._holding(mine)
        assert int(antes) == self.spot.bonus > 0
        assert (opening != "T", self.named != "fold") == (self.spot.share("lose") == 1, True)

    def _row_rule(self, dealer, always, fails, need, play, mine):
        spot = self.spot
        self._dealer_shows(dealer)
        assert self.named == self.ruled
        if always:
            assert always == self.named == self._ruling(spot.values[0])
            assert not fails or rounds_to(fails, spot.share("unqualified"))
            return
        assert mine != need
        if mine:
            self._holding(mine)
        else:
            assert spot.is_called(need, spot.mine)
        line = spot.line(need)
        enough = spot.mine >= line
        under = self._ruling(spot.values[spot.values.index(line) - 1])
        assert under != self._ruling(line)
        assert under == "fold" if play == "stay in" else play == self._ruling(line)
        assert self.named == (play if enough else under)
        if self.chosen not in (None, self.named):
            assert (self.chosen < self.named) == enough

    def _dealer_shows(self, words):
        spot, words = self.spot, words.removeprefix("his ")
        ranks, _, glimpse = words.partition(" and ")
        if words in ("flush draw", "straight draw"):
            suits = Counter(card[1] for card in spot.whole).values()
            assert max(suits) > 1 if "flush" in words else re.search("draw|in a row", self.row)
        elif words in spot.names or words in TABLE_TALK:
            assert spot.names[spot.shown[0]] == TABLE_TALK.get(words, words)
        elif words.startswith("pair of"):
            assert spot.is_called(words, spot.shown)
        elif words.startswith(("a ", "an ")):
            assert tuple(reads_named(words)) == spot.seen
        elif words == "unseen cards":
            assert not spot.seen
        elif words != "what you saw":
            said = (RANK[ranks],) if ranks in RANK else spelled(ranks)
            assert list(said) == sorted(spot.ranks[: len(spot.seen) - bool(glimpse)], reverse=True)
            assert len(said) + bool(glimpse) == len(spot.seen)
            if glimpse:
                noun = re.sub(r"^an? | card$", "", glimpse).replace("no paint", "non-paint")
                assert GLIMPSES.get(noun, GLIMPSES.get(f"{noun} card")) == spot.seen[-1]

    def _on_the_card(self, card, row, play, rule):
        assert (card.lower(), row or "No card") == (self.card, self.row)
        printed = self.printed[self.spot.plays.index(play) - 1].lower()
        assert re.sub(r",? or better", "", rule.lower()).endswith(printed)

    def _beyond_the_card(self, better, gain):
        spot = self.spot
        assert (DOING[better] in spot.best, self.named) == (True, self.ruled)
        assert rounds_to(gain + "%", (spot.ev[DOING[better]] - spot.ev[self.ruled]) / 100)
        self.is_excepted = True

    def _card_differs(self, card, play):
        assert (card, play) == (self.card, self.ruled)
        self.is_excepted = True

    def _blocking(self, cards):
        """With them back in the deck, he would win more often, and the rule would be right."""
        spot, counts = self.spot, Counter(reads_named(cards))
        assert counts == {x: sum(_fits(x, card) for card in spot.player) for x in counts}
        others = [card for card in spot.player if not any(_fits(x, card) for x in counts)]
        but_for = spot.with_deck_less((*others, *spot.dead))
        assert self.ruled in but_for.best
        assert but_for.share("lose") > spot.share("lose")

    def _not_blocking(self, kind):
        """With one of them out of the deck, the rule would be right."""
        spot = self.spot
        reads = [card[0] + "?" for card in spot.seen] if kind == "rank" else [GLIMPSES[kind]]
        his = [card for card in DECK if any(_fits(read, card) for read in reads)]
        assert set(his) & set(spot.seen)
        assert not set(his) & set(spot.player)
        live = (card for card in his if card not in (*spot.seen, *spot.dead))
        assert any(self.ruled in spot.but(dead=(*spot.dead, card)).best for card in live)

    def _other_seats(self, cards, better, worse):
        spot = self.spot
        if cards == "cards that change the odds":
            named = spot.dead
        elif cards.startswith("the "):
            named = tuple(map(card_named, items(cards.removeprefix("the "))))
        else:  # all that they hold of some ranks, or of a suit
            counts = Counter(reads_named(cards))
            named = tuple(card for card in spot.dead for read in counts if _fits(read, card))
            assert counts == {x: sum(_fits(x, card) for card in spot.dead) for x in counts}
        assert set(named) <= set(spot.dead)
        assert DOING[better] in spot.best == spot.but(dead=named).best
        assert DOING[worse] in spot.but(dead=()).best - spot.best
