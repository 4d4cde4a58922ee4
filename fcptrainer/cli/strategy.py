"""`fcp strategy`: a card that a person can learn."""

from fcpengine.strategy import strategy_card
from fcptrainer.cli.command import (
    Arguments,
    Commands,
    Output,
    add_bonus,
    add_command,
    add_known,
    add_pdf,
    sheets,
    start_printing,
)
from fcptrainer.text import strategy


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "strategy", _strategy, "the strategy card for 1 to 4 known cards"
    )
    add_known(parser)
    parser.add_argument("--short", action="store_true", help="the short card, for 3 known")
    add_bonus(parser)
    add_pdf(parser)


def _strategy(args: Arguments) -> Output:
    card = strategy_card(args.known, args.short)
    if args.pdf:
        start_printing()
        from fcptrainer.reports.strategy_card import card_document

        card_document(card, args.bonus).save(args.pdf)
    keys = ("dealer", "raise_1", "raise_3")
    data = {
        "rows": [dict(zip(keys, card.texts(row), strict=True)) for row in card.rows],
        "player_edge": card.edge(args.bonus),
        "standard_error": card.standard_error,
    }
    table = sheets(strategy.card_sheet(card))
    return Output(data, [strategy.how_to_read(card), *table, "", strategy.worth(card, args.bonus)])
