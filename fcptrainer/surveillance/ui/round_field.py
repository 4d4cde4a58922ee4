"""A field for one of a case's rounds: its number and, if there are several, its sitting."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout

from fcpengine.errors import InputError
from fcptrainer.common.names import in_order
from fcptrainer.common.typed import parse_whole
from fcptrainer.kit.widgets.fields import Choice, TextField
from fcptrainer.surveillance.findings.call import RoundName


class RoundField(TextField[int]):
    """Its value is the round's place among `names`, from 1. It begins at `place`, or empty."""

    def __init__(
        self, title: str, names: Sequence[RoundName], place: int, if_empty: int | None = None
    ) -> None:
        titles = {name.visit: in_order(name.visit_name) or "Unnamed sitting" for name in names}
        shown = names[place - 1] if 0 < place <= len(names) else None
        super().__init__(parse_whole)
        self._names, self._if_empty, self._parse = names, if_empty, self._place_of
        self.visit = Choice(titles or {0: ""}, f"{title}: table and sitting")
        self.visit.set_value(shown.visit if shown else max(titles, default=0))
        self.visit.currentIndexChanged.connect(self._read)
        self.edit.setAccessibleName(title)
        self.edit.setText(str(shown.number) if shown else "")
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(1, self.visit)
        self.visit.setVisible(len(titles) > 1)
        self._read()

    def refusal(self, number: int, offered: list[int]) -> InputError:
        if self.visit.count() > 1:
            return InputError(f"that sitting has no round {number}: its last is {offered[-1]}")
        span = f": its first is {offered[0]} and its last is {offered[-1]}" if offered else ""
        return InputError(f"this case has no round {number}{span}")

    def _place_of(self, text: str) -> int:
        if self._if_empty is not None and not text.strip():
            return self._if_empty
        number, visit = parse_whole(text.strip()), self.visit.value
        places = {x.number: place for place, x in enumerate(self._names, 1) if x.visit == visit}
        if number not in places:
            raise self.refusal(number, list(places))
        return places[number]
