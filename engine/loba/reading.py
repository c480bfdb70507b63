"""Reads cards as people type them. It never guesses: what is unclear is an error that names the token."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from loba import vocabulary as words
from loba.cards import BY_NAME, PACK, Card, Cards, card_of
from loba.errors import CannotJudge, excerpt

MAX_CHARACTERS = 4000
MAX_CARDS = len(PACK)

_DASHES = "-‐‑‒–—―−"
_TOKEN = re.compile(rf"([{_DASHES}]?)([^{_DASHES}\s\u200b,،，、٬;؛:./|+&()\[\]\"'«»“”]+)")


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


_ATOM = re.compile(
    f"(?P<C>{_any_of(words.WHOLE_CARDS)})"
    f"|(?P<R>{_any_of(words.RANK_WORDS)})(?:{_any_of(words.RANK_ENDINGS)})?"
    f"|(?P<S>{_any_of(words.SUIT_WORDS)})"
    f"|(?P<r>{_any_of(words.RANK_SIGNS)})(?:{_any_of(words.RANK_ENDINGS)})?"
    f"|(?P<s>{_any_of(words.SUIT_LETTERS)})"
)
_VALUES = words.WHOLE_CARDS | words.RANK_WORDS | words.SUIT_WORDS | words.RANK_SIGNS | words.SUIT_LETTERS

# What one token may hold, in the atoms' letters. A suit letter never joins a rank word, or "aces" would be
# the ace of spades; and two ranks are too few for a row, or "4th" would be two hearts.
_SUIT_LAST = re.compile(r"(?:C|r[sS]|RS|r{3,}[sS])+|[rRsS]")
_SUIT_FIRST = re.compile(r"(?:C|S[rR]|Sr{3,})+|sr")


class _Piece(NamedTuple):
    """A bare rank, a bare suit, or both."""

    token: str
    rank: int | None = None
    suit: int | None = None
    suit_first: bool = False
    dashed: bool = False


def read_cards(text: str) -> Cards:
    if len(text) > MAX_CHARACTERS:
        raise CannotJudge("too_large", what="characters", limit=MAX_CHARACTERS)
    names = text.split()
    if all(name in BY_NAME for name in names):
        cards = tuple(BY_NAME[name] for name in names)
    else:
        cards = _Row([piece for token in _tokens(text) for piece in _pieces(*token)]).read()
    if len(cards) > MAX_CARDS:
        raise CannotJudge("too_large", what="cards", limit=MAX_CARDS)
    return cards


def _tokens(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each token as typed and folded, and whether a dash ties it to the one before."""
    found = [(token, words.fold(token), bool(dash)) for dash, token in _TOKEN.findall(text)]
    while found:
        token, folded, dashed = found.pop(0)
        following = found[0][1] if found else ""
        if folded == "بی" and following.startswith("بی"):
            yield f"{token} {found.pop(0)[0]}", folded + following, dashed
        elif token == "a" and following.isascii() and (following in words.RANK_WORDS or following == "joker"):
            continue  # "a king of hearts" holds no ace
        elif folded not in words.FILLERS:
            yield token, folded, dashed


def _pieces(token: str, folded: str, dashed: bool) -> Iterator[_Piece | Card]:
    atoms = list(_ATOM.finditer(folded))
    shape = "".join(str(atom.lastgroup) for atom in atoms)
    suit_first = not _SUIT_LAST.fullmatch(shape)
    if sum(len(atom[0]) for atom in atoms) != len(folded) or (
        suit_first and not _SUIT_FIRST.fullmatch(shape)
    ):
        raise CannotJudge("unknown_card", token=excerpt(token))
    values = [_VALUES[atom[letter]] for atom, letter in zip(atoms, shape, strict=True)]
    shape = shape.upper()
    for place, (letter, value) in enumerate(zip(shape, values, strict=True)):
        if letter == "C":
            yield value
        elif len(shape) == 1:
            yield _Piece(token, rank=value) if letter == "R" else _Piece(token, suit=value)
        elif letter == "R":
            suit = values[shape.rindex("S", 0, place) if suit_first else shape.index("S", place)]
            yield _Piece(token, value, suit, suit_first, dashed)


class _Row:
    """Gives each bare rank its suit: the one after it (4 5 6 7♦) or the one before (♦ 4 5 6 7)."""

    def __init__(self, pieces: list[_Piece | Card]) -> None:
        self.pieces = pieces
        self.suits_given = sum(isinstance(piece, _Piece) and piece.suit is not None for piece in pieces)
        self.cards: list[Card] = []
        self.waiting: list[tuple[int, int, str]] = []  # place, rank and token of each rank with no suit yet
        self.opener: _Piece | None = None  # a suit that came before its ranks

    def read(self) -> Cards:
        for piece in self.pieces:
            if not isinstance(piece, _Piece):
                self.cards.append(piece)
            elif piece.rank is None:
                self._bare_suit(piece)
            elif piece.suit is None:
                self.waiting.append((len(self.cards), piece.rank, piece.token))
                self.cards.append(0)
            else:
                self._before_card(piece)
                self.cards.append(card_of(piece.rank, piece.suit))
        self._close()
        return tuple(self.cards)

    def _bare_opener(self) -> bool:
        return self.opener is not None and self.opener.rank is None

    def _bare_suit(self, piece: _Piece) -> None:
        if self.waiting and not self._bare_opener():
            self._give(piece.suit)
        else:
            self._close()
            self.opener = piece

    def _before_card(self, piece: _Piece) -> None:
        if piece.suit_first or self._bare_opener() or not self.waiting:
            self._close()
        else:
            # In "7 7H 7S" a suit was forgotten, and in "♥4 5 6♦" the five has two.
            lone = len(self.cards) - self.waiting[0][0] == 1
            unclear = self.opener is not None or (lone and not piece.dashed and self.suits_given > 1)
            self._give(None if unclear else piece.suit)
        self.opener = piece if piece.suit_first else None

    def _close(self) -> None:
        if self.opener and self._bare_opener() and not self.waiting:
            raise CannotJudge("unknown_card", token=excerpt(self.opener.token), missing="rank")
        self._give(self.opener.suit if self.opener else None)

    def _give(self, suit: int | None) -> None:
        for place, rank, token in self.waiting:
            if suit is None:
                raise CannotJudge("missing_suit", token=excerpt(token))
            self.cards[place] = card_of(rank, suit)
        self.waiting = []
        self.opener = None
