"""The game's own terms: cards, exposures, verdicts and house rules."""

import re
from collections import Counter
from collections.abc import Iterable

from fcpengine import Action, Decision, parse_cards
from fcpengine.cards import Cards, card_label
from fcpengine.games import Game
from fcpengine.payouts import House, SideRule
from fcpengine.reads import ReadKind, parse_reads
from fcpengine.rules import Outcome
from fcpengine.side_bets import Pays
from fcpengine.simulation import Sight
from fcpengine.spot import parse_flashed
from fcpengine.strategy import StrategyCard
from fcpengine.streets import BoardFlash
from fcptrainer.common.card_words import glimpse_text, with_article
from fcptrainer.common.grammar import counted, listed, mid_sentence, sentence_case
from fcptrainer.common.numbers import chance, money, percent, places_apart
from fcptrainer.common.sheet import Bad, CardText

READ_NAMES = {
    ReadKind.RANK: "rank read",
    ReadKind.SUIT: "suit read",
    ReadKind.COLOR: "color read",
    ReadKind.PAINT: "paint read",
    ReadKind.PIP: "ace-paint-pip read",
}
BOARD_NAMES = {BoardFlash.FLOP: "a flop card", BoardFlash.TURN: "a turn card"}


def cards_text(cards: Cards, size: int = 0) -> CardText:
    """Filled up to `size` with unknown cards."""
    return CardText(" ".join([*map(card_label, cards), *["??"] * (size - len(cards))]))


def hand_text(stored: str) -> CardText:
    """Highest card first."""
    return cards_text(tuple(sorted(parse_cards(stored), reverse=True)))


def seen_text(stored: str) -> CardText:
    """In the order dealt: `10♣ K♦`, or with glimpses `10♣, a two, paint`."""
    reads = parse_reads(stored)
    words = (glimpse_text(read) if read.is_partial else read.label for read in reads)
    return CardText((", " if any(read.is_partial for read in reads) else " ").join(words))


def board_text(stored: str) -> CardText:
    """As far as it was seen, with `??` for the cards before one that showed early."""
    cards = parse_flashed(stored)
    return CardText(" ".join("??" if card is None else card_label(card) for card in cards))


def exposure_name(game: Game, known: int) -> str:
    """`known` counts the up-card, which goes without saying."""
    if known > game.up_cards:
        return counted(known - game.up_cards, "hole card")
    return "Up-card only" if known else "No dealer card"


def sight_name(game: Game, sight: Sight) -> str:
    return sentence_case(sight_phrase(game, sight))


def sight_phrase(game: Game, sight: Sight) -> str:
    """`2 hole cards`, or with glimpses `1 clear card and a paint read`."""
    if sight.flashed:
        return (
            f"{sight_phrase(game, sight._replace(flashed=None))} and {BOARD_NAMES[sight.flashed]}"
        )
    if not sight.partial:
        return mid_sentence(exposure_name(game, sight.known))
    parts = [counted(clear, "clear card")] if (clear := sight.whole - game.up_cards) else []
    for kind, count in Counter(sight.partial).items():
        name = READ_NAMES[kind]
        parts.append(counted(count, name) if count > 1 else with_article(name))
    return listed(parts)


def plays_text(game: Game, actions: Iterable[Action]) -> str:
    return listed([game.labels[action].lower() for action in actions], "or")


def question(game: Game, street: int = 0) -> str:
    return f"{plays_text(game, game.streets[street].labels).capitalize()}?"


def doing(game: Game, action: Action) -> str:
    """`Folding`, `Raising 1`, `Playing`, `Betting 4`."""
    verb, *amount = game.labels[action].split()
    return " ".join([re.sub("e$", "", re.sub("et$", "ett", verb)) + "ing", *amount])


def action_mark(game: Game, action: Action) -> str:
    """Its key, and its mark on a map."""
    if not action.stake:
        return "F" if action is Action.FOLD else "C"
    return game.play_code[0].upper() if game.has_one_line else str(action.stake)


def row_noun(game: Game) -> str:
    """What a list of answers is a list of."""
    return "Decision" if len(game.streets) > 1 else "Hand"


def card_key(game: Game) -> str:
    """It opens the strategy card."""
    return "S" if Action.CHECK in game.actions else "C"


def action_keys(game: Game, street: int = 0) -> str:
    return listed([action_mark(game, action) for action in game.streets[street].labels], "or")


def qualifier_name(game: Game) -> str:
    """`queen high`, or `a pair` where any hand of its category will do."""
    weakest = game.hands.values[game.qualifier]
    if game.qualifier in game.hands.starts:
        return with_article(weakest.category.label.lower())
    return weakest.name.lower()


def bonus_text(game: Game) -> str:
    return ", ".join(f"{hand} {pay}" for hand, pay in game.bonus.lines.items())


def verdict_word(right: bool) -> str:
    return "Right" if right else Bad("Mistake")


def pays_text(pays: Pays) -> str:
    return "-".join(map(str, pays))


def house_rules(house: House) -> str:
    side = f"{house.side_bet.name} pays {pays_text(house.side_pays)}"
    return (
        f"{house.game.bonus.name} {house.game.bonus}. {side}, and {_after_a_fold(house.sides[0])}."
    )


def side_bet_rules(house: House, place: int = 0) -> str:
    """Of one side bet, and any cap."""
    bet, rule = house.game.side_bets[place], house.sides[place]
    pays = ", ".join(f"{hand.lower()} {pay:,}" for hand, pay in bet.table(rule.pays).items())
    return f"{bet.name} pays: {pays}. It {_after_a_fold(rule)}. {cap_rule(house)}".strip()


def cap_rule(house: House) -> str:
    return "" if house.cap is None else f"One hand is paid at most {money(float(house.cap))}."


def _after_a_fold(rule: SideRule) -> str:
    return "loses after a fold" if rule.fold_forfeits else "still stands after a fold"


def card_name(card: StrategyCard) -> str:
    """As it reads after "the"."""
    if card.partial or card.known not in card.game.playbook.short_exposures:
        return "strategy card"
    return "short card" if card.short else "full card"


def card_title(card: StrategyCard) -> str:
    seen = sight_phrase(card.game, Sight(card.known, card.partial, flashed=card.flashed))
    return f"{card_name(card).capitalize()}: {seen}"


def win_chance(decision: Decision) -> str:
    p, labels = decision.win_probability, decision.game.labels
    if (exact_lines := decision.lines) is None:
        ways = decision.counts.by_outcome
        tie, lose = (chance(ways[each] / decision.total) for each in (Outcome.TIE, Outcome.LOSE))
        return f"Win chance {chance(p)}. Tie {tie}, lose {lose}."
    lines = list(map(float, exact_lines))
    places = places_apart(p, [line for line in lines if line])
    needs = [
        f"{labels[action].lower()} needs {percent(line, 0)}"
        for action, line in zip(decision.game.actions[1:], lines, strict=True)
    ]
    rule = "; ".join(["never fold a bonus", *needs[1:]]) if decision.bonus else ", ".join(needs)
    return f"Win chance {chance(p, places)}. {rule.capitalize()}."
