"""What the course says of Three Card Poker alone."""

from fcpengine import Action
from fcpengine.cycle import exact_tally
from fcpengine.games import Game
from fcptrainer.common.numbers import percent
from fcptrainer.staff.course.steps import CourseStep, Hand

FAIR = "Kc 8d 4h", "As 9h 3c"  # the hole cards change how it is played
STRONG = "Ac Ad 9h", "Qs 7c 4d"
BONUS = "8c 8d 8h", "Kd 9s 4c"
TELL = "7c 4d 2h", "5s Jh 9c"  # played only with a hole card seen
ON_CAMERA = (
    "Someone who sees one card plays every hand when it is a jack or lower. So look for a seat "
    "that plays hopeless hands, and folds only when one particular place holds a queen or higher."
)


def rules(game: Game) -> list[CourseStep]:
    nines = Hand.of(game, "9c 9d 4h", "Ks 8h 3c")
    return [
        nines.asks(
            "The player antes and gets three cards. The dealer gets three hole cards, all face "
            "down. The player then folds, or plays by betting one more ante."
        ),
        nines.plays(
            "The dealer qualifies with queen high or better. Then the better hand wins even money "
            "on the ante and the play bet. A tie is a push."
        ),
        CourseStep(
            "If the dealer does not qualify, the ante wins and the play bet pushes, whatever the "
            "player holds. Here the dealer has the better hand, and still pays the ante.",
            Hand.of(game, "7c 4d 2h", "Js 9h 5c").deal,
            Action.RAISE_1,
        ),
        Hand.of(game, "Ac 2d 3h", "Ks 9s 4s").plays(
            "From the top: straight flush, three of a kind, straight, flush, pair, high card. So a "
            "straight beats a flush, and A-2-3 is one. The top three also earn the Ante Bonus."
        ),
    ]


def normal(game: Game) -> list[CourseStep]:
    tally = exact_tally(game, game.up_cards)
    fold, play = (percent(count / tally.situations, 0) for count in tally.actions.values())
    weak, fair = Hand.of(game, "Jc 8d 3h", "Ks 9h 4c"), Hand.of(game, "Kc 8d 4h", "Qs 9h 3c")
    return [
        weak.plays(f"An expert folds {fold} of hands: everything below Q-6-4. {weak.advice}"),
        fair.plays(f"He plays the other {play}, since a fold always loses the ante. {fair.advice}"),
        Hand.of(game, "Qc 6d 4h", "Ts 9h 3c").plays(
            "This is the weakest hand that he plays. Many customers draw the line somewhere else, "
            "but their mistakes ignore the dealer’s cards."
        ),
    ]


def tells(game: Game) -> list[CourseStep]:
    hopeless, fair = Hand.of(game, *TELL, 1), Hand.of(game, *FAIR, 1)
    return [
        hopeless.plays(
            f"A hopeless hand is played, and the dealer has a low card. {hopeless.change}"
        ),
        fair.plays(f"A fair hand is folded, and the dealer has a higher card. {fair.change}"),
        hopeless.asks(f"A folded hand is never shown on video, so go by what is. {ON_CAMERA}"),
        hopeless.asks(
            "Look at the bets too. The player who plays hopeless hands and folds fair ones tends "
            "to have a large ante, and little or nothing on the side bet."
        ),
    ]
