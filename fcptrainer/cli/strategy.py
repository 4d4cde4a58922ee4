"""`fcp strategy`: a card that a person can learn."""

from fcpengine.games import DEFAULT_GAME, GAMES, Game
from fcpengine.strategy import strategy_card
from fcptrainer.cli.card_shorthand import line_shorthand, row_shorthand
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
    keys = ("dealer", *card.game.actions[1:])
    rows = [list(card.texts(row)) for row in card.rows]
    if card.game.key == DEFAULT_GAME.key:
        rows = [[row_shorthand(dealer), *map(line_shorthand, lines)] for dealer, *lines in rows]
    data = {
        "rows": [dict(zip(keys, row, strict=True)) for row in rows],
        "player_edge": card.edge,
        "standard_error": card.standard_error,
    }
    lines = [strategy.how_to_read(card), *sheets(strategy.card_sheet(card))]
    lines += ["", *strategy.terms_text(card), "", strategy.worth(card)]
    if glimpsed := strategy.companion(card):
        lines += [*sheets(strategy.card_sheet(glimpsed)), "", strategy.worth(glimpsed)]
    return Output(data, lines)
