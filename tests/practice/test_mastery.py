from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.topics import Side, sides_to_ask
from fcptrainer.practice.mastery import Level, masteries_of, mastery_of
from fcptrainer.storage.hands import add_hands
from tests.practice.test_review import JACKS, PAIR, SHORT, answer, misplay, noon
from tests.support import graded

ROW = PAIR.row


def level(db):
    return mastery_of(db, None, SHORT).of(ROW).level


def pass_all(db, day, times=1, **how):
    for side in sides_to_ask(ROW) * times:
        answer(db, day, side, **how)


def test_a_row_is_known_on_one_day_and_mastered_only_on_another(db):
    levels = [level(db)]
    for day in (0, 0, 0, 1):
        pass_all(db, day)
        levels.append(level(db))
    assert levels == [Level.NEW, Level.LEARNING, Level.KNOWN, Level.KNOWN, Level.MASTERED]
    assert [each.share for each in mastery_of(db, None, SHORT).rows] == [0] * 5 + [1, 0]


def test_cards_that_are_read_together_stand_as_each_does_alone(db):
    pass_all(db, 0, 2)
    cards = [SHORT, SHORT._replace(short=False), CardId(SHORT.game_key, SHORT.known - 1)]
    together = masteries_of(db, None, cards)
    assert [together[x].rows for x in cards] == [mastery_of(db, None, x).rows for x in cards]
    assert [any(row.share for row in together[x].rows) for x in cards] == [True, True, False]


def test_a_miss_undoes_its_own_line(db):
    pass_all(db, 0, 2)
    misplay(db, 0)
    mastery = mastery_of(db, None, SHORT)
    assert mastery.of(ROW).level is Level.LEARNING
    assert {side.topic for side in mastery.owed(ROW)} == {PAIR}
    assert len(mastery.to_firm_up(ROW, noon(0))) < len(mastery.to_firm_up(ROW, noon(1)))


def test_a_row_that_is_answered_65_of_65_is_known_unless_a_line_was_missed_before(db):
    easy = graded("fold", "Jc 9d 6h 5s 2c", JACKS[1], at=noon(0)).record
    add_hands(db, None, [easy] * 55)
    assert level(db) is Level.LEARNING
    add_hands(db, None, [easy] * 10)
    assert level(db) is Level.KNOWN
    misplay(db, 0)
    add_hands(db, None, [easy] * 65)
    assert level(db) is Level.LEARNING


def test_helped_and_glimpsed_hands_show_nothing(db):
    pass_all(db, 0, helped=True)
    misplay(db, 0, viewing="2 partial=paint")
    assert level(db) is Level.NEW


def test_a_natural_hand_counts_for_either_card(db):
    misplay(db, 0, action="fold")
    assert mastery_of(db, None, SHORT).passes(Side(PAIR, False)) == 1
    met = [x.row.label for x in mastery_of(db, None, CardId("four-card", 3)).rows if x.level]
    assert met == ["Pair of queens or higher, no match"]
