"""The real program, killed while it creates exams. `tests/shell/test_kills.py` kills it in one."""

import random
from pathlib import Path

import pytest

from fcptrainer.staff.exams.exam_file import SUFFIX, parse_exam, read_exam
from fcptrainer.storage.paths import log_file
from tests.shell.test_kills import killed

# Prints each file that it is told was saved.
MANAGER = """
import uuid
from tests.screenshots import open_window
user = open_window("1280x690")
user.open("Staff training", "Exams")
while True:
    user.click("Create an exam…")
    for section in ("decisions", "watching", "dealer"):  # the slow ones
        user.type(user.dialog.counts[section].edit, "0")
    user.click("Save the exam…")
    user.pick_file(path := f"{FOLDER}/{uuid.uuid4().hex}.fcpexam")
    user.sees(path[-40:])
    print(path, flush=True)
"""


@pytest.mark.slow
def test_an_exam_is_saved_whole_or_not_at_all(start, tmp_path):
    rng, script = random.Random(1), f"FOLDER = {str(tmp_path)!r}\n{MANAGER}"
    shown = {Path(line) for _ in range(5) for line in killed(script, rng, 2)}
    saved = set(tmp_path.glob(f"[!.]*{SUFFIX}"))  # a kill may leave a hidden scratch file
    codes = [parse_exam(read_exam(path.read_bytes(), path.name)).code for path in saved]
    assert shown <= saved
    assert not log_file().exists()
    user = start()
    user.open("Staff training", "Exams")
    user.until(lambda: any(code in user.text for code in codes))
