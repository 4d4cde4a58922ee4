"""`fcptrainer`: open the window."""

import sys

from fcpengine.errors import check_range
from fcpengine.games import GAMES
from fcptrainer.cli.parser import Parser, checked, whole_number
from fcptrainer.cli.system_check import window_problem
from fcptrainer.storage.paths import adopt_portable_home, data_folder
from fcptrainer.text.typed import parse_whole


@checked
def _known_cards(text: str) -> int:
    most = max(game.dealer_cards for game in GAMES.values())
    check_range("the number of known cards", known := parse_whole(text), 0, most)
    return known


def main() -> int:
    parser = Parser("fcptrainer", "Open the Four Card Poker Trainer.")
    parser.add_version()
    parser.add_argument(
        "--known",
        type=_known_cards,
        metavar="N",
        help="dealer cards to show, counting the up-card if the game has one",
    )
    parser.add_argument("--seed", type=whole_number, metavar="S", help="deal the same hands again")
    args = parser.parse_args()
    adopt_portable_home()
    if problem := window_problem():
        print(f"fcptrainer: {problem}", file=sys.stderr)
        return 1

    from fcptrainer.ui.services.one_window import Claim

    if not (claim := Claim(data_folder())).take_or_hand_over():
        print("fcptrainer: it is open already, and has come to the front", file=sys.stderr)
        return 0
    from fcptrainer.ui.app import run

    return run(args.known, args.seed, claim)
