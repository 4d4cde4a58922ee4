"""What the course says of Four Card Poker alone."""

from fcpengine.cycle import exact_tally
from fcpengine.games import Game
from fcptrainer.common.numbers import percent
from fcptrainer.staff.course.steps import CourseStep, Hand

FAIR = "Tc Td 8h 5s 2c", "4d Ks Kh 9c 7d 3s"  # the hole cards change how it is played
STRONG = "Ac Ad 9h 5s 2c", "4d Qs 7c 7h Jd 3s"
BONUS = "8c 8d 8h 8s 2c", "Kd Qs 4c 9h 7d 3s"
TELL = "6c 6d Qh Js 2c", "Qd 2s 5c 9h Kd 7s"  # given the most chips only with hole cards seen
ON_CAMERA = (
    "A small pair tripled, or a raise with no pair, just when the hole cards are low. A big pair "
    "that raises only 1, just when they are high or paired."
)


def rules(game: Game) -> list[CourseStep]:
    kings = Hand.of(game, "Kc Kd 9h 6s 2c", "8d Qs Qh 7c 4d 3s")
    return [
        kings.asks(
            "The player antes and gets five cards. The dealer gets six: one up-card, and five hole "
            "cards face down. The player then folds, or raises by one, two or three antes."
        ),
        kings.plays(
            "Each side plays its best four cards. The dealer always qualifies, and a win pays even "
            "money on the ante and the raise."
        ),
        Hand.of(game, "Jc Jd Ah 9s 2c", "9d Jh Js Ac 8d 5s").plays(
            "The other cards never break a tie, and ties go to the player. The dealer’s eight is "
            "higher than the player’s two, and it does not count."
        ),
        Hand.of(game, "Ac 2d 3h 4s 9c", "Kd Ks 8h 8c 6d Jh").plays(
            "From the top: four of a kind, straight flush, three of a kind, flush, straight, two "
            "pair, pair, high card. A-2-3-4 is a straight. The top three also earn the Ante Bonus."
        ),
    ]


def normal(game: Game) -> list[CourseStep]:
    tally = exact_tally(game, game.up_cards)
    fold, one, three = (percent(count / tally.situations, 0) for count in tally.actions.values())
    bare = Hand.of(game, "Kc Jd 8h 5s 2c", "7d 9s 9h Qc 4d 3s")
    small = Hand.of(game, "6c 6d Kh 9s 2c", "8d Js 4h 3c Qd 7s")
    big = Hand.of(game, "Qc Qd 8h 5s 2c", "7d Ts Th Kc 4d 3s")
    return [
        bare.plays(f"An expert folds {fold} of hands: nearly all with no pair. {bare.advice}"),
        small.plays(f"He raises 1 on {one}: mostly the small pairs. {small.advice}"),
        big.plays(
            f"He raises 3 on {three}: roughly tens or better, though a higher up-card can hold him "
            "to 1. Many customers play worse, but their mistakes ignore the hole cards."
        ),
    ]


def tells(game: Game) -> list[CourseStep]:
    folded = Hand.of(game, "Jc Jd 8h 5s 2c", "Kd Ks 4c 9h 7d 3s", 2)
    bare = Hand.of(game, "Ac Kd Qh 7s 2c", "7d 2s Jc 9h 4d 5s", 2)
    tripled = Hand.of(game, *TELL, 2)
    held_back = Hand.of(game, "Qc Qd 8h 5s 2c", "Jd Ks Ah 9c 7d 3s", 2)
    return [
        folded.plays(f"A good pair is folded, and the dealer’s cards beat it. {folded.change}"),
        bare.plays(f"A raise with no pair, and the hole cards are weak. {bare.change}"),
        tripled.plays(f"A small pair is tripled, and the hole cards are low. {tripled.change}"),
        held_back.plays(
            f"A big pair raises only 1, and the hole cards are high. {held_back.change}"
        ),
    ]
