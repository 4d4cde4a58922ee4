import json

import pytest

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcptrainer.common.disk import DiskError, replacing
from fcptrainer.storage.settings import Settings, load_settings, save_settings


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_saving_keeps_what_others_wrote(path):
    path.write_text('{"from_a_newer_version": 1, "theme": "light"}', encoding="utf-8-sig")
    save_settings(path, {"four_colour": True})
    assert load_settings(path) == (Settings(theme="light", four_colour=True), "")
    assert json.loads(path.read_text())["from_a_newer_version"] == 1


def test_a_bad_value_is_named_and_the_rest_are_used(path):
    path.write_text('{"theme": "pink", "bonus": "0-0-0", "animate": 7, "sort_hand": false}')
    settings, warning = load_settings(path)
    assert settings == Settings(sort_hand=False)
    assert warning.endswith("theme, bonus, animate")


@pytest.mark.parametrize(
    "content", [b"", b'{"theme": ', b"[1]", b"\xff\x00\xfe", b"[" * 10**5], ids=len
)
def test_a_damaged_file_is_set_aside_not_overwritten(path, content):
    path.write_bytes(content)
    assert "is damaged" in load_settings(path)[1]
    save_settings(path, {"theme": "light"})
    assert load_settings(path) == (Settings(theme="light"), "")
    assert path.with_name("settings-unreadable-1.json").read_bytes() == content


def test_a_failed_write_leaves_the_old_file(path):
    def fill_the_disk():
        with replacing(path) as scratch:
            scratch.write_text("half")
            raise OSError(28, "No space left on device")

    path.write_text("old")
    with pytest.raises(DiskError, match=r"settings\.json: the disk is full"):
        fill_the_disk()
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_each_side_bet_has_its_own_rules(path):
    path.write_text(
        '{"aces_up": "50-30-7-6-5-2-1", "fold_forfeits_aces_up": true, "bad_beat": "1-2",'
        ' "fold_forfeits_bad_beat": true, "pair_plus": "40-30-6-3-1"}'
    )
    settings, warning = load_settings(path)
    assert warning.endswith("could not be read: bad_beat")
    assert settings.house(FOUR_CARD).sides == (
        ((50, 30, 7, 6, 5, 2, 1), True),
        ((25000, 10000, 100, 25, 15, 4), True),
    )
    assert settings.house(THREE_CARD).sides[0] == ((40, 30, 6, 3, 1), True)
