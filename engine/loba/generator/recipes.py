"""All that the generator can make, as a table that says at once whether any puzzle fits some filters."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from loba.generator.kinds import contract, discard, draw, find, layoff, meld, out, points, which
from loba.generator.spec import Spec
from loba.quiz.puzzles.levels import EASY, EXPERT, HARD, LEVELS, MEDIUM
from loba.quiz.puzzles.skills import as_played
from loba.rules import rulebook
from loba.rules.errors import Json
from loba.rules.meld_types import ESCALERA
from loba.rules.rule_sets import CARIOCA, CHILE, LOBA, PRESETS
from loba.rules.rulebook import Rule
from loba.rules.variant import Variant

_TO_HARD = (EASY, MEDIUM, HARD)


class Recipe(NamedTuple):
    kind: str
    theme: str
    # Gives one position, or several that look alike and have different answers. It may raise TryAgain.
    make: Callable[[Spec], list[Json]]
    # The rules that it can be asked to practise, at each of its levels and under each of its rule sets.
    practises: tuple[Rule, ...]
    levels: Sequence[int] = _TO_HARD
    rule_sets: tuple[str, ...] = tuple(PRESETS)  # none, if only house options bring its rules
    # Whether it serves a call for one rule. Not if its fault may lie elsewhere, as a gap by a joker does.
    for_rule: bool = True
    # Whether it serves any other call. Not if a count of its cards gives the answer.
    for_theme: bool = True
    # Whether its puzzles keep to the rules that it is given, with no option or comparison of its own.
    plain: bool = True
    # How often it is tried before it is given up. Fewer, if a try is a search of its own.
    tries: int = 2000

    def rules_at(self, table: Variant) -> list[Rule]:
        """Those of its rules that it can practise at a table."""
        rules = [rule for rule in self.practises if self.plain and as_played(rule, table)]
        if self.kind in ("discard", "draw"):
            # Among trios alone, nearly every count hangs on the ruling on twin melds.
            return rules if any(ESCALERA in plan.contract for plan in table.rounds) else []
        if self.kind not in ("layoff", "out"):
            return rules
        # Lay-offs turn on how jokers move, and none cites a rule that replaces another.
        ways = [PRESETS[name].in_force & _JOKER_WAYS for name in self.rule_sets]
        return [rule for rule in rules if rule in table.in_force and table.in_force & _JOKER_WAYS in ways]


_JOKER_WAYS = {rulebook.JOKER_SWAP, rulebook.CHILE_END_JOKERS}
_EASY, _MEDIUM, _HARD, _EXPERT = ((level,) for level in LEVELS)
_TO_MEDIUM, _MIDDLE, _PAST_EASY = (EASY, MEDIUM), (MEDIUM, HARD), (MEDIUM, HARD, EXPERT)
_LOBA, _CARIOCA, _CHILE = (LOBA.name,), (CARIOCA.name,), (CHILE.name,)
_END_JOKERS = (rulebook.END_JOKER, rulebook.JOKER_SIDE)
_SWAPS = (rulebook.JOKER_SWAP, rulebook.MIDDLE_JOKER, rulebook.OPTIONAL_SWAP)
_HOUSE_ROUNDS = (rulebook.HOUSE_ROUNDS, rulebook.ESCALERA_SUCIA, rulebook.ESCALERA_COLOR)
_SEVENTH, _REAL = (rulebook.SEVENTH_ROUND,), (rulebook.ESCALERA_REAL,)

RECIPES = (
    Recipe("meld", "trios", meld.being_laid_down, (rulebook.TRIO,), _EASY),
    Recipe("meld", "trios", meld.grown, (rulebook.TRIO,), _MIDDLE),
    Recipe("meld", "escaleras", meld.being_laid_down, (rulebook.ESCALERA,), _EASY),
    Recipe("meld", "escaleras", meld.grown, (rulebook.ESCALERA,), _MIDDLE),
    Recipe("meld", "escaleras", meld.from_ace_to_ace, (rulebook.LONGEST_RUN,), _MIDDLE, for_rule=False),
    Recipe("meld", "escaleras", meld.past_the_ace, (rulebook.LONGEST_RUN,), _HARD, for_theme=False),
    Recipe("meld", "aces", meld.being_laid_down, (rulebook.ACE,), _TO_MEDIUM),
    Recipe("meld", "aces", meld.grown, (rulebook.ACE,), _MIDDLE),
    Recipe("meld", "jokers", meld.being_laid_down, (rulebook.JOKER_LIMIT,), _EASY, for_rule=False),
    Recipe("meld", "jokers", meld.two_jokers, (rulebook.JOKER_LIMIT,), _MEDIUM),
    Recipe("meld", "jokers", meld.how_it_began, (rulebook.JOKER_LIMIT,), _HARD),
    Recipe("meld", "jokers", meld.neighbouring_jokers, (rulebook.JOKERS_APART,), _HARD, ()),
    Recipe("meld", "contracts", meld.four_cards, (rulebook.LAYING_DOWN,), _EASY),
    Recipe(
        "meld", "contracts", meld.too_soon, (rulebook.LAYING_DOWN, rulebook.ESCALERA), _EASY, for_rule=False
    ),
    Recipe("meld", "variants", meld.escalera_real, _REAL, _MIDDLE, _CHILE, plain=False),
    Recipe("meld", "variants", meld.real_with_joker, (rulebook.REAL_DETAILS,), _HARD, _CHILE, plain=False),
    Recipe("contract", "trios", contract.one_meld_in_doubt, (rulebook.TRIO,)),
    Recipe("contract", "escaleras", contract.one_meld_in_doubt, (rulebook.ESCALERA,)),
    Recipe("contract", "aces", contract.one_meld_in_doubt, (rulebook.ACE,)),
    Recipe("contract", "jokers", contract.sharing_jokers, (rulebook.JOKER_LIMIT,), _MIDDLE),
    Recipe("contract", "contracts", contract.one_meld_in_doubt, (rulebook.LAYING_DOWN,)),
    Recipe("contract", "contracts", contract.which_round, (rulebook.CONTRACTS,)),
    Recipe("contract", "contracts", contract.one_card_out, (rulebook.LAYING_DOWN,), _TO_MEDIUM),
    Recipe("contract", "variants", contract.one_meld_in_doubt, _SEVENTH, _TO_HARD, _CARIOCA, for_rule=False),
    Recipe("contract", "variants", contract.sharing_jokers, _SEVENTH, _HARD, _CARIOCA, for_rule=False),
    Recipe("contract", "variants", contract.one_meld_in_doubt, _REAL, _MEDIUM, _CHILE),
    Recipe("contract", "variants", contract.one_meld_in_doubt, _HOUSE_ROUNDS, _MEDIUM, (), for_rule=False),
    Recipe("find", "trios", find.hidden_contract, (rulebook.TRIO,)),
    Recipe("find", "escaleras", find.hidden_contract, (rulebook.ESCALERA,)),
    Recipe("find", "escaleras", find.tempting_trio, (rulebook.ESCALERA,), _EXPERT),
    Recipe("find", "aces", find.hidden_contract, (rulebook.ACE,), _MIDDLE),
    Recipe("find", "jokers", find.hidden_contract, (rulebook.JOKER_LIMIT,), _MIDDLE),
    Recipe("find", "jokers", find.tempting_trio, (rulebook.JOKER_LIMIT,), _EXPERT),
    Recipe("find", "contracts", find.hidden_contract, (rulebook.CONTRACTS,)),
    Recipe("find", "contracts", find.tempting_trio, (rulebook.CONTRACTS,), _EXPERT),
    Recipe("find", "variants", find.hidden_contract, _SEVENTH, _MIDDLE, _CARIOCA),
    Recipe("layoff", "laying-off", layoff.cards_to_judge, (rulebook.LAYING_OFF,)),
    Recipe("layoff", "aces", layoff.cards_to_judge, (rulebook.ACE,), _MIDDLE),
    Recipe(
        "layoff", "table-jokers", layoff.cards_to_judge, (rulebook.MIDDLE_JOKER, *_END_JOKERS), _MEDIUM, _LOBA
    ),
    Recipe("layoff", "table-jokers", layoff.cards_to_judge, (rulebook.JOKER_AS_ACE,), _HARD, _LOBA),
    Recipe("layoff", "table-jokers", layoff.cards_to_judge, (rulebook.JOKER_STAYS_PUT,), _MEDIUM, _CARIOCA),
    Recipe("layoff", "variants", layoff.cards_to_judge, (rulebook.JOKER_SWAP,), _MIDDLE, _CARIOCA),
    Recipe("layoff", "variants", layoff.cards_to_judge, (rulebook.OPTIONAL_SWAP,), _MEDIUM, _CHILE),
    Recipe("out", "going-out", out.way_out, (rulebook.GOING_OUT,), LEVELS),
    Recipe("out", "laying-off", out.way_out, (rulebook.LAYING_OFF,), LEVELS),
    Recipe("out", "table-jokers", out.way_out, (rulebook.END_JOKER,), LEVELS, _LOBA),
    Recipe("out", "variants", out.way_out, (rulebook.JOKER_SWAP,), _PAST_EASY, _CARIOCA),
    Recipe("discard", "decisions", discard.card_to_throw, (rulebook.TURN,), LEVELS),
    Recipe("draw", "decisions", draw.card_on_offer, (rulebook.TURN,)),
    Recipe("draw", "decisions", draw.deceptive_offers, (rulebook.TURN,), _EXPERT, tries=60),
    Recipe("points", "points", points.left_in_hand, (rulebook.POINTS,), _TO_HARD, _LOBA),
    Recipe("points", "points", points.left_in_hand, (rulebook.CARIOCA_POINTS,), _TO_HARD, _CARIOCA + _CHILE),
    Recipe("points", "points", points.left_in_hand, (rulebook.HOUSE_POINTS,), _TO_HARD, ()),
    Recipe("points", "points", points.left_under_house_rules, (rulebook.HOUSE_POINTS,), _MIDDLE, plain=False),
    Recipe("which", "variants", which.middle_joker, _SWAPS, _MEDIUM, plain=False),
    Recipe(
        "which",
        "table-jokers",
        which.end_joker,
        (*_END_JOKERS, rulebook.JOKER_AS_ACE),
        _HARD,
        _LOBA + _CARIOCA,
        plain=False,
    ),
    Recipe("which", "variants", which.late_round, (*_SEVENTH, *_REAL), _MEDIUM, plain=False),
)
