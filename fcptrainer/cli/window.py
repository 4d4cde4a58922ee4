"""`fcptrainer`: open the window."""

import sys

from fcptrainer.cli.parser import Parser, known_cards, whole_number
from fcptrainer.cli.system_check import window_problem
from fcptrainer.storage.paths import adopt_portable_home, data_folder


def main() -> int:
    parser = Parser("fcptrainer", "Open the Four Card Poker Trainer.")
    parser.add_version()
    parser.add_argument(
        "--known",
        type=known_cards,
        metavar="N",
        help="dealer cards to show, counting the up-card: 1 is the normal game",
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
