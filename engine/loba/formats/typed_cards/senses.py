"""The senses in which people use a doubtful word or mark. Where there are two, the grammar follows both."""

from itertools import pairwise

from loba.formats.typed_cards import vocabulary as known
from loba.formats.typed_cards.words import Word
from loba.rules.cards import ACE, JACK, KING
from loba.rules.errors import CannotJudge, excerpt

# Whether the word may be itself, a rank or a card; and whether it may serve another word, as an article, a
# count or the "as" of a note. For a dash: whether it may part two cards, and whether it may make a range.
Senses = tuple[bool, bool]
ITSELF, SERVES, EITHER, NEITHER = (True, False), (False, True), (True, True), (False, False)

_END = Word()
_BETWEEN_SUITS = {"and", "of", "the", "from"}
USUAL_COUNT = 4  # before a card in the singular, a higher number is a rank


class Phrase:
    """The words, and what their whole tells of the writer's manner."""

    def __init__(self, text: str, words: list[Word]) -> None:
        self.text, self.words = text, words
        pairs = list(pairwise(words))
        self.suits = sum(word.suit is not None for word in words)
        notes = [at for at, word in enumerate(words) if "for" in word.links or word.typed == "as"]
        self.suited = self.suits > len(notes) + sum(words[at].typed == "as" for at in notes)  # outside notes
        self.spanish = any(word.text in known.SPANISH for word in words) or " de " in text
        self.has_articles = any("the" in word.links for word in words) or any(
            a.text == "a" and ("and" in a.links or (a.typed == "a" and a.apart)) and card.close
            for a, card in pairs[1:]
        )
        self.has_counts = any(word.plural for word in words) or any(
            one.text in known.ONES and card.close and card.named and card.rank != 2 for one, card in pairs
        )

    def __getitem__(self, at: int) -> Word:
        return self.words[at] if 0 <= at < len(self.words) else _END

    def unclear(self, problem: str, first: int, last: int, **facts: object) -> CannotJudge:
        one, other = self[max(first, 0)], self[min(last, len(self.words) - 1)]
        token = self.text[one.start if first >= 0 else 0 : other.start + len(other.typed)]
        return CannotJudge("unknown_card", token=excerpt(token.strip()), problem=problem, **facts)

    def suits_from(self, at: int) -> list[int]:
        """The suits that follow a rank, written in one way. One that is joined to a rank is that one's."""
        end = at
        while (word := self[end]).bare_suit and not self.opens(end) and word.links <= _BETWEEN_SUITS:
            if self[end - 1].style not in ("", word.style):
                break
            end += 1
        return [word.suit for word in self.words[at:end] if word.suit is not None]

    def opens(self, at: int) -> bool:
        return self[at + 1].bare_rank and self[at + 1].start == self[at].start

    def in_run(self, at: int, size: int = 3) -> bool:
        """Whether the word is one of so many, parted alike, whose ranks run up or down."""
        for start in range(max(at - size + 1, 0), at + 1):
            before, *row, after = (self[place] for place in range(start - 1, start + size + 1))
            ranks = [(place, word.rank) for place, word in enumerate(row) if word.rank]
            counted = row[0].close and (before.text == "a" or before.text in known.ONES) and start < at
            if (
                all(word.bare_rank or word.joker for word in row[:-1])
                and (row[-1].rank or row[-1].joker)
                and len({word.apart for word in row[1:]}) == 1 < len(ranks)
                and not (counted or (after.plural and after.close))
                and not any(word.plural for word in row)
                and not any(word.links & {"ta", "for"} for word in (*row, after))
                and any(len({(rank + way * place) % 13 for place, rank in ranks}) == 1 for way in (1, -1))
            ):
                return True
        return False


def distance(one: int, other: int) -> int | None:
    """How many steps part two ranks the short way round. A joker has no rank, and no distance."""
    return min((one - other) % 13, (other - one) % 13) if one and other else None


def fit(one: Word, other: Word) -> bool:
    """Whether two cards could be neighbours in a meld."""
    steps = distance(one.rank, other.rank)
    return steps == 0 or (steps == 1 and one.suit == other.suit)


def closes(word: Word) -> bool:
    return not word.typed or any(mark in word.gap for mark in ")]}")


def of_a(phrase: Phrase, at: int, in_row: bool) -> Senses:
    """An ace, or an article."""
    a, card, after = phrase[at], phrase[at + 1], phrase[at + 2]
    if card.close and card.text in known.SETS:
        return SERVES
    if not (card.close and card.gap and (card.rank or card.joker)) or card.plural or "the" in a.links:
        return ITSELF
    if a.mark in ("word", "dash"):
        return EITHER if a.mark == "word" and card.named else ITSELF
    small, worded = a.typed == "a", "of" in after.links
    one_card = card.suit is not None or after.apart or after.bare_suit or after.text == "a"
    one_card = one_card or after.mark == "word" or (card.joker and not (after.close and after.bare_rank))
    # With no suit to go by, "a 5" is plain notation only among other signs.
    spoken = any(one.named if small else one.typed == "a" or one.plural for one in phrase.words)
    if spoken and not phrase.suited and card.text.isdigit() and (small or not at):
        listed = small and after.apart and after.typed and card.rank != 2
        return SERVES if one_card and (phrase.has_articles or listed) else EITHER
    if phrase.in_run(at):
        in_signs = in_row and not phrase[at - 1].named
        return EITHER if small and card.named and card.rank != 2 and not in_signs else ITSELF
    if small and card.named:
        return SERVES
    if in_row:
        return EITHER if small and one_card and phrase[at - 2].typed == "a" else ITSELF
    if not one_card:
        before_row = small and card.text.isdigit() and card.rank > 3 and phrase.in_run(at + 1)
        return EITHER if before_row or (card.named and a.apart) else ITSELF
    if phrase.has_articles and (small or card.named or at == 0 or "and" in a.links):
        return SERVES
    if card.rank in (2, KING) and not (worded and (small or card.named)):
        return EITHER if small or card.named or (worded and card.rank == 2) else ITSELF
    if small:
        suited = card.suit is not None or after.bare_suit
        return SERVES if suited or (card.text.isdigit() and after.typed and after.text != "a") else EITHER
    if card.named:
        return EITHER if card.joker and at else SERVES
    return SERVES if worded and a.apart and card.text.isdigit() else ITSELF


def of_one(phrase: Phrase, at: int) -> Senses:
    """An ace, or a count. Alone it is neither, since it may be a ten that lost its nought."""
    before, one, card = phrase[at - 1], phrase[at], phrase[at + 1]
    if card.links & {"x", "times"}:
        return SERVES
    if one.mark == "word" or (card.mark and card.rank):
        return ITSELF
    counts = card.close and (card.joker or card.named or card.text in known.SETS or (one.named and card.rank))
    if phrase.in_run(at, 4) and (phrase.suited or not at):
        return ITSELF
    if phrase.in_run(at):
        return EITHER if counts and (card.rank != 2 or not phrase.suited) else ITSELF
    if counts:
        return SERVES
    beside = (before.bare_rank and before.rank in (2, KING)) or (card.rank == 2 and not card.close)
    if beside and card.close and card.rank and not (one.close and phrase.suited):
        return EITHER
    return ITSELF if beside or (one.named and card.bare_suit) else NEITHER


def of_number(phrase: Phrase, at: int, in_row: bool) -> Senses:
    """A rank, or a count."""
    before, number, card, after = (phrase[at + step] for step in range(-1, 3))
    count, worded = number.rank, number.named or card.named
    if not (card.rank or card.joker) or card.gap.strip() or "\n" in card.gap or not (card.gap or card.links):
        return ITSELF
    if "times" in card.links or (card.plural and card.close):
        return SERVES
    if "x" in card.links:
        return EITHER if count <= USUAL_COUNT else ITSELF
    if card.links == {"ta"} and number.mark != "word" and "from" not in number.links:
        return _before_ta(phrase, at)
    if card.links or number.mark or "the" in number.links or card.text in known.ONES:
        return ITSELF
    next_to, suits = distance(count, card.rank) == 1, phrase.suits_from(at + 2)
    if card.may_be_plural:
        small = card.typed[-1] == "s"
        if number.named or (small and "of" in after.links):
            return SERVES if small or count <= USUAL_COUNT else ITSELF
        runs = next_to and (count > USUAL_COUNT or before.bare_rank)
        return ITSELF if in_row or runs or not small else EITHER
    if count > USUAL_COUNT or (phrase.in_run(at) and (phrase.suited or not card.joker)):
        return ITSELF
    if card.joker:
        return _before_joker(phrase, at, in_row)
    if len(suits) == count and not in_row:
        return EITHER
    if next_to and card.rank != ACE and not (phrase.has_counts and card.named):
        return ITSELF
    if not phrase.suits and (phrase.has_counts or (card.named and not card.text.isascii())):
        return EITHER
    if in_row or (number.close and before.joker and phrase.suits):
        return ITSELF
    if card.suit is not None or suits:
        forgot_a_suit = card.suit is not None and phrase.suits > 1 and not worded
        return EITHER if count <= 2 + worded and not forgot_a_suit else ITSELF
    unlike = card.named and not number.named and not phrase.suits
    return EITHER if unlike or (worded and after.apart) else ITSELF


def _before_joker(phrase: Phrase, at: int, in_row: bool) -> Senses:
    """Persian counts with the singular, so دو جوکر is two jokers, or a two and a joker."""
    number, joker, after = phrase[at], phrase[at + 1], phrase[at + 2]
    if not joker.named:
        multiplies = joker.text == "*" and after.suit is not None and after.rank
        return EITHER if not in_row and (multiplies or phrase.has_counts) else ITSELF
    spoken = number.named or not joker.text.isascii()
    if in_row:
        return EITHER if spoken or phrase.has_counts else ITSELF
    return SERVES if spoken and after.apart and distance(number.rank, after.rank) != 2 else EITHER


def _before_ta(phrase: Phrase, at: int) -> Senses:
    """Persian's تا: سه تا شاه is three kings, and ۴ تا ۷ دل is a range."""
    number, card, suits = phrase[at], phrase[at + 1], phrase.suits_from(at + 2)
    count, high = number.rank, card.rank >= JACK or card.rank == ACE
    one_word = number.named and card.lead == number.start != card.start
    if card.joker or len(suits) > 1 or one_word or ACE < card.rank <= count <= USUAL_COUNT:
        return SERVES
    digits = not number.named and not card.named
    if suits or card.suit is not None or (phrase[at - 1].bare_suit and phrase[0].bare_suit):
        # The pack holds two of a card, so a higher number starts a range.
        if count > 3 or (count == 3 and (digits or card.rank == 6)):
            return ITSELF
        return SERVES if count == 2 and high else EITHER
    # With no suit and no از, a range is a few cards at most: ۲ تا ۱۰ is two tens.
    counts = high or (count < USUAL_COUNT and (not digits or card.rank - count > USUAL_COUNT))
    return SERVES if count <= USUAL_COUNT and counts else EITHER


def of_as(phrase: Phrase, at: int) -> Senses:
    """After a joker: the ace of spades, or the English word."""
    joker, word, card, after = (phrase[at + step] for step in range(-1, 3))
    if not (joker.joker and word.text == "as" and word.style and card.rank) or card.apart or card.gap.strip():
        return ITSELF
    if "the" in card.links or (card.typed == "a" and after.close and after.rank):
        return SERVES
    if word.typed == "AS" and not card.named and "of" not in after.links:
        return ITSELF
    if card.style != "letter":
        return EITHER if card.bare_rank and after.close and after.bare_rank else SERVES
    if word.gap.strip():
        return SERVES if "(" in word.gap and closes(after) and not fit(word, card) else ITSELF
    fits_before = any(fit(other, card) for other in phrase.words[max(at - 14, 0) : at])
    if fit(word, card):
        return EITHER if fits_before or card.typed.isupper() else ITSELF
    if joker.plural or (joker.named and fits_before):
        return SERVES
    return EITHER if joker.named or fits_before or fit(card, after) or card.typed.isupper() else ITSELF


def of_dash(phrase: Phrase, first: int, last: int, end: int, shared: bool) -> Senses:
    """A dash or dots between two ranks of one suit, which is `shared` if it was typed once for both."""
    before, one, other, after = phrase[first - 1], phrase[first], phrase[last], phrase[end]
    mark = other.mark or phrase[last - 1].mark
    whole_suit = (one.rank, other.rank) == (ACE, KING)
    if distance(one.rank, other.rank) in (0, 1) and not whole_suit:
        return ITSELF
    if mark in (one.mark, after.mark) or (not shared and before.bare_suit and before.mark == mark):
        in_list = one.mark == mark and before.suit is None
        in_list = in_list or (after.mark == mark and phrase[end - 1].suit is None)
        return EITHER if shared and not in_list and phrase.suits > 1 else ITSELF
    if mark == "dots":
        return SERVES
    among_others = (before.typed and not one.apart) or (after.typed and not after.apart)
    if not shared:
        in_melds = among_others or 1 in (distance(before.rank, one.rank), distance(other.rank, after.rank))
        return ITSELF if mark == "spaced dash" and in_melds else EITHER
    in_row = (before.bare_rank and not one.apart) or (after.rank and after.close and end == last + 1)
    rises = (one.rank < other.rank or other.rank == ACE) and not whole_suit
    return SERVES if phrase.suits and rises and not (mark == "spaced dash" and in_row) else EITHER
