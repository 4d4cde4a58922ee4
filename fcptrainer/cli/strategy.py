"""`fcp strategy`: a card that a person can learn."""

from typing import Any

from fcpengine.cards import RANKS
from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.playbook import Row, Threshold
from fcpengine.strategy import StrategyCard
from fcptrainer.cli.command import (
    Arguments,
    Commands,
    Output,
    add_command,
    add_pdf,
    sheets,
    start_printing,
    watched,
)
from fcptrainer.cli.game_flags import add_flashed, add_known, add_partial, add_rules
from fcptrainer.common.game_words import card_title
from fcptrainer.common.kept_cards import obtain
from fcptrainer.strategy import card_words as strategy


def register(commands: Commands) -> None:
    parser = add_command(commands, "strategy", _strategy, "the strategy card for an exposure")
    add_known(parser)
    add_partial(parser)
    add_flashed(parser)
    parser.add_argument("--short", action="store_true", help="the short card, where there is one")
    parser.add_argument("--wallet", action="store_true", help="make the PDF wallet size")
    add_rules(parser)
    add_pdf(parser)


def _strategy(args: Arguments) -> Output:
    blank = StrategyCard.blank(args.game, args.known, args.short, args.partial, args.flashed)
    if args.wallet and not args.pdf:
        raise InputError("--wallet needs --pdf")
    card = watched(obtain(blank))
    if args.pdf:
        start_printing()
        from fcptrainer.strategy.ui.card_pdf import card_document
        from fcptrainer.strategy.ui.wallet_pdf import wallet_document

        wallet = wallet_document(strategy.printed_title(card), [(card_title(card), card)])
        (wallet if args.wallet else card_document(card)).save(args.pdf)
    data = {
        "rows": [_row_data(card, row) for row in card.rows],
        "player_edge": card.edge,
        "standard_error": card.standard_error,
    }
    lines = [strategy.how_to_read(card), *sheets(strategy.card_sheet(card))]
    lines += ["", *strategy.terms_text(card), "", strategy.worth(card)]
    return Output(data, lines)


def _row_data(card: StrategyCard, row: Row) -> dict[str, Any]:
    """The printed words, and beside them what they mean."""
    if row.scale:
        (wait, bet), (label, needs) = card.actions(row), card.texts(row)
        return {"street": row.street, "when": label, bet: needs, "otherwise": wait}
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
