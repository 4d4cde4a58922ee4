"""Every `fcp` command, as a whole process."""

import tempfile
from pathlib import Path

from fcpengine.games import GAMES
from fcptrainer.cli.main import COMMANDS
from tests.benchmarks.waits import DAILY, RARELY, WEEKLY, Wait, twice
from tests.benchmarks.waits.inputs import RNG, hands, rundown

FCP = "import sys; from fcptrainer.cli.main import main; sys.exit(main())"


def of_a_game(game, folder):
    """Each as how often, what is said of its input, and its arguments."""
    known, seed = game.playbook.first_known, ("--seed", RNG.integers(10**6))
    view = "--known", known
    mine, seen, rest, board = hands(game.player_cards, known, game.dealer_cards - known, 5)
    yield DAILY, "", ("decide", mine, "--dealer", seen)
    yield DAILY, "with its reason", ("decide", mine, "--dealer", seen, "--why")
    dealt = "--dealer", f"{seen} {rest}", *(("--board", board) if game.board_cards else ())
    yield WEEKLY, "", ("settle", mine, *dealt, "--ante", 25, "--raise", 1)
    yield WEEKLY, "", ("strategy", *view)
    yield WEEKLY, "as a PDF", ("strategy", *view, "--pdf", folder / "card.pdf")
    yield WEEKLY, "", ("edges",)
    yield RARELY, "", ("cycle", *view)
    yield WEEKLY, "100,000 rounds", ("simulate", *view, *seed, "--rounds", 10**5)
    yield RARELY, "10 million rounds", ("simulate", *view, *seed, "--rounds", 10**7)
    if game.takes_reads:
        yield WEEKLY, "with a glimpse", ("simulate", *view, *seed, "--partial", "paint")
    yield WEEKLY, "", ("luck", "--hands", RNG.integers(50, 500), "--ante", 25, "--result", 900)
    for often, rounds in ((DAILY, 40), (RARELY, 2500)):
        path = rundown(folder / f"{rounds}.csv", game, rounds)
        yield often, f"{rounds:,} rounds", ("audit", path, "--dealt-order")
    for bet in game.side_bets:
        yield RARELY, bet.key, ("side-bet", bet.key)


def of_no_game(folder):
    yield DAILY, "equity, heads-up", ("holdem", "equity", *hands(2, 2))
    yield WEEKLY, "equity, nine seats", ("holdem", "equity", *hands(*[2] * 9))
    yield WEEKLY, "equity, against any hand", ("holdem", "equity", *hands(2), "random")
    yield RARELY, "frequencies", ("holdem", "frequencies")
    yield RARELY, "bad-beat", ("holdem", "bad-beat")
    yield RARELY, "bad-beat, a house rule", ("holdem", "bad-beat", "--minimum", "AAAJJ")
    for count in (1000, 10**6):
        out = "--out", folder / "log.csv"
        yield RARELY, f"{count:,} hands", ("log", "--known", 3, "--hands", count, *out)
    yield RARELY, "", ("history",)
    yield RARELY, "", ("self-test",)


def waits():
    untimed = {name for names in COMMANDS.values() for name in names}
    with tempfile.TemporaryDirectory() as folder:
        for game in (*GAMES.values(), None):
            jobs = of_a_game(game, Path(folder)) if game else of_no_game(Path(folder))
            for often, about, arguments in jobs:
                flags = ("--game", game.key) if game else ()
                (first, _), (warm, _) = twice("-c", FCP, *arguments, *flags)
                name = ", ".join(filter(None, (f"fcp {arguments[0]}", about, game and game.key)))
                untimed.discard(arguments[0])
                yield Wait(name, often, first, warm)
    assert not untimed
