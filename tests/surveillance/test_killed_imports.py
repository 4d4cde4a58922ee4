"""The real program, killed while it takes in a file. A file's hands are all there, or none are."""

import random
import time

import pytest

from fcptrainer.storage import cases
from fcptrainer.storage.paths import log_file
from tests.support import python

HANDS, KILLS = 1500, 6

# Prints a line as it starts to store the hands, and another once they are saved.
OPERATOR = """
import sys
from fcptrainer.storage import cases
from tests.driving.opening import confirm_opening
from tests.screenshots import open_window
user, (path, entry) = open_window("1280x690"), sys.argv[1:]
tab = user.open("Surveillance", "Review a table")
user.until(lambda: tab.editor.entries and user.window.context.is_idle)
before = tab.editor.entries
user.menu(tab.more if entry.startswith("Add") else tab.new, entry)
user.pick_file(path)

def write_rows(*arguments, write=cases._write_rows):
    print("begun", flush=True)
    write(*arguments)

cases._write_rows = write_rows
confirm_opening(user)
user.until(lambda: tab.editor.entries != before and not user.window.records._worker.busy)
print("saved", flush=True)
user.qtbot.wait(60_000)
"""


def night(path, rng):
    """Under a header of its own, so that the program stops to show how it reads it."""
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    rows = (f"{n},{' '.join(rng.sample(deck, 6))},fold\n" for n in range(1, HANDS + 1))
    path.write_text(f"Round,Dealer cards,Action,{path.stem}\n{''.join(rows)}")
    return path


@pytest.mark.slow
@pytest.mark.parametrize("entry", ["Open a file…", "Add a file…"])
def test_a_file_is_stored_whole_or_not_at_all(db, tmp_path, entry):
    def stored():
        """The files and the hands that came from them."""
        found = [(len(x.sources), len(cases.entries_of(db, x))) for x in cases.all_cases(db)]
        db.close()  # so that the next start is the one to find what the kill left
        return sum(files for files, _ in found), sum(hands for _, hands in found) - 1

    rng, seconds = random.Random(1), None
    cases.add_case(db, cases.Case("1", "Table 1"), {1: cases.Entry("A", action="fold")})
    for number in range(KILLS + 1):
        before, _ = stored()
        with python(OPERATOR, night(tmp_path / f"night{number}.csv", rng), entry) as program:
            assert program.stdout.readline(), program.stderr.read()
            if seconds is None:  # the first run finishes, to show how long it takes
                start = time.monotonic()
                assert program.stdout.readline(), program.stderr.read()
                seconds = time.monotonic() - start
            else:
                time.sleep(seconds * rng.random() ** 2)
            program.kill()
            assert "Traceback" not in program.stderr.read()
            is_saved = number == 0 or bool(program.stdout.read())
        files, hands = stored()
        assert hands == files * HANDS
        assert before + is_saved <= files <= before + 1
    assert not log_file().exists()
