"""Cuts a text into words: ranks, suits and cards, each with the marks and small words typed before it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from loba.formats.typed_cards import vocabulary as known
from loba.rules.cards import ACE, JOKER, rank_of, suit_of
from loba.rules.errors import CannotJudge, excerpt

DASHES = "-‐‑‒–—―−"
_COMMAS = frozenset(",،，、٬٫;؛&+•·●▪◦‣\n")


class Word(NamedTuple):
    typed: str = ""
    text: str = ""  # folded
    start: int = 0  # where it was typed
    gap: str = "\n"  # the spaces and punctuation before it
    links: frozenset[str] = frozenset()  # the small words before it, as vocabulary.LINKS names them
    lead: int = 0  # where those begin
    rank: int = 0
    suit: int | None = None
    joker: bool = False
    style: str = ""  # how the suit was written: as a "letter", a "sign" or a "word"
    named: bool = False  # the rank or the joker was a word, and not a sign
    plural: bool = False

    @property
    def bare_rank(self) -> bool:
        return bool(self.rank) and self.suit is None and not self.plural

    @property
    def bare_suit(self) -> bool:
        return self.suit is not None and not self.rank

    @property
    def may_be_plural(self) -> bool:
        """Like "7s", which is the seven of spades or several sevens."""
        return self.style == "letter" and self.text[-1] == "s" and self.text[:-1] in known.RANK_SIGNS

    @property
    def close(self) -> bool:
        """Nothing but space parts it from the word before."""
        return not (self.gap.strip() or self.links or "\n" in self.gap)

    @property
    def apart(self) -> bool:
        """A comma, an "and" or an end of the text parts it from the word before."""
        return "and" in self.links or not _COMMAS.isdisjoint(self.gap)

    @property
    def mark(self) -> str:
        """What may make it the end of a range: a "word", "dots", a "dash" or a "spaced dash"."""
        if "to" in self.links or "ta" in self.links:
            return "word"
        if self.apart or not self.gap.strip():
            return ""
        if not self.gap.strip().strip(DASHES):
            return "spaced dash" if self.gap[0] == self.gap[-1] == " " else "dash"
        return "dots" if any(dots in self.gap for dots in ("..", "…", "~")) else ""


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


_BREAKS = rf"{DASHES}{''.join(sorted(_COMMAS))}\s\u200b:./|()\[\]{{}}\"'‘’`«»“”=→~…。!¡¿?؟"
# A question mark that stands alone before more cards may mean a card, so it is a token, and is refused.
_TOKEN = re.compile(
    rf"[^{_BREAKS}]+(?:['’](?i:s|ve|m)(?![^{_BREAKS}]))?|(?<![^\s,،{DASHES}])[?؟](?=[{_BREAKS}]*\w)"
)
_RUN_TOGETHER = re.compile(
    rf"(و)(.+)|({_any_of([*known.RANK_WORDS, *known.RANK_SIGNS, *known.ONES])})(تا)(.*)"
    r"|([1-4])(x)(.*)|(.*)(x)([1-4])"
)
_NUMBERED = re.compile(r"^ *\d\d?[.)] ", re.MULTILINE)
_STARRED = re.compile(r"^ *\* ", re.MULTILINE)
_ENDING = f"(?:{_any_of(known.RANK_ENDINGS)})?"
_SUITS = known.SUIT_WORDS | known.SUIT_SIGNS | known.SUIT_LETTERS
_RANKS = known.RANK_WORDS | known.RANK_SIGNS | {"1": ACE}
_ATOM = re.compile(
    f"(?P<C>{_any_of(known.WHOLE_CARDS)})"
    f"|(?P<R>{_any_of(known.RANK_WORDS)}){_ENDING}"
    f"|(?P<S>{_any_of(known.SUIT_WORDS | known.SUIT_SIGNS)})"
    f"|(?P<r>{_any_of(known.RANK_SIGNS)}|1(?=234)){_ENDING}"
    f"|(?P<s>{_any_of(known.SUIT_LETTERS)})"
)
# What one token may hold, in the atoms' letters. A suit letter never joins a rank word, or "fourth" might be
# a heart; and two ranks are too few for a row, or "4th" would be two hearts.
_SUIT_LAST = re.compile(r"(?:C|r[sS]|[rR]S+|r{3,}[sS])+|(?P<letters>rs{3,4})")
_OTHER_SHAPES = re.compile(r"(?:C|S[rR]|Sr{3,})+|sr|[Rrs]|S+|r{3,}")
_MAY_END_THE_TEXT = {"and", "of", "the", "have"}


def wordings(text: str) -> Iterator[list[Word]]:
    """The text's words, in each way that holds for the whole text: "* " may open every line of a list or be
    a joker, and the "c" of "4 de c" may be clubs or corazones."""
    text = text.replace("->", "→ ").replace("=>", "→ ")
    lines = len([line for line in text.split("\n") if line.strip()])
    texts = [text]
    for bullet in (_NUMBERED, _STARRED):
        bare, bullets = bullet.subn(lambda found: " " * len(found[0]), text)
        if bullets > 1 and bullets >= lines - 1:
            texts = [bare, text] if bullet is _STARRED else [bare]
    for one in texts:
        yield (words := _words(one))
        if any(word.text == "c" and one[word.lead : word.start].lower().startswith("de ") for word in words):
            yield [word._replace(suit=_SUITS["corazones"]) if word.text == "c" else word for word in words]


def _words(text: str) -> list[Word]:
    tokens = _phrases(list(_tokens(text)), text)
    spanish = any(token.text in known.SPANISH for token in tokens)
    words: list[Word] = []
    gap, links, lead = "\n", frozenset[str](), None
    for at, token in enumerate(tokens):
        gap, lead = gap + token.gap, token.start if lead is None else lead
        links |= {"for"} if "=" in token.gap or "→" in token.gap else set()
        if token.text in known.LINKS:
            links |= {known.LINKS[token.text]}
        elif token.text not in known.JOKER_COLOURS or not _any_joker(tokens[max(at - 1, 0) : at + 2]):
            first, *others = _spelt(token._replace(gap=""), spanish)
            words += [first._replace(gap=gap, links=links - {"have"}, lead=lead), *others]
            gap, links, lead = "", frozenset(), None
    if links - _MAY_END_THE_TEXT or (not words and ("have" in links or "?" in text or "؟" in text)):
        raise CannotJudge("unknown_card", token=excerpt(text[lead:].strip()))
    return words


def _any_joker(tokens: list[Word]) -> bool:
    return any(known.WHOLE_CARDS.get(one.text) == JOKER or one.text in known.PLURAL_JOKERS for one in tokens)


def _tokens(text: str) -> Iterator[Word]:
    end, gap = 0, ""
    for match in _TOKEN.finditer(text):
        gap, end = gap + text[end : match.start()].replace("\u200b", " "), match.end()
        for part in _parts(known.fold(match[0])):
            yield Word(match[0], part, match.start(), gap)
            gap = ""


def _parts(word: str) -> list[str]:
    """As in وهشت, دوتا and "x2"."""
    found = _RUN_TOGETHER.fullmatch(word)
    if found and found[1] and found[2][0] != "و":
        return [found[1], *_parts(found[2])]
    return [part for part in (found.groups() if found else [word]) if part]


def _phrases(tokens: list[Word], text: str) -> list[Word]:
    """Makes one token of several, such as "stands for" and بی بی."""
    joined, at = [], 0
    while at < len(tokens):
        ahead = tuple(token.text for token in tokens[at : at + 3])
        size = next((size for size in (3, 2, 1) if ahead[:size] in known.PHRASES and size <= len(ahead)), 1)
        word = known.PHRASES.get(ahead[:size], ahead[0])
        if word == "بی" and ahead[1:] and ahead[1].startswith("بی"):
            size, word = 2, word + ahead[1]
        first, last = tokens[at], tokens[at + size - 1]
        joined.append(first._replace(typed=text[first.start : last.start + len(last.typed)], text=word))
        at += size
    return joined


def _spelt(token: Word, spanish: bool) -> list[Word]:
    word = token.text
    if word in known.JOKER_MARKS or word in known.PLURAL_JOKERS:
        return [token._replace(joker=True, named=len(word) > 1, plural=len(word) > 1)]
    if word in known.PLURAL_RANKS:
        return [token._replace(rank=known.PLURAL_RANKS[word], named=True, plural=True)]
    if word in known.ONES or (spanish and word == "as" and token.typed != "AS"):
        return [token._replace(rank=ACE, named=word != "1")]
    if word in known.SETS:
        return [token]
    if known.WHOLE_CARDS.get(unmarked := word.strip("".join(known.JOKER_MARKS))) == JOKER:
        word = unmarked
    atoms = list(_ATOM.finditer(word))
    shape = "".join(str(atom.lastgroup) for atom in atoms)
    suit_last = _SUIT_LAST.fullmatch(shape)
    # "7hsd" is three sevens, but "adds" is a word.
    doubled = suit_last and suit_last["letters"] and len({atom[0] for atom in atoms}) < len(atoms)
    whole = sum(len(atom[0]) for atom in atoms) == len(word)
    if doubled or not whole or not (suit_last or _OTHER_SHAPES.fullmatch(shape)):
        raise CannotJudge("unknown_card", token=excerpt(token.typed))
    words: list[Word] = []
    for kind, atom in zip(shape, atoms, strict=True):
        sign = atom[kind]
        if kind in "Rr":
            words.append(token._replace(rank=_RANKS[sign], named=kind == "R"))
        elif kind in "Ss":
            style = "letter" if kind == "s" else "sign" if sign in known.SUIT_SIGNS else "word"
            base = words.pop() if suit_last and words[-1].bare_rank else token
            words.append(base._replace(suit=_SUITS[sign], style=style))
        elif (card := known.WHOLE_CARDS[sign]) == JOKER:
            words.append(token._replace(joker=True, named=sign in known.JOKER_WORDS))
        else:
            words.append(token._replace(rank=rank_of(card), suit=suit_of(card), style="sign"))
    return words
