"""What the course says of Ultimate Texas Hold'em alone. The board follows the dealer's cards."""

from fcpengine import Action
from fcpengine.cycle import exact_tally
from fcpengine.games import Game
from fcptrainer.common.numbers import percent
from fcptrainer.staff.course.steps import CourseStep, Hand

FAIR = "Kd 8c", "As 4h  Ks 9d 3c Ah 6s"  # what is exposed changes how it is played
STRONG = "Ac Ad", "Qs 7c  Qh 9d 4c 2s Jh"
BONUS = "8c 8d", "Kd Qs  8h 8s Kc 4d 2h"
TELL = "Qd 5c", "3s 9h  Qh 8d 4s Jc 9s"  # given the most chips only with a hole card seen
ON_CAMERA = (
    "A good hand checked, just when the same one of the dealer’s cards is high or pairs the board. "
    "A river bet with nothing, just when that card missed."
)


def rules(game: Game) -> list[CourseStep]:
    nines = "9h 7c", "Kc 4s  9d 6s 2c 4h Jd"
    return [
        Hand.of(game, *nines).asks(
            "The player puts up an ante and an equal Blind. He and the dealer get two cards each, "
            "and share a board of five. Before the flop he checks, or bets four antes. The rules "
            "also let him bet three."
        ),
        Hand.of(game, *nines, street=1).asks(
            "He bets only once. If he has checked, he may bet two antes on the flop: the board’s "
            "first three cards. On the river, with all five turned, he bets one or folds. A fold "
            "loses the ante and the Blind."
        ),
        Hand.of(game, *nines).plays(
            "The best five of each side’s seven cards play. A win pays even money on the ante and "
            "the Play bet. The Blind pushes on a small win like this. A tie pushes all three."
        ),
        Hand.of(game, "Ac Jd", "Qs 7c  Jh 9d 4c 2s 5h").plays(
            "The dealer qualifies with a pair, which may be on the board. With less, the ante "
            "pushes, win or lose. The Play bet and the Blind are settled as usual."
        ),
        Hand.of(game, "Ah Th", "Qs Js  Kh 9h 4h Tc 2d").plays(
            "A flush beats a straight, and a full house beats both. The Blind pays on a win with a "
            "straight or better: 3 to 2 on this flush, and up to 500 to 1 on a royal flush."
        ),
    ]


def normal(game: Game) -> list[CourseStep]:
    tally = exact_tally(game, game.up_cards)
    share = {action: percent(n / tally.situations, 0) for action, n in tally.actions.items()}
    ace = Hand.of(game, "Ad 4c", "9s 6h  Kh 8d 5s Jc 2d")
    pair = Hand.of(game, "9h 4c", "Jc 6h  9d Ks 2c 7h 3s", street=1)
    late = Hand.of(game, "8h 4c", "Qc 5h  Kd Js 6c 8d 2h", street=2)
    nothing = Hand.of(game, "8h 4c", "Qc 5h  Kd Js 6c 9s 2h", street=2)
    return [
        ace.decides(
            f"An expert bets 4 on {share[Action.RAISE_4]} of hands: any ace, most kings and pairs, "
            f"and the better queens and jacks. {ace.advice}"
        ),
        pair.decides(
            f"He bets 2 on {share[Action.RAISE_2]}: mostly when one of his own cards pairs the "
            f"flop. {pair.advice}"
        ),
        late.decides(
            f"He bets 1 on {share[Action.RAISE_1]}. A fold costs two antes, so even a weak hand "
            f"may be worth it. {late.advice}"
        ),
        nothing.decides(
            f"He folds the other {share[Action.FOLD]}. Many customers wait for a made hand before "
            "they bet, but their mistakes ignore the dealer’s cards."
        ),
    ]


def tells(game: Game) -> list[CourseStep]:
    checked, thin = Hand.of(game, *FAIR, 1), Hand.of(game, *TELL, 1)
    beaten = "9h 4c", "Kc 5d  9d Ks 2c Jh 6s"
    held_back, folded = (Hand.of(game, *beaten, 1, street) for street in (1, 2))
    bare = Hand.of(game, "Th 5c", "3d 8s  Kd Qs 9c 7h 2s", 1, street=2)
    return [
        checked.decides(f"A good hand is checked against a higher card. {checked.change}"),
        thin.decides(f"A thin hand bets 4 against a low card. {thin.change}"),
        held_back.decides(f"A pair is checked, and the dealer’s is higher. {held_back.change}"),
        folded.decides(f"Then that pair is folded. {folded.change}"),
        bare.decides(f"A river bet with nothing, and the dealer’s card missed. {bare.change}"),
    ]
