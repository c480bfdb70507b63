"""What an option can do to a variant, as data. The pages that have no engine follow the same declarations."""

from typing import Any, Literal, NamedTuple

from loba.rules import rulebook
from loba.rules.runs import Runs
from loba.rules.variant import Points, RoundPlan, Variant, plan_round

Priced = Literal["ace", "jack", "queen", "king", "joker"]


class Prices(NamedTuple):
    """These cards cost `points`, or else the option's value."""

    cards: tuple[Priced, ...]
    points: int | None = None

    def apply(self, variant: Variant, value: Any) -> Variant:
        def price(card: Priced, usual: int) -> int:
            return (value if self.points is None else self.points) if card in self.cards else usual

        ace, (jack, queen, king), joker, rule = variant.points
        courts = price("jack", jack), price("queen", queen), price("king", king)
        points = Points(price("ace", ace), courts, price("joker", joker), rule)
        if points == variant.points:
            return variant
        return variant._replace(points=points._replace(rule=rulebook.HOUSE_POINTS))


class Bonus(NamedTuple):
    """Going out scores minus the option's value."""

    def apply(self, variant: Variant, value: Any) -> Variant:
        return variant._replace(out_bonus=value)


class Ending(NamedTuple):
    """The game loses its last `drops` rounds, and then gains these."""

    drops: int
    adds: tuple[str, ...] = ()

    def apply(self, variant: Variant, value: Any) -> Variant:
        kept = variant.rounds[: len(variant.rounds) - self.drops]
        return variant._replace(rounds=(*kept, *map(plan_round, self.adds)))


class OwnRounds(NamedTuple):
    """The option's value is the list of rounds."""

    def plan(self, code: str) -> RoundPlan:
        return plan_round(code, rulebook.HOUSE_ROUNDS)

    def apply(self, variant: Variant, value: Any) -> Variant:
        return variant._replace(rounds=tuple(map(self.plan, value)))


class LeastDeal(NamedTuple):
    """No round deals fewer cards than the option's value."""

    def apply(self, variant: Variant, value: Any) -> Variant:
        return variant._replace(
            rounds=tuple(plan._replace(deal=max(plan.deal, value)) for plan in variant.rounds)
        )


class Jokers(NamedTuple):
    """A meld of these contracts may hold as many jokers as the option's value."""

    contracts: tuple[str, ...]

    def apply(self, variant: Variant, value: Any) -> Variant:
        def changed(plan: RoundPlan) -> RoundPlan:
            if plan.code not in self.contracts:
                return plan
            return plan._replace(contract=tuple(kind._replace(jokers=value) for kind in plan.contract))

        return variant._replace(rounds=tuple(map(changed, variant.rounds)))


class Escaleras(NamedTuple):
    """Escaleras run in this way."""

    runs: Runs

    def apply(self, variant: Variant, value: Any) -> Variant:
        return variant._replace(runs=self.runs)


class Flag(NamedTuple):
    """Turns on a field of the variant that only the judging of cards and moves reads."""

    field: Literal["swap_middle_joker", "jokers_apart", "lay_off_last_card"]

    def apply(self, variant: Variant, value: Any) -> Variant:
        return variant._replace(**{self.field: value})


Effect = Prices | Bonus | Ending | OwnRounds | LeastDeal | Jokers | Escaleras | Flag
