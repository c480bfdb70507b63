"""A row for every rule. Checks cite a rule by its constant, and content/ holds its sentences under its id."""

from collections.abc import Collection, Iterable
from typing import Literal

# What the source reports; what this project decided where the source is silent; such a decision that tables
# may well dispute, on which no puzzle's answer hangs; and what tables add beyond the source.
Origin = Literal["source", "ruling", "disputed", "house"]

# The parts of the rules page, and the themes of puzzles in teaching order.
SECTION_NAMES = (
    *("setting-up", "dealing", "playing", "melds", "rounds"),
    *("going-down", "jokers", "scoring", "winning", "rulings"),
)
THEME_NAMES = (
    *("trios", "escaleras", "aces", "jokers", "contracts"),
    *("laying-off", "table-jokers", "going-out", "points", "decisions", "variants"),
)

RULES: dict[str, "Rule"] = {}


class Rule(str):
    """A rule's id, which carries the rest of its row."""

    origin: Origin
    section: str
    theme: str | None
    everywhere: bool  # or else it applies only where a rule set, a round or an option brings it
    replaces: tuple["Rule", ...]  # these do not apply where this one is brought

    @property
    def is_ruling(self) -> bool:
        return self.origin in ("ruling", "disputed")

    @property
    def is_disputed(self) -> bool:
        return self.origin == "disputed"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return rule_named, (str(self),)


def rule_named(id: str) -> Rule:
    return RULES[id]


def _general(id: str, origin: Origin, section: str, theme: str | None = None) -> Rule:
    rule = RULES[id] = Rule(id)
    rule.origin, rule.section, rule.theme, rule.everywhere, rule.replaces = origin, section, theme, True, ()
    return rule


def _brought(
    id: str, origin: Origin, section: str, theme: str | None = None, replaces: tuple[Rule, ...] = ()
) -> Rule:
    rule = _general(id, origin, section, theme)
    rule.everywhere, rule.replaces = False, replaces
    return rule


# fmt: off
PACK             = _general("pack",             "source",   "setting-up")
DEAL             = _general("deal",             "source",   "dealing")
TRIO             = _general("trio",             "source",   "melds",   "trios")
ESCALERA         = _general("escalera",         "source",   "melds",   "escaleras")
ACE              = _general("ace",              "source",   "melds",   "aces")
CONTRACTS        = _general("contracts",        "source",   "rounds",  "contracts")
TURN             = _general("turn",             "source",   "playing", "decisions")
LAYING_DOWN      = _general("laying-down",      "source",   "going-down", "contracts")
LAYING_OFF       = _general("laying-off",       "source",   "going-down", "laying-off")
NO_NEW_MELDS     = _general("no-new-melds",     "source",   "going-down")
LONGEST_RUN      = _general("longest-run",      "source",   "going-down", "escaleras")
JOKER_LIMIT      = _general("joker-limit",      "source",   "jokers",  "jokers")
END_JOKER        = _general("end-joker",        "source",   "jokers",  "table-jokers")
MIDDLE_JOKER     = _general("middle-joker",     "source",   "jokers",  "table-jokers")
JOKER_SIDE       = _general("joker-side",       "source",   "jokers",  "table-jokers")
GOING_OUT        = _general("going-out",        "source",   "scoring", "going-out")
POINTS           = _brought("points",           "source",   "scoring", "points")
CARIOCA_POINTS   = _brought("carioca-points",   "source",   "scoring", "points")
HOUSE_POINTS     = _general("house-points",     "source",   "scoring", "points")
WINNER           = _general("winner",           "source",   "winning")

EMPTY_STOCK      = _general("empty-stock",      "ruling",   "rulings")
LAST_CARD        = _general("last-card",        "ruling",   "rulings", "going-out")
CHILE_PRESET     = _brought("chile-preset",     "ruling",   "rulings")
REAL_DETAILS     = _brought("real-details",     "ruling",   "rulings", "variants")
JOKER_AS_ACE     = _general("joker-as-ace",     "ruling",   "rulings", "table-jokers")
JOKER_STAYS_PUT  = _general("joker-stays-put",  "ruling",   "rulings", "table-jokers")
TRIO_JOKER       = _general("trio-joker",       "ruling",   "rulings", "trios")
SHARED_WIN       = _general("shared-win",       "ruling",   "rulings")
CHILE_END_JOKERS = _brought("chile-end-jokers", "disputed", "rulings")
TWO_END_JOKERS   = _general("two-end-jokers",   "disputed", "rulings")
TWIN_MELDS       = _general("twin-melds",       "disputed", "rulings")
FREE_DISCARD     = _general("free-discard",     "disputed", "rulings")

SEVENTH_ROUND    = _brought("seventh-round",    "source",   "rounds",  "variants")
ESCALERA_REAL    = _brought("escalera-real",    "source",   "rounds",  "variants")
JOKER_SWAP       = _brought("joker-swap",       "source",   "jokers",  "variants",
                            replaces=(END_JOKER, MIDDLE_JOKER, JOKER_SIDE, JOKER_AS_ACE, TWO_END_JOKERS,
                                      CHILE_END_JOKERS))
OPTIONAL_SWAP    = _brought("optional-swap",    "source",   "jokers",  "variants")

DEAL_TWELVE      = _brought("deal-twelve",      "house",    "dealing")
WRAP             = _brought("wrap",             "house",    "melds",
                            replaces=(ACE, LONGEST_RUN, JOKER_AS_ACE))
HOUSE_ROUNDS     = _brought("house-rounds",     "house",    "rounds",  replaces=(CONTRACTS,))
ESCALERA_SUCIA   = _brought("escalera-sucia",   "house",    "rounds")
ESCALERA_COLOR   = _brought("escalera-color",   "house",    "rounds")
JOKERS_APART     = _brought("jokers-apart",     "house",    "jokers",  replaces=(TWO_END_JOKERS,))
LAY_OFF_LAST     = _brought("lay-off-last",     "house",    "scoring", replaces=(LAST_CARD,))
OUT_BONUS        = _brought("out-bonus",        "house",    "scoring")
# fmt: on

ALL_RULES = tuple(RULES.values())
RULINGS = tuple(rule for rule in ALL_RULES if rule.is_ruling)
DISPUTED = tuple(rule for rule in ALL_RULES if rule.is_disputed)
SECTIONS = {name: tuple(rule for rule in ALL_RULES if rule.section == name) for name in SECTION_NAMES}
THEMES = {theme: tuple(rule for rule in ALL_RULES if rule.theme == theme) for theme in THEME_NAMES}


def rules_in_force(brought: Collection[Rule]) -> frozenset[Rule]:
    """The general rules and those that are brought, less any that one of these replaces."""
    replaced = {old for rule in brought for old in rule.replaces}
    return frozenset(rule for rule in ALL_RULES if rule.everywhere or rule in brought) - replaced


def any_disputed(rules: Iterable[Rule]) -> bool:
    return any(rule.is_disputed for rule in rules)


def themes_of(rules: Collection[str]) -> list[str]:
    """The themes that these rules belong to, in the order of the rules."""
    return list(dict.fromkeys(theme for rule in rules if (theme := RULES[rule].theme)))
