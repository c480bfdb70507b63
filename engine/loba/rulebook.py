"""The name of every rule. Verdicts cite these ids, and the course must teach each."""

# What the source reports, by the rule set that brings it in.
SOURCE_RULES: dict[str, tuple[str, ...]] = {
    "loba": (
        "pack",
        "trio",
        "escalera",
        "ace",
        "deal",
        "turn",
        "contracts",
        "laying-down",
        "laying-off",
        "no-new-melds",
        "longest-run",
        "joker-limit",
        "end-joker",
        "middle-joker",
        "joker-side",
        "going-out",
        "points",
        "winner",
        "house-points",
    ),
    "carioca": ("seventh-round", "joker-swap", "carioca-points"),
    "chile": ("escalera-real", "optional-swap"),
}

# Rulings that tables may well dispute. No puzzle's answer hangs on one.
DISPUTED = ("chile-end-jokers", "two-end-jokers", "twin-melds", "free-discard")

# What this project decided where the source is silent.
RULINGS = (
    "empty-stock",
    "last-card",
    "chile-preset",
    "real-details",
    "joker-as-ace",
    "joker-stays-put",
    "trio-joker",
    "shared-win",
    *DISPUTED,
)

ALL_RULES = (*(rule for rules in SOURCE_RULES.values() for rule in rules), *RULINGS)
