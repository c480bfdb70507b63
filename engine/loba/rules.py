"""The three rule sets and their house options, as data."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from loba.errors import CannotJudge, excerpt

Kind = Literal["trio", "escalera", "escalera_real"]
TRIO: Kind = "trio"
ESCALERA: Kind = "escalera"
REAL: Kind = "escalera_real"

MELD_SIZE: dict[Kind, int] = {TRIO: 3, ESCALERA: 4, REAL: 13}
LONGEST_ESCALERA = 14
JOKERS_PER_MELD = 1
FEWEST_PLAYERS = 2

Contract = tuple[Kind, ...]
_CONTRACTS: tuple[Contract, ...] = (
    (TRIO, TRIO),
    (TRIO, ESCALERA),
    (ESCALERA, ESCALERA),
    (TRIO, TRIO, TRIO),
    (TRIO, TRIO, ESCALERA),
    (TRIO, ESCALERA, ESCALERA),
    (ESCALERA, ESCALERA, ESCALERA),
)


class Rules(NamedTuple):
    name: str
    rounds: int
    ace_points: int
    court_points: tuple[int, int, int]
    joker_points: int
    faces_and_aces_ten: bool = False
    swap_middle_joker: bool = False
    escalera_real: bool = False
    real_jokers: int = 0

    def contract(self, round: int) -> Contract:
        if not 1 <= round <= self.rounds:
            raise CannotJudge("no_such_round", rules=self.name, rounds=self.rounds)
        return (REAL,) if self.escalera_real and round == self.rounds else _CONTRACTS[round - 1]

    def contract_size(self, round: int) -> int:
        return sum(MELD_SIZE[kind] for kind in self.contract(round))

    def deal_size(self, round: int) -> int:
        return 12 if self.contract_size(round) > 11 else 11

    def joker_limit(self, kind: Kind) -> int:
        """The most jokers in a meld of the contract."""
        return self.real_jokers if kind == REAL else JOKERS_PER_MELD

    @property
    def most_players(self) -> int:
        return 4 if self.escalera_real else 5

    @property
    def options(self) -> dict[str, int | bool]:
        """The options that differ from the preset: `rules_for(name, options)` gives these rules back."""
        preset = PRESETS[self.name]
        return {key: getattr(self, key) for key in OPTIONS if getattr(self, key) != getattr(preset, key)}


LOBA = Rules("loba", rounds=6, ace_points=14, court_points=(11, 12, 13), joker_points=25)
CARIOCA = Rules(
    "carioca", rounds=7, ace_points=20, court_points=(10, 10, 10), joker_points=50, swap_middle_joker=True
)
CHILE = CARIOCA._replace(name="chile", swap_middle_joker=False, escalera_real=True)
PRESETS = {rules.name: rules for rules in (LOBA, CARIOCA, CHILE)}

# A number's range, or None for a switch.
OPTIONS: dict[str, range | None] = {
    "joker_points": range(1, 101),
    "faces_and_aces_ten": None,
    "swap_middle_joker": None,
    "escalera_real": None,
    "real_jokers": range(2),
}


def rules_for(name: object = LOBA.name, options: Mapping[str, object] | None = None) -> Rules:
    """A preset with house options laid over it. Both come from outside, and are checked."""
    if not isinstance(name, str) or name not in PRESETS:
        raise CannotJudge(
            "bad_request", problem="not_one_of", field="rules", got=excerpt(name), allowed=list(PRESETS)
        )
    for key, value in (options or {}).items():
        _check_option(key, value)
    rules = PRESETS[name]._replace(**(options or {}))  # type: ignore[arg-type]
    if rules.escalera_real and rules.rounds < len(_CONTRACTS):
        raise CannotJudge("bad_request", problem="no_seventh_round", field="escalera_real")
    return rules


def _check_option(key: str, value: object) -> None:
    if key not in OPTIONS:
        raise CannotJudge(
            "bad_request", problem="not_one_of", field="options", got=excerpt(key), allowed=list(OPTIONS)
        )
    allowed = OPTIONS[key]
    if allowed is None:
        if not isinstance(value, bool):
            raise CannotJudge("bad_request", problem="wrong_type", field=key, expected="bool")
    elif type(value) is not int or value not in allowed:
        raise CannotJudge(
            "bad_request", problem="out_of_range", field=key, least=allowed[0], most=allowed[-1]
        )
