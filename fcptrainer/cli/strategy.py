"""`fcp strategy`: a card that a person can learn."""

from typing import Any

from fcpengine.cards import RANKS
from fcpengine.games import GAMES, Game
from fcpengine.playbook import Row, Threshold
from fcpengine.strategy import StrategyCard, strategy_card
from fcptrainer.cli.command import (
    Arguments,
    Commands,
    Output,
    add_command,
    add_pdf,
    sheets,
    start_printing,
)
from fcptrainer.cli.game_flags import add_known, add_rules, by_game
from fcptrainer.strategy import card_words as strategy


def register(commands: Commands) -> None:
    summary = f"the strategy card, by known cards: {by_game(_exposures)}"
    parser = add_command(commands, "strategy", _strategy, summary)
    add_known(parser)
    having = (game for game in GAMES.values() if game.playbook.short_card_known is not None)
    short = by_game(lambda game: f"for {game.playbook.short_card_known} known", having)
    parser.add_argument("--short", action="store_true", help=f"the short card, {short}")
    add_rules(parser)
    add_pdf(parser)


def _exposures(game: Game) -> str:
    return f"{game.playbook.card_exposures[0]} to {game.playbook.card_exposures[-1]}"


def _strategy(args: Arguments) -> Output:
    card = strategy_card(args.game, args.known, args.short)
    if args.pdf:
        start_printing()
        from fcptrainer.strategy.ui.card_pdf import card_document

        card_document(card).save(args.pdf)
    data = {
        "rows": [_row_data(card, row) for row in card.rows],
        "player_edge": card.edge,
        "standard_error": card.standard_error,
    }
    lines = [strategy.how_to_read(card), *sheets(strategy.card_sheet(card))]
    lines += ["", *strategy.terms_text(card), "", strategy.worth(card)]
    if glimpsed := strategy.companion(card):
        lines += [*sheets(strategy.card_sheet(glimpsed)), "", strategy.worth(glimpsed)]
    return Output(data, lines)


def _row_data(card: StrategyCard, row: Row) -> dict[str, Any]:
    """The printed words, and beside them what they mean."""
    actions = card.game.actions[1:]
    thresholds = (_threshold_data(card.game, each) for each in row.taught)
    return {
        **dict(zip(("dealer", *actions), card.texts(row), strict=True)),
        "condition": row.pattern.allowed(),
        "thresholds": dict(zip(actions, thresholds, strict=True)),
    }


def _threshold_data(game: Game, threshold: Threshold) -> dict[str, Any]:
    """Its category is None if no hand is strong enough."""
    codes = {each.value: each.name.lower() for each in game.hands.categories}
    return {
        "category": codes.get(threshold.category),
        "anchor": threshold.anchor,
        "above": threshold.above,
        "ranks": [RANKS[rank] for rank in threshold.ranks],
    }
