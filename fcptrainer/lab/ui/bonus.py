"""The Ante Bonus, as every tab of the Lab asks for it. It follows the chosen dealer's."""

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.forms import SettingField
from fcptrainer.table.fields import bonus_tip


def table_bonus(context: Context, game: Game) -> SettingField[Game]:
    field = SettingField(
        context, lambda: str(context.dealer(game).game.bonus), game.with_bonus, game.usual_bonuses
    )
    field.setToolTip(bonus_tip(game))
    return field
