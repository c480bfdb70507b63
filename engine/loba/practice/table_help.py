"""Help with putting cards on the table: grouping a contract, and choosing a joker's end."""

from loba.explain.blocks import faces
from loba.explain.words import Words
from loba.formats.moves import move_json
from loba.game import LayDown, Move, MoveVerdict, choices
from loba.practice.shapes import JokerEnd
from loba.rules.cards import JOKER, Card, Cards, naturals, rank_of, suit_of, without
from loba.rules.contract import ContractVerdict
from loba.rules.layoff import LayoffVerdict
from loba.rules.meld import Meld
from loba.rules.meld_types import TRIO, MeldType
from loba.rules.variant import Variant
from loba.solver.contracts import fullest_starts


def arrange(cards: Cards, round: int, variant: Variant) -> list[list[Card]]:
    """The cards, shared among the contract's melds.

    One that fits nowhere goes where it was most likely meant to, so that the verdict can say why not.
    """
    begun = fullest_starts(cards, round, variant)
    groups = [list(start.cards) for start in begun]
    for card in without(cards, (card for group in groups for card in group)):
        claims = [
            (len(group) < kind.size, _likeness(card, kind, core))
            for group, (kind, core, _) in zip(groups, begun, strict=True)
        ]
        groups[claims.index(max(claims))].append(card)
    return groups


def _likeness(card: Card, kind: MeldType, group: Cards) -> int:
    trait = rank_of if kind == TRIO else suit_of
    return sum(trait(other) == trait(card) for other in naturals(group))


def joker_options(verdict: MoveVerdict, settled: int, words: Words) -> list[JokerEnd]:
    """The two ends that a legal move's next unsettled joker can take, or nothing if there is no choice.

    A contract may need a choice for each meld: `settled` counts the melds that have been placed.
    """

    def option(meld: Meld, low_end: bool, move: Move, settled: int) -> JokerEnd:
        label = words.plain("table.joker.low" if low_end else "table.joker.high")
        return {"label": label, "faces": faces(meld), "move": move_json(move), "settled": settled}

    on_cards = verdict.on_cards
    if isinstance(on_cards, LayoffVerdict) and not settled and len(on_cards.placements) > 1:
        return [
            option(way.meld, way.end == "low", move, 1)
            for way, move in zip(on_cards.placements, choices(verdict), strict=True)
        ]
    # When laying down is going out, no card will ever be laid off, so the end does not matter.
    if isinstance(on_cards, ContractVerdict) and len(verdict.after.hand) > 1:
        given = [meld.cards for meld in on_cards.melds]
        for index, meld in enumerate(on_cards.melds):
            if index >= settled and len(meld.readings) > 1:
                return [
                    option(
                        lying,
                        lying.cards[0] == JOKER,
                        LayDown((*given[:index], lying.cards, *given[index + 1 :])),
                        index + 1,
                    )
                    for lying in sorted(meld.readings, key=lambda reading: reading.cards[0] != JOKER)
                ]
    return []
