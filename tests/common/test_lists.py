from fcptrainer.common.grammar import first_few, part_title
from fcptrainer.surveillance.findings.telling import telling_title
from tests.surveillance.tables import finding


def test_only_a_cut_list_says_so():
    assert [first_few("ABC", most) for most in (3, 2)] == ["A, B and C", "A, B and 1 more"]
    assert [part_title("Hands", 5, total) for total in (5, 6)] == ["Hands", "Hands: 5 of 6"]


def test_the_telling_hands_are_counted():
    some = finding("Ann", 4, telling=[None] * 12, telling_in_all=30)
    assert telling_title(some) == "Telling hands: 12 of 30"
