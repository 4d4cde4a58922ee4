"""The user's choices, in a JSON file that every version can share."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, dataclass, field, fields, replace
from decimal import Decimal
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from fcpengine import limits
from fcpengine.games import DEFAULT_GAME, GAMES, Game, game_named
from fcpengine.payouts import House, SideRule
from fcpengine.side_bets import SideBet
from fcpengine.strategy import CARD, OPTIMAL
from fcptrainer.common.disk import patiently, reading, replacing, writing
from fcptrainer.common.terms.dealers import CLEAR, Dealer, ready_made, ready_made_with
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.common.typed import parse_number
from fcptrainer.storage.dealers import DEALER, as_stored, dealer_name, from_stored
from fcptrainer.storage.paths import unused_name

THEMES = ("dark", "light")
PURPOSES = PLAYING, PROTECTING = ("playing", "protecting")
PASS_MONTHS = (3, 6, 12, 24)
FLAG_ODDS = (1000, 10_000, 100_000, 1_000_000)
_MAX_BYTES = 1_000_000
_FORM = "form."  # begins the name in the file of what was typed in one
_MOST_TYPED = 400  # characters in a field
_IDS_OF_2_0 = {  # the titles whose ids are not just their own words
    "Hands an hour": "hands_per_hour",
    "Drop a hand": "drop",
}


class GameSettings(NamedTuple):
    """Those that are chosen for each game."""

    bonus: str
    dealer: str  # the key of the one that is chosen
    hole_cards: int  # that the ready-made dealers show
    standard: str
    show_welcome: bool
    payout_cap: str = ""
    confirmed_tables: str = ""  # the keys of those known to be the house's own, between spaces


def setting_name(game: Game, name: str) -> str:
    """In the file. The first game's go by their bare names."""
    return name if game.key == DEFAULT_GAME.key else f"{game.key}.{name}"


def form_name(form: str, scope: str) -> str:
    """In the file."""
    return f"{_FORM}{scope}.{form}" if scope else f"{_FORM}{form}"


def side_names(bet: SideBet) -> tuple[str, str]:
    """In the file: of its pay table, and of whether a fold forfeits it."""
    name = bet.key.replace("-", "_")
    return name, f"fold_forfeits_{name}"


def parse_cap(text: str) -> Decimal:
    """0 if there is none."""
    if cap := Decimal(0) if text.strip().lower() in ("", "none") else parse_number(text):
        limits.PAYOUT_CAP.check(float(cap))
    return cap


def _usual(game: Game) -> dict[str, Any]:
    hole_cards = game.playbook.first_known - game.up_cards
    # Over several streets, best play differs too often from the card that Learn teaches.
    standard = CARD if len(game.streets) > 1 else OPTIMAL
    usual = GameSettings(str(game.bonus), CLEAR, hole_cards, standard, True)
    values = {setting_name(game, name): value for name, value in usual._asdict().items()}
    for bet in game.side_bets:
        values.update(zip(side_names(bet), (bet.presets[0], bet.fold_forfeits), strict=True))
    return values


_BY_GAME = {name: value for game in GAMES.values() for name, value in _usual(game).items()}


@dataclass(frozen=True)
class Settings:
    game: str = DEFAULT_GAME.key
    by_game: Mapping[str, Any] = field(default_factory=_BY_GAME.copy)  # by name in the file
    forms: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by `form_name`
    dealers: Mapping[str, Dealer] = field(default_factory=dict)  # his own, by `dealer_name`
    used_for: str = ""  # one of `PURPOSES`, once that has been answered. Read `purpose`
    theme: str = "dark"
    four_colour: bool = False  # this and `maximised` are spelled as they are stored
    sort_hand: bool = True
    animate: bool = True
    auto_advance: bool = False
    page: str = ""  # the one that was left open
    tab: str = ""
    width: int = 0  # of the window as it was left; 0 if that is not known
    height: int = 0
    maximised: bool = False
    pin: str = ""  # sealed
    trainee: str = ""
    folder: str = ""  # where a file was last opened or saved
    exam: str = ""  # the file that was last set or taken
    approved_exams: str = ""  # the digests of those that the manager set or allowed here
    pass_months: int = 12  # for which a pass stands
    flag_odds: int = 1000  # an honest player is flagged at most 1 time in this many

    @property
    def purpose(self) -> str:
        """What this computer is for, if that is known. One with a manager's PIN is a casino's."""
        return PROTECTING if self.pin else self.used_for

    def of(self, game: Game) -> GameSettings:
        return GameSettings._make(self.by_game[setting_name(game, x)] for x in GameSettings._fields)

    def house(self, game: Game) -> House:
        chosen, sides = self.of(game), []
        for bet in game.side_bets:
            table, forfeits = (self.by_game[name] for name in side_names(bet))
            sides.append(SideRule(bet.parse(table), forfeits))
        cap, confirmed = parse_cap(chosen.payout_cap), frozenset(chosen.confirmed_tables.split())
        return House(game.with_bonus(chosen.bonus), tuple(sides), cap or None, confirmed)

    def case_rules(self) -> str:
        """All that a case's report rests on, as JSON for `read_case_rules`."""
        return json.dumps({**self.by_game, "flag_odds": self.flag_odds})

    def own_dealers(self, game: Game) -> list[Dealer]:
        own = (each for each in self.dealers.values() if each.game.key == game.key)
        return sorted(own, key=lambda each: each.name.casefold())

    def ready_made(self, game: Game) -> list[Dealer]:
        return ready_made(self.house(game), self.of(game).hole_cards)

    def dealer(self, game: Game) -> Dealer:
        """The one that is chosen, or if he has gone, the plainest."""
        if game.key not in self._chosen:
            dealers, key = self.ready_made(game) + self.own_dealers(game), self.of(game).dealer
            self._chosen[game.key] = next((x for x in dealers if x.key == key), dealers[0])
        return self._chosen[game.key]

    @cached_property
    def _chosen(self) -> dict[str, Dealer]:
        """By game. Each hand asks many times, and changed settings are a new object."""
        return {}

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """By their names in the file."""
        by_game, forms, dealers = dict(self.by_game), dict(self.forms), dict(self.dealers)
        others = {}
        for name, value in changes.items():
            if name in by_game:
                by_game[name] = value
            elif name.startswith(_FORM):
                forms[name] = value
            elif not name.startswith(DEALER):
                others[name] = value
            elif value is None:
                dealers.pop(name, None)
            else:
                dealers[name] = from_stored(name, value)
        return replace(self, by_game=by_game, forms=forms, dealers=dealers, **others)


_DEFAULTS = _BY_GAME | {x.name: x.default for x in fields(Settings) if x.default is not MISSING}
# Each raises ValueError for a value of the right type that still cannot be used.
_CHECKS: dict[str, Callable[[Any], object]] = {
    "game": game_named,
    "used_for": ("", *PURPOSES).index,
    "theme": THEMES.index,
    "pass_months": PASS_MONTHS.index,
    "flag_odds": FLAG_ODDS.index,
    **{side_names(bet)[0]: bet.parse for game in GAMES.values() for bet in game.side_bets},
    **{setting_name(game, "bonus"): game.with_bonus for game in GAMES.values()},
    **{setting_name(game, "payout_cap"): parse_cap for game in GAMES.values()},
    **{setting_name(game, "hole_cards"): partial(Viewing.of, game) for game in GAMES.values()},
    **{setting_name(g, "standard"): list(g.strategies(fixed=False)).index for g in GAMES.values()},
}


def load_settings(path: Path) -> tuple[Settings, str]:
    """The settings, and a warning if some could not be read. Those take their defaults."""
    stored = _read(path)
    if stored is None:
        return Settings(), f"the settings file {path} is damaged, so the usual settings are in use"
    given = {x: value for x, value in stored.items() if x in _DEFAULTS or x.startswith(DEALER)}
    usable = {name: value for name, value in given.items() if _is_usable(name, value)}
    wrong = [name for name in given if name not in usable]
    forms = {name: _typed(form) for name, form in stored.items() if name.startswith(_FORM)}
    settings = Settings().changed(usable | forms)
    for game in GAMES.values():
        if (name := setting_name(game, "viewing")) in stored:
            try:
                older = _dealer_of_2_0(Viewing.parse(str(stored[name]), game.key), settings)
                settings = settings.changed({x: older[x] for x in older if x not in stored})
            except ValueError:
                wrong.append(name)
    warning = f"these settings in {path} could not be read: {', '.join(wrong)}"
    return settings, warning if wrong else ""


def read_case_rules(text: str) -> Settings:
    """The usual settings but for those. Raises ValueError if one of them cannot be used."""
    rules = {name: value for name, value in json.loads(text).items() if name in _DEFAULTS}
    if not all(_is_usable(name, value) for name, value in rules.items()):
        raise ValueError(text)
    return Settings().changed(rules)


def _dealer_of_2_0(viewing: Viewing, settings: Settings) -> dict[str, Any]:
    """Releases up to 2.0 kept one viewing for each game. One of the user's own gets a name."""
    game = viewing.game
    dealer = ready_made_with(viewing) or Dealer.own("My dealer", viewing, settings.house(game))
    chosen = {
        setting_name(game, "dealer"): dealer.key,
        setting_name(game, "hole_cards"): viewing.main.known - game.up_cards,
    }
    return chosen | ({dealer_name(game, dealer.name): as_stored(dealer)} if dealer.is_own else {})


def save_settings(path: Path, changes: Mapping[str, object]) -> None:
    """Write only what changed, so that another copy's settings, or a newer version's, stay."""
    stored = _read(path)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if stored is None:
            patiently(lambda: path.rename(unused_name(path, "unreadable")))
    with replacing(path, ours=True) as scratch:
        scratch.write_text(json.dumps({**(stored or {}), **changes}, indent=2), encoding="utf-8")


def _read(path: Path) -> dict[str, Any] | None:
    with reading(path):
        if not path.exists():
            return {}
        with patiently(lambda: path.open("rb")) as file:
            content = file.read(_MAX_BYTES)
    try:
        stored = json.loads(content)
    except (ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def _typed(form: object) -> dict[str, str]:
    """Only what could have been typed. The rest is not worth a warning."""
    texts = form.items() if isinstance(form, dict) else ()
    return {
        _id_of(name): text
        for name, text in texts
        if isinstance(text, str) and text.isprintable() and len(text) <= _MOST_TYPED
    }


def _id_of(stored: str) -> str:
    """Release 2.0 kept a form's fields under their titles."""
    return _IDS_OF_2_0.get(stored, stored.lower().replace(" ", "_"))


def _is_usable(name: str, value: object) -> bool:
    with suppress(ValueError):
        if name.startswith(DEALER):
            return value is None or bool(from_stored(name, value))
        if type(value) is type(_DEFAULTS[name]):
            str(value).encode()  # JSON allows lone surrogates
            _CHECKS.get(name, str)(value)
            return True
    return False
