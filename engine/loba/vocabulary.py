"""The spellings of ranks, suits and jokers that the card reader knows, after `fold`."""

import unicodedata

from loba.cards import JOKER, RANKS, Card, card_of

_LETTER_FORMS = str.maketrans("يىكآأإۀة", "ییکاااهه", "ـ")


def fold(word: str) -> str:
    """Level letter case, digit scripts and Arabic letter forms, and drop invisible marks and vowels."""
    kept = (
        str(unicodedata.decimal(char, char))
        for char in unicodedata.normalize("NFKC", word)
        if unicodedata.category(char) not in ("Cf", "Mn", "Me")
    )
    return "".join(kept).translate(_LETTER_FORMS).casefold()


def _numbered(rows: list[str], start: int) -> dict[str, int]:
    return {fold(word): number for number, row in enumerate(rows, start) for word in row.split()}


RANK_SIGNS = {name.lower(): rank for rank, name in enumerate(RANKS, 1)} | {"t": 10}
RANK_WORDS = _numbered(
    [
        "ace آس تک",
        "two deuce دو",
        "three سه",
        "four چهار چار",
        "five پنج",
        "six شش شیش",
        "seven هفت",
        "eight هشت",
        "nine نه",
        "ten ده",
        "jack knave سرباز",
        "queen بی‌بی ملکه",
        "king شاه",
    ],
    start=1,
)
SUIT_LETTERS = _numbered(["s", "h", "d", "c"], start=0)
SUIT_WORDS = _numbered(
    [
        "♠ ♤ spade spades پیک",
        "♥ ♡ ❤ heart hearts دل",
        "♦ ♢ diamond diamonds خشت",
        "♣ ♧ club clubs گشنیز خاج",
    ],
    start=0,
)

# Unicode's cards lie in rows of sixteen, with a knight, which we lack, between the jack and the queen.
_UNICODE_CARDS = {
    chr(0x1F0A0 + 16 * suit + rank + (rank > 11)): card_of(rank, suit)
    for suit in range(4)
    for rank in range(1, 14)
}
WHOLE_CARDS: dict[str, Card] = _UNICODE_CARDS | dict.fromkeys(
    ["jk", "jkr", "joker", "جوکر", "ژوکر", "\U0001f0bf", "\U0001f0cf", "\U0001f0df"], JOKER
)

# Persian puts these after a rank: دولو, سه‌ی دل, دولوی پیک.
RANK_ENDINGS = ("لوی", "لو", "ی")
FILLERS = frozenset({"", "of", "and", "the", "an", "و", "خال", *RANK_ENDINGS})
