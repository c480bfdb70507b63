"""The grammar. Each rule yields every way in which it can take the words from a given place.

phrase := item (["to" | "-"] item)*          a range fills in the ranks between two items
item   := article item | count noun | noun ["x" count] | suit [joker] rank | suit
noun   := rank suit* | joker [("=" | "as" | "(") card] | card ("=" | "(") joker

A rank without a suit joins a row, which takes the suit that opened it or the one that closes it.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from loba.formats.typed_cards import senses
from loba.formats.typed_cards import vocabulary as known
from loba.formats.typed_cards.senses import EITHER, ITSELF, SERVES, Phrase, closes, of_a, of_one
from loba.rules.cards import ACE, JACK, RANKS, SUITS

WAITING = -1  # in place of a suit, while the row is open
# Falling further than this, a range may as well rise round the ace: "Q to 2".
_LONGEST_FALL = 5


class Said(NamedTuple):
    """A card. A joker has rank 0, and may have a note."""

    rank: int
    suit: int | None
    note: str
    at: int  # its word


class Item(NamedTuple):
    # A "rank" or a "joker" goes on with the row, a "card" or a "suit" closes it, an "opener" begins one, and
    # a "group" stands by itself.
    kind: Literal["rank", "joker", "card", "suit", "opener", "group"]
    end: int
    cards: tuple[Said, ...]
    choice: str = ""  # the sort of doubt that it settles, if any


class State(NamedTuple):
    """All that the rest of the phrase depends on."""

    last: Said | None = None  # the card before, if a range can start from it
    opened: int | None = None  # the suit that came before the row
    waiting: int = 0  # the cards in a row that has no suit yet: none, one, or 2 for more
    dangling: bool = False  # some rank never got its suit


def items(phrase: Phrase, at: int, state: State) -> Iterator[Item]:
    word = phrase[at]
    in_row = bool(state.waiting or state.opened is not None) and not word.apart
    if word.bare_suit:
        yield from _suit(phrase, at, state)
    elif word.text in known.SETS:
        if not phrase[at + 1].gap.strip() and phrase[at + 1].links <= {"of"}:
            yield from _counted(phrase, at, known.SETS[word.text])
    else:
        article = word.text == "a" or word.text in known.ONES
        if article:
            itself, serves = of_a(phrase, at, in_row) if word.text == "a" else of_one(phrase, at)
        elif word.bare_rank and word.rank < JACK and word.rank != ACE and (word.named or word.text.isdigit()):
            itself, serves = senses.of_number(phrase, at, in_row)
        else:
            itself, serves = senses.of_as(phrase, at)[0], False
        if serves and article:
            rest = (items if phrase[at + 1].text in known.SETS else _times)(phrase, at + 1, state)
            yield from (item._replace(choice="article" if word.text == "a" else "one") for item in rest)
        elif serves:
            yield from _counted(phrase, at, word.rank)
        if itself:
            yield from _times(phrase, at, state)


def _suit(phrase: Phrase, at: int, state: State) -> Iterator[Item]:
    word = phrase[at]
    if state.waiting and not phrase.opens(at):
        if state.last is None:  # after a joker; a rank takes its own suit
            yield Item("suit", at + 1, (Said(0, word.suit, "", at),))
    elif _may_open(phrase, at):
        heads = [Item("joker", at + 1, ())]
        for head in heads:
            for item in items(phrase, head.end, State(opened=word.suit)) if len(head.cards) < 4 else ():
                cards = head.cards + item.cards
                if item.kind == "joker":
                    heads.append(item._replace(cards=cards))
                elif item.kind == "rank" and phrase[head.end].links <= {"and", "the", "from", "of"}:
                    yield Item("opener", item.end, (*cards[:-1], cards[-1]._replace(suit=word.suit)))


def _may_open(phrase: Phrase, at: int) -> bool:
    word, after = phrase[at], phrase[at + 1]
    if not (after.bare_rank or after.joker) or (after.apart and not phrase[0].bare_suit):
        return False
    return phrase.opens(at) or (bool(word.gap) and ("of" not in word.links or word.apart))


def _suit_lists(phrase: Phrase, at: int) -> Iterator[list[int]]:
    """The suits from here, and all but the last of them if that may open the next row."""
    suits = phrase.suits_from(at)
    yield suits
    if suits and _may_open(phrase, at + len(suits) - 1):
        yield suits[:-1]


def _counted(phrase: Phrase, at: int, count: int) -> Iterator[Item]:
    first = at + 1 + (phrase[at + 1].text == "*" and phrase[at + 2].suit is not None)
    card = phrase[first]
    if card.joker:
        yield Item("joker", first + 1, (Said(0, None, "", first),) * count, "count")
    elif card.rank:
        plural = card.may_be_plural and not (card.links & {"x", "ta"})
        own = [] if card.suit is None or plural else [card.suit]
        for more in _suit_lists(phrase, first + 1) if not plural else [_suits_of_plural(phrase, first)]:
            suits: list[int | None] = [*own, *more] or [None]
            end = first + 1 + len(more)
            again = phrase[end].rank == card.rank and not phrase[end + 1].plural
            if again and phrase.suited and (suits == [None] or count > 2 * len(suits)):
                raise phrase.unclear("count", at, end)  # "three 7s: 7♥ 7♠ 7♦" names the same cards twice
            if len(suits) == count or (len(suits) == 1 and (more or not phrase.suits_from(end) or own)):
                cards = (Said(card.rank, suits[n % len(suits)], "", first) for n in range(count))
                yield Item("group", end, tuple(cards), "count")


def _suits_of_plural(phrase: Phrase, at: int) -> list[int]:
    """After "7s", whose letter is no suit."""
    suit = phrase[at + 1].suit
    return [suit, *phrase.suits_from(at + 2)] if suit is not None and not phrase[at + 1].rank else []


def _times(phrase: Phrase, at: int, state: State) -> Iterator[Item]:
    for item in _noun(phrase, at, state):
        count = phrase[item.end]
        if "x" not in count.links:
            yield item
        elif count.bare_rank and count.text.isdigit() and count.rank <= senses.USUAL_COUNT:
            kind: Literal["joker", "group"] = "joker" if item.kind == "joker" else "group"
            yield Item(kind, item.end + 1, item.cards * count.rank, "count")


def _noun(phrase: Phrase, at: int, state: State) -> Iterator[Item]:
    word = phrase[at]
    if word.joker:
        yield from () if word.plural else _joker(phrase, at, state)
        return
    if word.plural or (word.may_be_plural and "of" in phrase[at + 1].links):
        if len(suits := _suits_of_plural(phrase, at)) > 1:
            yield Item("group", at + 1 + len(suits), tuple(Said(word.rank, suit, "", at) for suit in suits))
        return
    if word.suit is None:
        yield Item("rank", at + 1, (Said(word.rank, None, "", at),))
    for more in _suit_lists(phrase, at + 1):
        suits, end = ([] if word.suit is None else [word.suit]) + more, at + 1 + len(more)
        if len(suits) > 1 and not (state.waiting and not word.apart):
            yield Item("group", end, tuple(Said(word.rank, suit, "", at) for suit in suits), "count")
        # In a row that a suit opened, the next suit opens another.
        elif len(suits) == 1 and (state.opened is None or not more or word.apart or phrase[at + 1].links):
            itself, noted = _before_its_joker(phrase, end)
            if itself:
                yield Item("card", end, (Said(word.rank, suits[0], "", at),))
            if noted:
                yield Item("joker", end + 1, (Said(0, None, _name(word.rank, suits[0]), end),), "note")


def _before_its_joker(phrase: Phrase, at: int) -> senses.Senses:
    """As in "8♣=JK". In "7♣ 8♣(JK) 9♣" the joker may be the eight, or one more card."""
    card, joker, after = phrase[at - 1], phrase[at], phrase[at + 1]
    if not joker.joker or joker.plural:
        return ITSELF
    if "for" in joker.links:
        return SERVES
    in_run = card.rank != after.rank and senses.fit(card, after)
    return EITHER if joker.gap.strip() == "(" and closes(after) and (joker.gap == "(" or in_run) else ITSELF


def _joker(phrase: Phrase, at: int, state: State) -> Iterator[Item]:
    first, says_as = phrase[at + 1], senses.of_as(phrase, at + 1)[1]
    start = at + 1 + says_as
    start += phrase[start].typed == "a" and phrase[start + 1].close and bool(phrase[start + 1].rank)
    one, other = phrase[start], phrase[start + 1]
    joined = not other.gap.strip() and not other.apart and other.links <= {"of"}
    two_words = joined and ((one.bare_rank and other.bare_suit) or (one.bare_suit and other.bare_rank))
    end = start + 1 + two_words
    rank = one.rank or (other.rank if two_words else 0)
    suit = other.suit if two_words and one.rank else one.suit
    # With a space before it, a square bracket is how the terminal marks a card at fault.
    bracketed = (first.gap.strip() == "(" or first.gap in ("[", "{")) and closes(phrase[end])
    marked = first.gap in {":", ": ", "/"} - {phrase[at].gap} and senses.fit(phrase[at - 1], first)
    noted = rank and not one.plural and (says_as or "for" in first.links or bracketed or marked)
    if noted:
        # In "4 5 6 JK=7 hearts" the note's suit is the row's too.
        end -= bool(state.waiting and two_words and one.rank and not bracketed)
        yield Item("joker", end, (Said(0, None, _name(rank, suit), at),), "note")
    if not (noted and bracketed):
        yield Item("joker", at + 1, (Said(0, None, "", at),))


def _name(rank: int, suit: int | None) -> str:
    return RANKS[rank - 1] + ("" if suit is None else SUITS[suit])


def steps(phrase: Phrase, at: int, state: State) -> Iterator[Item]:
    """Each item that can come next, with any ranks of a range put before it."""
    word, last = phrase[at], state.last
    if word.links & {"for", "x", "times"}:
        return
    begun = phrase[last.at].links if last else frozenset()
    owed = "from" in begun
    if last and word.typed == "a" and phrase.spanish and not word.apart and not phrase.in_run(at):
        for item in items(phrase, at + 1, state) if phrase[at + 1].rank and not phrase[at + 1].apart else ():
            yield from _ranges(last, item, state)
        if "of" in begun and phrase[at + 1].rank:  # "de 4 a 7"
            return
    for item in items(phrase, at, state):
        ranges = _ranges(last, item, state) if last and word.mark else []
        if word.mark == "word" or owed:
            yield from ranges
        elif last and ranges:
            shared = last.suit == WAITING or item.kind == "rank"
            parts, spans = senses.of_dash(phrase, last.at, item.cards[0].at, item.end, shared)
            if spans and (shared or len(ranges) == 1):
                yield from ranges
            if parts or not (shared or len(ranges) == 1):
                yield item
        else:
            yield item


def _ranges(first: Said, item: Item, state: State) -> list[Item]:
    if item.kind not in ("rank", "card", "opener") or len(item.cards) > 1:
        return []
    last = item.cards[0]
    suit = state.opened if last.suit is None else last.suit
    if first.rank == last.rank or first.suit not in (WAITING, suit):
        return []
    rise = (last.rank - first.rank) % 13
    if first.rank < last.rank or last.rank == ACE:
        # "A to J" and "4 to A" may fall rather than be so long, but "A to K" is the whole suit.
        ways = [1, -1] if ACE in (first.rank, last.rank) and 13 - _LONGEST_FALL < rise < 12 else [1]
    else:
        ways = [-1] if 13 - rise <= _LONGEST_FALL else [1, -1]
    between = ([(first.rank + way * n - 1) % 13 + 1 for n in range(1, way * rise % 13)] for way in ways)
    return [
        item._replace(cards=(*(last._replace(rank=rank) for rank in ranks), last), choice="range")
        for ranks in between
    ]
