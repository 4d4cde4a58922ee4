"""Short cases with every kind of habit and slip in them, and random changes to them."""

from fcpengine.cards import DECK, format_cards
from fcptrainer.storage.cases import FIELDS, Entry

TEXTS = {
    "player": ["", "Annette", "Anette", "Bo", "Seat 3", "bo"],
    "player_id": ["", "7", "8"],
    "hand": ["", "1", "2"],
    "player_cards": ["", "mucked", "9s", "pair of 9s", "K K K", "Ks Kd", "zzz"],
    "up_card": ["", "K", "Kd"],
    "hole_cards": ["", '"', "flush", "9s", "9h", "K K K K", "Qs ?? 2d"],
    "board": ["", '"', "Ks Kd Kc"],
    "action": ["", "fold", "1", "25", "75", "0", "-", "x"],
    "ante": ["", "25", "25.0", "lots"],
    "dealer": ["", "Di", "Ed", "?"],
    "time": ["", "20:01", "3/4/2026 20:01"],
    "result": ["", "W", "F"],
    "table_name": ["", "1", "2"],
    "sitting": ["", "Friday", "friday", "3/4/2026"],
    "note": ["", "slow"],
}


def messy_case(rng, game):
    rows = [row for _ in range(rng.randint(1, 3)) for row in _visit(rng, game)]
    if rng.random() < 0.2:
        rows.sort(key=lambda row: row.player)
    return {2 * place: row for place, row in enumerate(rows, 1)}


def _visit(rng, game):
    players = rng.choice([["Annette"], ["Annette", "Bo"], ["Annette", "Bo", "Seat 3"], ["", ""]])
    where = {field: rng.choice(TEXTS[field]) for field in ("table_name", "sitting")}
    has_numbers, has_ranks, has_blanks, in_money = (rng.random() < x for x in (0.7, 0.3, 0.3, 0.3))
    for number in range(1, rng.randint(4, 14)):
        deck = [format_cards([x])[: 1 if has_ranks else 2] for x in rng.sample(DECK, len(DECK))]
        sizes = game.up_cards, game.hole_cards, game.board_cards, *[game.player_cards] * 3
        up, holes, board, *hands = (" ".join(deck.pop() for _ in range(size)) for size in sizes)
        shared = {"up_card": up, "hole_cards": holes, "board": board, "time": f"20:{number:02}"}
        shared |= {"hand": str(number) if has_numbers else "", "dealer": "Di" if number < 2 else ""}
        for player, hand in zip(players, hands, strict=False):
            bet = "25" if in_money else "1"
            cards, action = rng.choice([(hand, bet), ("mucked", "-" if in_money else "fold")])
            yield Entry(player, player_cards=cards, action=action, ante="25", **shared, **where)
            shared = {} if has_blanks else shared


def random_change(rng, entries):
    """An edit, an insertion, a deletion or a skip, as `with_changes` takes it."""
    numbers = list(entries) or [1]
    number, other = rng.choice(numbers), entries.get(rng.choice(numbers), Entry("Bo"))
    entry, field = entries.get(number, other), rng.choice(list(TEXTS))
    run = numbers[numbers.index(number) :][: rng.randint(1, 5)]
    edited = entry._replace(**{field: rng.choice([*TEXTS[field], '"'])})
    copied = rng.choice([FIELDS[:2], FIELDS[2:3], FIELDS[3:6], FIELDS[1:6]])
    reordered = " ".join(reversed(entry.hole_cards.split()))
    block = [entries.get(x, other)._replace(player="Cy", hand="", time="") for x in run]
    return rng.choice(
        [
            *[{number: edited}] * 4,
            {number: entry._replace(**{each: getattr(other, each) for each in copied})},
            {number: entry._replace(hole_cards=reordered)},
            {number: entry._replace(skipped=not entry.skipped)},
            {number + 1: rng.choice([entry, edited, other])},
            {numbers[-1] + n: entries.get(x, other) for n, x in enumerate(run, 1)},
            dict(enumerate(block, numbers[-1] + 1)),
            {number + 1: entry._replace(player="Cy")},
            dict.fromkeys(run, Entry()),
        ]
    )
