"""`fcptrainer`: open the window."""

import sys

from fcpengine.errors import InputError, check_range
from fcpengine.games import GAMES
from fcptrainer.cli.parser import Parser, whole_number
from fcptrainer.cli.system_check import window_problem
from fcptrainer.common.disk import DiskError
from fcptrainer.storage.paths import adopt_portable_home, data_folder, settings_file
from fcptrainer.storage.settings import load_settings


def main() -> int:
    parser = Parser("fcptrainer", "Open the Four Card Poker Trainer.")
    parser.add_version()
    parser.add_argument("--game", choices=list(GAMES), help="by default, the one last played")
    parser.add_argument(
        "--known",
        type=whole_number,
        metavar="N",
        help="dealer cards to show, counting the up-card if the game has one",
    )
    parser.add_argument("--seed", type=whole_number, metavar="S", help="deal the same hands again")
    args = parser.parse_args()
    adopt_portable_home()
    if args.known is not None:
        try:
            game = GAMES[args.game or load_settings(settings_file())[0].game]
            check_range("the number of known cards", args.known, 0, game.dealer_cards)
        except (InputError, DiskError) as error:
            parser.error(f"argument --known: {error}")
    if problem := window_problem():
        print(f"fcptrainer: {problem}", file=sys.stderr)
        return 1

    from fcptrainer.shell.one_window import Claim

    if not (claim := Claim(data_folder())).take_or_hand_over():
        print("fcptrainer: it is open already, and has come to the front", file=sys.stderr)
        return 0
    from fcptrainer.shell.app import run

    return run(args.known, args.seed, args.game or "", claim)
