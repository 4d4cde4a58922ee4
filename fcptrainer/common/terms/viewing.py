"""How much of the dealer's hand a player gets to see. Results under two viewings never mix."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from fcpengine.errors import InputError, check_range, quoted
from fcpengine.games import DEFAULT_GAME, Game, game_named
from fcpengine.limits import Limit
from fcpengine.reads import Kinds, Read, ReadKind, in_order, read_of
from fcpengine.rules import MAX_OTHER_SEATS, Bonus
from fcpengine.simulation import Sight, Worth, known_worth, measured_worth
from fcpengine.steps import Steps
from fcpengine.streets import BoardFlash
from fcptrainer.common.game_words import sight_phrase
from fcptrainer.common.grammar import counted, sentence_case
from fcptrainer.common.terms.flashes import WHOLE_STYLES, FlashStyle

SHARE = Limit("the share of hands", 1, 100, "%")
FLASH = Limit("the flash", 0, 10, " s")
CLOCK = Limit("the decision clock", 0, 120, " s")
MOST_VIEWS = 4


class View(NamedTuple):
    """One thing that a dealer lets show, and how often."""

    sight: Sight
    share: int = 100  # percent of all hands


def _commonest_first(view: View) -> tuple[object, ...]:
    return -view.share, *view.sight[:-1], view.sight.flashed or ""


@dataclass(frozen=True)
class Viewing:
    """What has no effect is dropped, so viewings that are alike compare equal."""

    views: tuple[View, ...]  # the commonest first; on any other hands no hole card shows
    flash: float = 0  # seconds until the hole cards turn over; 0 leaves them showing
    seats: int = 0  # other players who show their cards
    clock: int = 0  # seconds to answer in; 0 is no limit
    game_key: str = DEFAULT_GAME.key
    style: FlashStyle = FlashStyle.MOVING  # of the flash, for the cards that are seen whole

    def __post_init__(self) -> None:
        self._check()
        up_cards, shares = self.game.up_cards, Counter[Sight]()
        for (known, partial, _, flashed), share in self.views:
            if known > up_cards:
                kinds = in_order(partial)[: known - up_cards]
                shares[Sight(known, kinds, self.seats, flashed)] += share
        views = sorted(map(View._make, shares.items()), key=_commonest_first)
        if not views:
            known = max((view.sight.known for view in self.views), default=up_cards)
            views = [View(Sight(known, (), self.seats))]
            object.__setattr__(self, "flash", 0)
        if not (self.flash and any(view.sight.whole > up_cards for view in views)):
            object.__setattr__(self, "style", Viewing.style)
        object.__setattr__(self, "views", tuple(views))

    def _check(self) -> None:
        game = self.game
        check_range("the number of views", len(self.views), 0, MOST_VIEWS)
        for (known, partial, _, flashed), share in self.views:
            game.check_flash(known, flashed)
            game.check_partial(len(partial))
            hole_cards = known - game.up_cards
            check_range(
                "the number of exposed hole cards", hole_cards, -game.up_cards, game.hole_cards
            )
            SHARE.check(share)
        if (total := sum(view.share for view in self.views)) > 100:
            raise InputError(f"the views add up to {total}% of hands; the most is 100%")
        FLASH.check(self.flash)
        check_range("the number of other seats", self.seats, 0, MAX_OTHER_SEATS)
        CLOCK.check(self.clock)
        if self.style not in WHOLE_STYLES:
            raise InputError("an edge cannot show a whole card: choose a partial read")

    @classmethod
    def of(
        cls,
        game: Game,
        hole_cards: int,
        partial: Kinds = (),
        share: int = 100,
        flash: float = 0,
        seats: int = 0,
        clock: int = 0,
        style: FlashStyle = FlashStyle.MOVING,
        flashed: BoardFlash | None = None,
    ) -> Self:
        """With one view. A `hole_cards` of -1 hides the up-card too."""
        view = View(Sight(hole_cards + game.up_cards, partial, 0, flashed), share)
        return cls((view,), flash, seats, clock, game.key, style)

    @classmethod
    def clear(cls, game: Game, known: int) -> Self:
        """Of that many of the dealer's cards, counting the up-card."""
        return cls.of(game, known - game.up_cards)

    @property
    def game(self) -> Game:
        """Under its usual bonus."""
        return game_named(self.game_key)

    @property
    def main(self) -> Sight:
        """The commonest view."""
        return self.views[0].sight

    @property
    def unexposed(self) -> Sight:
        """On a hand that none of the views covers."""
        return Sight(self.game.up_cards, (), self.seats)

    @property
    def shows_hole_cards(self) -> bool:
        return self.main.known > self.game.up_cards

    @property
    def share(self) -> int:
        """The percent of hands that its views cover."""
        return sum(view.share for view in self.views)

    @property
    def shares(self) -> dict[Sight, float]:
        """Every sight, with the unexposed one last. They add up to 1."""
        views = *self.views, View(self.unexposed, 100 - self.share)
        return {sight: share / 100 for sight, share in views if share}

    def only(self, sight: Sight) -> Self:
        """That view on every hand, under the same flash, clock and other seats."""
        return replace(self, views=(View(sight),))

    def sight_of(self, seen: Sequence[Read], flashed: BoardFlash | None = None) -> Sight:
        """The view that gave these reads. If two could have, they reveal the same."""
        for sight in self.shares:
            pairs = zip(seen, sight.kinds, strict=False)
            is_alike = (sight.known, sight.flashed) == (len(seen), flashed)
            if is_alike and all(read_of(x.cards[0], k) == x for x, k in pairs):
                return sight
        return Sight(len(seen), in_order(read.kind for read in seen), self.seats, flashed)

    @property
    def code(self) -> str:
        """As it is stored: `2`, or `2 partial=paint share=40 flash=1.5 clock=8 + 1 share=25`."""
        first, *others = map(self._view_code, self.views)
        for name in ("flash", "seats", "clock"):
            if value := getattr(self, name):
                first += f" {name}={value:g}"
        if self.style is not Viewing.style:
            first += f" style={self.style}"
        return " + ".join([first, *others])

    def _view_code(self, view: View) -> str:
        parts = [str(view.sight.known - self.game.up_cards)]
        if view.sight.partial:
            parts.append(f"partial={','.join(view.sight.partial)}")
        if view.sight.flashed:
            parts.append(f"board={view.sight.flashed}")
        if view.share < 100:
            parts.append(f"share={view.share}")
        return " ".join(parts)

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(code: str, game_key: str = DEFAULT_GAME.key) -> "Viewing":
        try:
            views, given = [], {}
            for hole_cards, *rest in map(str.split, code.split(" + ")):
                own = dict(part.split("=") for part in rest)
                kinds = tuple(map(ReadKind, filter(None, own.get("partial", "").split(","))))
                known = int(hole_cards) + game_named(game_key).up_cards
                flashed = BoardFlash(own["board"]) if "board" in own else None
                views.append(View(Sight(known, kinds, 0, flashed), int(own.get("share", 100))))
                given.update(own)
            return Viewing(
                tuple(views),
                float(given.get("flash", 0)),
                int(given.get("seats", 0)),
                int(given.get("clock", 0)),
                game_key,
                FlashStyle(given.get("style", Viewing.style)),
            )
        except ValueError as error:
            raise InputError(f"{quoted(code)} is not a viewing condition") from error

    @property
    def label(self) -> str:
        names = [sight_phrase(self.game, view.sight) for view in self.views]
        if self.views[0].share < 100:
            names = [f"{x} on {view.share}%" for x, view in zip(names, self.views, strict=True)]
            names[0] += " of hands"
        parts = [sentence_case("; ".join(names))]
        if self.flash:
            style = "" if self.style is Viewing.style else f" ({self.style.label.lower()})"
            parts.append(f"{self.flash:g} s flash{style}")
        if self.seats:
            parts.append(counted(self.seats, "other seat"))
        if self.clock:
            parts.append(f"{self.clock} s clock")
        return ("; " if len(names) > 1 else ", ").join(parts)


def worth(viewing: Viewing, bonus: Bonus) -> Worth | None:
    """What best play earns, with no card misread. At once; None if it has to be measured."""
    return known_worth(viewing.game.with_bonus(bonus), viewing.shares)


def measure_worth(viewing: Viewing, bonus: Bonus) -> Steps[Worth]:
    """For any viewing. A step's snapshot, unless it is None, is the `Worth` so far."""
    return measured_worth(viewing.game.with_bonus(bonus), viewing.shares)
