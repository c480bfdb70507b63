"""Finds every reading of a whole phrase. One is the answer, several are a question, and none is an error.

The words are taken once, from the left. Readings that reach the same word in the same state go on together,
and only a few of them are kept, so the time grows with the length and not with the number of readings.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from loba.formats.typed_cards import vocabulary as known
from loba.formats.typed_cards.grammar import WAITING, Item, Said, State, steps
from loba.formats.typed_cards.senses import Phrase, distance
from loba.formats.typed_cards.words import wordings
from loba.rules.cards import BY_NAME, JOKER, NAMES, PACK, RANKS, Card, Cards, card_of, rank_of
from loba.rules.errors import CannotJudge, excerpt
from loba.rules.joker_notes import Notes

MAX_CHARACTERS = 4000
MAX_CARDS = len(PACK)
MOST_OFFERED = 4
_MOST_KEPT = 2 * MOST_OFFERED

# What tells two readings apart: their ranks alone, their cards, or their jokers' notes too.
_Detail = Literal["ranks", "cards", "notes"]


class HandCard(NamedTuple):
    """A card whose suit may not have been typed, and then it has no `card`. A joker has no `rank`."""

    rank: int | None
    card: Card | None

    @property
    def priced_as(self) -> Card:
        """A card that costs the same. Its suit may be made up, so it must never be shown."""
        return card_of(self.rank, 0) if self.rank else JOKER


class _Reading(NamedTuple):
    cards: tuple[Said, ...] = ()
    choices: tuple[tuple[int, int, str], ...] = ()  # the first and last word of each doubt, and its sort


def read_cards(text: str) -> Cards:
    plain = _plain(text)
    return _cards(_read(text, "cards")) if plain is None else plain


def read_noted(text: str) -> tuple[Cards, Notes]:
    """With what each joker is said to stand for."""
    if (plain := _plain(text)) is not None:
        return plain, {}
    said = _read(text, "notes")
    return _cards(said), {place: card.note for place, card in enumerate(said) if card.note}


def read_hand(text: str) -> list[HandCard]:
    """For scoring, where a rank needs no suit."""
    if (plain := _plain(text)) is not None:
        return [HandCard(None if card == JOKER else rank_of(card), card) for card in plain]
    return [HandCard(card.rank or None, _card(card)) for card in _read(text, "ranks")]


def _plain(text: str) -> Cards | None:
    """Canonical spelling, which needs no grammar."""
    if len(text) > MAX_CHARACTERS:
        raise CannotJudge("too_large", what="characters", limit=MAX_CHARACTERS)
    try:
        cards = tuple([BY_NAME[name] for name in text.split()])
    except KeyError:
        return None
    if len(cards) > MAX_CARDS:
        raise _too_many()
    return cards


def _too_many() -> CannotJudge:
    return CannotJudge("too_large", what="cards", limit=MAX_CARDS)


def _card(said: Said) -> Card | None:
    return JOKER if not said.rank else None if said.suit is None else card_of(said.rank, said.suit)


def _cards(said: tuple[Said, ...]) -> Cards:
    return tuple(card for card in map(_card, said) if card is not None)


def _read(text: str, detail: _Detail) -> tuple[Said, ...]:
    phrases = [Phrase(text, words) for words in wordings(text)]
    ends = [end for phrase in phrases for end in _parse(phrase, detail)]
    # A rank that was left without its suit is a slip, and no rival to a reading that has none.
    slips = detail != "ranks" and any(not dangling for _, dangling in ends)
    readings: list[_Reading] = []
    for reading, dangling in ends:
        if not (slips and dangling):
            _keep(readings, reading, detail)
    phrase = phrases[-1]
    if all(len(one.cards) > MAX_CARDS for one in readings):
        raise _too_many()
    whole = [one for one in readings if detail == "ranks" or len(_cards(one.cards)) == len(one.cards)]
    if not whole:
        bare = next(card for card in readings[0].cards if _card(card) is None)
        raise CannotJudge("missing_suit", token=excerpt(phrases[0][bare.at].typed))
    if len(readings) == 1:
        return readings[0].cards
    made = [set(one.choices) for one in readings]
    doubts = set.union(*made) - set.intersection(*made) or made[0]
    first, last, problem = min(doubts, default=(-1, len(text), "count"))
    few = len(whole) > 1 and len(readings) <= MOST_OFFERED
    offered = {"readings": [_spell(one.cards) for one in whole]} if few else {}
    raise phrase.unclear(problem, first - (problem == "range"), last, **offered)


def respell(text: str, suitless: bool) -> str:
    return _spell(_read(text, "ranks" if suitless else "notes")) if _plain(text) is None else text


def _spell(row: tuple[Said, ...]) -> str:
    """As it could be typed to mean just that."""
    cards = [_card(said) for said in row]
    names = [
        RANKS[said.rank - 1] if card is None else NAMES[card] + (said.note and f"={said.note}")
        for said, card in zip(row, cards, strict=True)
    ]
    return (", " if None in cards else " ").join(names)


def _keep(readings: list[_Reading], new: _Reading, detail: _Detail) -> None:
    width = {"ranks": 1, "cards": 2, "notes": 3}[detail]
    for index, old in enumerate(readings):
        pairs = list(zip(old.cards, new.cards, strict=True)) if len(old.cards) == len(new.cards) else None
        if pairs is not None and all(one[:width] == other[:width] for one, other in pairs):
            agreed = (one if one.suit == other.suit else one._replace(suit=None) for one, other in pairs)
            readings[index] = old._replace(cards=tuple(agreed))
            return
    if len(readings) < _MOST_KEPT:
        readings.append(new)


def _parse(phrase: Phrase, detail: _Detail) -> list[tuple[_Reading, bool]]:
    """Each reading, and whether a rank in it dangles."""
    chart: dict[int, dict[State, list[_Reading]]] = {0: {State(): [_Reading()]}}
    at = 0
    while chart and (at := min(chart)) < len(phrase.words):
        ahead = (one for states in chart.values() for readings in states.values() for one in readings)
        if all(len(one.cards) > MAX_CARDS for one in ahead):
            raise _too_many()
        for state, readings in chart.pop(at).items():
            for item in steps(phrase, at, state):
                for after, cards, suit in _take(phrase, at, state, item):
                    choice = ((at, item.end - 1, item.choice),) if item.choice else ()
                    kept = chart.setdefault(item.end, {}).setdefault(after, [])
                    for old in readings:
                        row = old.cards + cards
                        if state.waiting and not after.waiting:
                            row = _close(row, len(cards), suit, detail, phrase)
                        _keep(kept, _Reading(row, old.choices + choice), detail)
    ends = [
        (one._replace(cards=_close(one.cards, 0, None, detail, phrase)), state.dangling or state.waiting > 0)
        for state, readings in chart.get(at, {}).items()
        if not (state.waiting and state.opened is not None)
        and not (state.last and "from" in phrase[state.last.at].links)
        for one in readings
    ]
    if not ends:
        raise _no_reading(phrase, at)
    return ends


def _take(
    phrase: Phrase, at: int, state: State, item: Item
) -> Iterator[tuple[State, tuple[Said, ...], int | None]]:
    """The state after an item, the cards that it adds, and the suit that it gives to the row before it."""
    word, last, waiting = phrase[at], item.cards[-1], min(state.waiting + len(item.cards), 2)
    if item.kind == "joker":
        yield state._replace(last=None, waiting=state.waiting and waiting), item.cards, None
    elif item.kind == "rank":
        # After an opening suit a rank has that one, or waits for one that closes the row: "♥4 5 6♦".
        suits = [WAITING] if state.waiting or state.opened is None else [state.opened, WAITING]
        for suit in suits[: 1 if item.choice == "range" else 2]:
            cards = tuple(card._replace(suit=suit) for card in item.cards)
            yield state._replace(last=cards[-1], waiting=waiting * (suit == WAITING)), cards, None
    else:
        # In "7 7H 7S" a suit was forgotten.
        tied = word.mark not in ("", "spaced dash") or item.choice == "range"
        lone = state.waiting == 1 and phrase[last.at].suit is not None and phrase.suits > 1
        lone = lone and not tied and state.opened is None
        lends = item.kind == "suit" or (item.kind == "card" and not lone)
        dangles = bool(state.waiting) and not lends
        if not (dangles and state.opened is not None):
            start = last if item.kind in ("card", "opener") else None
            after = State(start, last.suit if item.kind == "opener" else None, 0, state.dangling or dangles)
            yield after, () if item.kind == "suit" else item.cards, last.suit if lends else None


def _close(
    cards: tuple[Said, ...], new: int, suit: int | None, detail: _Detail, phrase: Phrase
) -> tuple[Said, ...]:
    """Gives the waiting ranks their suit. Where suits may be left out, only a run or a set shares one:
    "K K 3 5♥" has just one heart."""
    if detail == "ranks" and suit is not None:
        row = [(n, one) for n, one in enumerate(cards) if one.suit == WAITING or n >= len(cards) - new]
        runs = all(distance(one.rank, other.rank) == m - n for (n, one), (m, other) in pairwise(row))
        alike = len({one.rank for _, one in row}) == 1 and phrase[row[-1][1].at].suit is None
        suit = suit if runs or alike else None
    return tuple(card._replace(suit=suit) if card.suit == WAITING else card for card in cards)


def _no_reading(phrase: Phrase, at: int) -> CannotJudge:
    """Names the word beyond which no reading got."""
    word, after = phrase[at], phrase[at + 1]
    if word.bare_suit:
        return CannotJudge("unknown_card", token=excerpt(word.typed), missing="rank")
    if "for" in word.links or word.text == "as":
        return phrase.unclear("note", at - 1, at + (word.text == "as"))
    if word.mark == "word" or not word.typed or "from" in phrase[at - 1].links | phrase[at - 2].links:
        return phrase.unclear("range", at - 1, at)
    if word.text in known.ONES:
        return phrase.unclear("one", at, at)
    return phrase.unclear("count", at, at + (not after.apart))
