"""The spellings of ranks, suits, jokers and small words that the card reader knows, after `fold`."""

import unicodedata

from loba.rules.cards import JOKER, RANKS, Card, card_of

_LETTER_FORMS = str.maketrans("يىكآأإۀةáéíóú×’", "ییکاااههaeioux'", "ـ")


def fold(word: str) -> str:
    """Level letter case, digit scripts, accents and Arabic letters, and drop invisible marks and vowels."""
    kept = (
        str(unicodedata.decimal(char, char))
        for char in unicodedata.normalize("NFKC", word)
        if unicodedata.category(char) not in ("Cf", "Mn", "Me")
    )
    return "".join(kept).casefold().translate(_LETTER_FORMS)


def _numbered(rows: str, start: int = 1) -> dict[str, int]:
    return {fold(word): number for number, row in enumerate(rows.split(","), start) for word in row.split()}


RANK_SIGNS = {name.lower(): rank for rank, name in enumerate(RANKS, 1)} | {"t": 10}
# The Spanish ace, "as", is also the ace of spades and an English word, so it is not listed.
_SPANISH_RANKS = _numbered(
    "dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, jota sota, reina dama, rey káiser", start=2
)
RANK_WORDS = _SPANISH_RANKS | _numbered(
    "ace آس تک, two deuce دو, three سه, four چهار چار, five پنج, six شش شیش, seven هفت, eight هشت, nine نه,"
    "ten ده, jack knave سرباز, queen بی‌بی ملکه, king شاه"
)
_SPANISH_PLURALS = _numbered(
    "ases, doses, treses, cuatros, cincos, seises, sietes, ochos, nueves, dieces, jotas sotas, reinas damas,"
    "reyes"
)
_ENGLISH_PLURALS = _numbered(
    "aces, twos deuces, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks knaves, queens, kings"
)
PLURAL_RANKS = _SPANISH_PLURALS | _ENGLISH_PLURALS | {f"{sign}'s": rank for sign, rank in RANK_SIGNS.items()}

SUIT_LETTERS = _numbered("s, h, d, c", start=0)
SUIT_SIGNS = _numbered("♠ ♤, ♥ ♡ ❤, ♦ ♢, ♣ ♧", start=0)
_SPANISH_SUITS = _numbered(
    "pica picas pique piques espada espadas, corazón corazones, diamante diamantes rombo rombos,"
    "trébol tréboles",
    start=0,
)
SUIT_WORDS = _SPANISH_SUITS | _numbered(
    "spade spades پیک, heart hearts دل, diamond diamonds خشت, club clubs گشنیز گیشنیز خاج", start=0
)
SPANISH = {*_SPANISH_RANKS, *_SPANISH_PLURALS, *_SPANISH_SUITS, "de", "del", "un", "una", "y", "tengo"}

JOKER_WORDS = frozenset(
    {"joker", "jocker", "jokr", "jolly", "wild", "wildcard", "comodin", "mono", "جوکر", "ژوکر", "جکر"}
)
PLURAL_JOKERS = frozenset(
    {"jokers", "joker's", "jockers", "jk's", "wilds", "wildcards", "jollies", "comodines", "monos"}
)
# A mark is a joker only when it stands alone: "7♥*" may be a footnote, and "2*7♥" a count.
JOKER_MARKS = frozenset("*★☆⭐🤡")
# These mean nothing beside a joker.
JOKER_COLOURS = frozenset(
    _numbered("red black colored coloured big small little rojo rojos negro negros قرمز سیاه مشکی رنگی")
)
# Unicode's cards lie in rows of sixteen, with a knight, which we lack, between the jack and the queen.
_UNICODE_CARDS = {
    chr(0x1F0A0 + 16 * suit + rank + (rank > 11)): card_of(rank, suit)
    for suit in range(4)
    for rank in range(1, 14)
}
WHOLE_CARDS: dict[str, Card] = _UNICODE_CARDS | dict.fromkeys(
    ["jk", "jkr", "\U0001f0bf", "\U0001f0cf", "\U0001f0df", *JOKER_WORDS], JOKER
)

# An ace, or a count of one.
ONES = frozenset({"1", "one", "uno", "یک"})
# Counts that are no rank.
SETS = _numbered("pair couple par pareja جفت یه‌جفت یک‌جفت, trio", start=2)

# Persian puts these after a rank: دولو, سه‌ی دل, دولوی پیک.
RANK_ENDINGS = ("لوی", "لو", "ی")

# The small words between cards, by what they do. تا makes both ranges (۴ تا ۷ دل) and counts (دو تا شاه).
LINKS = {
    fold(word): link
    for link, row in {
        "and": "and plus with y e con و با",
        "of": f"of all in de todo todos todas خال همه همه‌اش همش همگی {' '.join(RANK_ENDINGS)}",
        "the": "the an un una el la los las another otro otra یه یدونه یه‌دونه",
        "from": "from del desde از",
        "to": "to through thru till until al hasta الی",
        "ta": "تا",
        "times": "دونه دانه عدد",
        "x": "x",
        "have": "have holding tengo tenía من دارم داشتم دستم",
        "for": "for representing replacing como por جای به‌جای بجای به‌عنوان بعنوان یعنی",
    }.items()
    for word in row.split()
}

# Several tokens that are one word.
PHRASES = {
    tuple(phrase.split()): word
    for word, phrases in {
        "for": "standing in for,standing for,stands for,in place of,instead of,used as,acting as,en vez de,"
        "en lugar de,به جای,به عنوان",
        "to": "up to,down to",
        "have": "i have got,i have,i've got,i've,i got,i had,i hold,i am holding,i'm holding,my hand is,"
        "my hand,my cards are,my cards,yo tengo,mi mano es,mi mano,mis cartas son,mis cartas,دست من,تو دستم,"
        "توی دستم,در دستم,کارتهای من,کارتهام",
        "joker": "jolly joker",
        "wild": "wild card",
        "wilds": "wild cards",
        "یه": "یه دونه,یک دانه,یک عدد,یک دونه",
    }.items()
    for phrase in phrases.split(",")
}
