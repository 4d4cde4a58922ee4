"""A trainee's own practice, put through the evidence engine."""

from fcpengine import Action, parse_cards
from fcpengine.auditing import Audit, Terms, audit, observed
from fcpengine.dealt import DealtRound
from fcpengine.games import Game
from fcpengine.steps import Steps
from fcptrainer.storage.database import Database
from fcptrainer.storage.history import Query, find_hands
from fcptrainer.storage.trainees import Trainee


def audit_own_play(db: Database, trainee: Trainee, game: Game) -> Steps[Audit]:
    """The latest natural deals. Drills choose hands by their hole cards, which voids the test."""
    hands, _ = find_hands(db, trainee, Query(natural=True, game=game.key))
    record = [
        DealtRound.heads_up(
            parse_cards(hand.player), parse_cards(hand.dealer), Action(hand.action).stake
        )._replace(board=parse_cards(hand.board))
        for hand in reversed(hands)
        if hand.result is not None
    ]
    return audit(
        observed(game, record, [trainee.name]), Terms(dealt_order=True, complete=True, game=game)
    )
