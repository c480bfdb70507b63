"""Help with putting cards on the table: grouping a contract, and choosing a joker's end."""

from loba.bots.advice import without
from loba.cards import JOKER, Card, Cards, naturals, rank_of, suit_of
from loba.contracts import ContractVerdict
from loba.errors import Json
from loba.game import LayDown, Move, MoveVerdict, choices
from loba.game.moves import move_json
from loba.layoffs import LayoffVerdict
from loba.melds import Meld, layouts
from loba.pieces import cards_in
from loba.rules import MELD_SIZE, REAL, TRIO, Kind, Rules
from loba.search import Search
from loba.solver import solve
from loba.wording import Words, faces


def arrange(cards: Cards, round: int, rules: Rules) -> list[list[Card]]:
    """The cards, shared among the contract's melds.

    One that fits nowhere goes where it was most likely meant to, so that the verdict can say why not.
    """
    begun = _fullest_melds(cards, round, rules)
    groups = [list(group) for _, group in begun]
    for card in without(cards, (card for group in groups for card in group)):
        claims = [
            (len(group) < MELD_SIZE[kind], _likeness(card, kind, core))
            for group, (kind, core) in zip(groups, begun, strict=True)
        ]
        groups[claims.index(max(claims))].append(card)
    return groups


def _fullest_melds(cards: Cards, round: int, rules: Rules) -> list[tuple[Kind, Cards]]:
    """Of the best tries, the one with its cards in fewest melds. Three nines also start three escaleras."""
    contract = rules.contract(round)
    if REAL in contract:
        return [(start.kind, start.cards) for start in solve(cards, round, rules).starts]
    search = Search(cards, contract)
    best = max(
        search.choices(search.most()),
        key=lambda choice: sum((piece.size + slot.jokers) ** 2 for slot, piece in choice),
    )
    begun = [(slot.kind, cards_in(piece.tally) + (JOKER,) * slot.jokers) for slot, piece in best]
    begun.sort(key=lambda meld: (contract.index(meld[0]), -len(meld[1])))
    return [(kind, group if kind == TRIO else _low_to_high(group)) for kind, group in begun]


def _low_to_high(run: Cards) -> Cards:
    return next((meld.cards for meld in layouts(run)), run)


def _likeness(card: Card, kind: Kind, group: Cards) -> int:
    trait = rank_of if kind == TRIO else suit_of
    return sum(trait(other) == trait(card) for other in naturals(group))


def joker_options(verdict: MoveVerdict, settled: int, words: Words) -> list[Json]:
    """The two ends that a legal move's next unsettled joker can take, or nothing if there is no choice.

    A contract may need a choice for each meld: `settled` counts the melds that have been placed.
    """

    def option(meld: Meld, low_end: bool, move: Move, settled: int) -> Json:
        label = words.plain("table.joker.low" if low_end else "table.joker.high")
        return {"label": label, "faces": faces(meld), "move": move_json(move), "settled": settled}

    on_cards = verdict.on_cards
    if isinstance(on_cards, LayoffVerdict) and not settled and len(on_cards.placements) > 1:
        return [
            option(way.meld, way.meld.low < on_cards.meld.low, move, 1)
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
                    for lying in sorted(meld.readings, key=lambda reading: reading.low)
                ]
    return []
