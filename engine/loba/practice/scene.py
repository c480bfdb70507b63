"""All that the page draws. Until the round is over, it is made from the learner's view alone."""

from collections import Counter
from collections.abc import Iterable

from loba.explain.blocks import Face, Text, faces
from loba.explain.words import Words
from loba.game import Event, View
from loba.practice.examples import example_melds
from loba.practice.narration import Turn, animal_of, deeds, name_of, told, turns
from loba.practice.session import Order, Session, handiest_order
from loba.practice.shapes import LaidMeld, Opponent, SeenMove, Status, TableScene
from loba.practice.summary import round_summary, score_sheet
from loba.practice.tips import tip
from loba.rules.cards import (
    ACE,
    HIGH_ACE,
    JOKER,
    KING,
    NAMES,
    QUEEN,
    SUITS,
    Card,
    Cards,
    card_of,
    rank_of,
    spell,
    suit_of,
    without,
)
from loba.rules.meld_types import TRIO
from loba.solver.contracts import solve

_SUITS_BY_TURNS_OF_COLOUR = [SUITS.index(letter) for letter in "SHCD"]
_TURNS_IN_THE_LOG = 20
_NEARLY_OUT = 2  # cards, for a player who is down


def scene(session: Session, words: Words) -> TableScene:
    game, view = session.game, session.view
    played = turns(view.history)
    whole_game = game.first_round < game.last_round
    groups = _groups(view) if session.shown_order == "melds" else []
    return {
        "seat": view.seat,
        "title": words.plain(
            f"table.title.{'game' if whole_game else 'round'}", n=view.number, last=game.last_round
        ),
        "rules": words.rule_set_name(view.variant.name),
        "contract": words.contract(view.contract),
        "slots": [
            {"name": words.plain(f"cards.kind.{kind}"), "size": kind.size, "example": spell(example).split()}
            for kind, example in zip(view.contract, example_melds(view.contract), strict=True)
        ],
        "status": _status(view),
        "prompt": _prompt(view, words),
        "tips": session.tips,
        "tip": tip(view, words) if session.tips else None,
        "bots": [_bot(session, view, seat, played, words) for seat in range(1, len(view.down))],
        "stock": view.stock_size,
        "discard": NAMES[view.discards[-1]] if view.discards else None,
        "under": NAMES[view.discards[-2]] if len(view.discards) > 1 else None,
        "table": table_melds(view, words),
        "hand": _hand(view, groups, handiest_order(game.round) if groups else session.shown_order),
        "groups": [len(group) for group in groups],
        "order": session.order,
        "down": view.is_down,
        "moves": len(view.history),
        "latest": [_seen(event, view) for turn in played[-1:] for event in turn],
        "log": [told(turn, view.seat, words) for turn in reversed(played[-_TURNS_IN_THE_LOG:])],
        "can_undo": bool(session.undo),
        "scores": score_sheet(game, view.seat, words),
        "summary": round_summary(game, view.seat, words) if game.round.over else None,
    }


def _status(view: View) -> Status:
    if view.phase == "over":
        return "over"
    return "wait" if view.turn != view.seat else "draw" if view.phase == "draw" else "play"


def _prompt(view: View, words: Words) -> Text:
    case: str = _status(view)
    if case == "draw" and not view.stock_size:
        case = "last_draw" if view.reshuffles == view.variant.reshuffles else "reshuffle"
    elif case == "play" and view.is_down:
        case = "last_card" if len(view.hand) == 1 else "laid" if view.phase == "laid" else "down"
    return words.text(f"table.prompt.{case}", name=name_of(view.turn, view.seat, words))


def _bot(session: Session, view: View, seat: int, played: list[Turn], words: Words) -> Opponent:
    last = next((turn for turn in reversed(played) if turn[0].seat == seat), None)
    return {
        "seat": seat,
        "name": name_of(seat, view.seat, words),
        "portrait": str(animal_of(seat, view.seat)),
        "level": session.opponents[seat - 1],
        "cards": view.hand_sizes[seat],
        "taken": spell(view.known_cards(seat)),
        "down": view.down[seat],
        "nearly_out": view.down[seat] and view.hand_sizes[seat] <= _NEARLY_OUT,
        "playing": view.turn == seat and view.phase != "over",
        "dealer": session.round.dealer == seat,
        "did": deeds(last, view.seat, words, briefly=len(session.opponents) > 1) if last else [],
    }


def _seen(event: Event, view: View) -> SeenMove:
    own = [index for index, owner in enumerate(view.owners) if owner == event.seat]
    return {
        "seat": event.seat,
        "do": event.do,
        "card": None if event.card is None else NAMES[event.card],
        "melds": own if event.do == "lay_down" else [] if event.meld is None else [event.meld],
    }


def table_melds(view: View, words: Words) -> list[LaidMeld]:
    """The melds, with the cards marked that were laid off in each player's latest turn."""
    recent = [
        event for turn in turns(view.history)[-len(view.down) :] for event in turn if event.do == "lay_off"
    ]
    melds: list[LaidMeld] = []
    for index, (meld, owner) in enumerate(zip(view.table, view.owners, strict=True)):
        shown = faces(meld.cards if meld.kind == TRIO else meld)
        _mark_new(shown, (event.card for event in recent if event.meld == index))
        melds.append(
            {
                "seat": owner,
                "owner": name_of(owner, view.seat, words),
                "kind": words.plain(f"cards.kind.{meld.kind}"),
                "faces": shown,
            }
        )
    return melds


def _groups(view: View) -> list[Cards]:
    """The best start on each meld."""
    return [start.cards for start in solve(view.hand, view.number, view.variant).starts if start.cards]


def _hand(view: View, groups: list[Cards], order: Order) -> list[Face]:
    grouped = [card for group in groups for card in group]
    shown = faces([*grouped, *sort_hand(without(view.hand, grouped), order)])
    # The drawn card is the last to have joined the hand, so a twin of it is not marked once it has gone.
    _mark_new(shown, [view.drawn] if view.hand[-1:] == (view.drawn,) else [])
    return shown


def _mark_new(shown: list[Face], cards: Iterable[Card | None]) -> None:
    unmarked = Counter(NAMES[card] for card in cards if card is not None)
    for face in reversed(shown):
        if unmarked[face["card"]]:
            unmarked[face["card"]] -= 1
            face["mark"] = "new"


def sort_hand(hand: Iterable[Card], order: Order) -> list[Card]:
    """Low to high, jokers last. Within a suit, an ace lies at the end where it has more company."""
    cards = list(hand)

    def company(suit: int, *ranks: int) -> int:
        return sum(card_of(rank, suit) in cards for rank in ranks)

    def place(card: Card) -> tuple[int, int]:
        if card == JOKER:
            return HIGH_ACE + 1, 0
        rank, suit = rank_of(card), suit_of(card)
        if rank == ACE and (order == "rank" or company(suit, QUEEN, KING) > company(suit, 2, 3)):
            rank = HIGH_ACE
        column = _SUITS_BY_TURNS_OF_COLOUR.index(suit)
        return (column, rank) if order == "suit" else (rank, column)

    return sorted(cards, key=place)
