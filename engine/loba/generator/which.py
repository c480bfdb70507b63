"""Under which rules? Each maker gives positions that look alike and have different answers."""

from loba.cards import JOKER, LOW_ACE, NAMES, Card, Cards, card_of, spell
from loba.errors import Json
from loba.generator import parts
from loba.generator.brief import EASY, HARD, Brief
from loba.generator.contracts import legal_meld
from loba.generator.twins import twins_of
from loba.meld_verdicts import lying_meld
from loba.rules import CARIOCA, CHILE, LOBA, Rules


def _layoff(meld: Cards, card: Card, **fields: object) -> Json:
    return {"kind": "which", "meld": spell(meld), "card": NAMES[card], **fields}


def middle_joker(brief: Brief) -> list[Json]:
    """The next card at an end, the joker's own card, and a card that resembles one of those."""
    dice = brief.dice
    run = parts.plain_run(dice, parts.RUN_SIZE + (0 if brief.level == EASY else dice.between(1, brief.level)))
    place = dice.between(1, len(run) - 2)
    cards = parts.replaced(run, place, JOKER)
    meld = lying_meld(cards)
    edge, outward = dice.pick(((meld.low, -1), (meld.high, 1)))
    following, beyond = (card_of(edge + outward * steps, meld.suit) for steps in (1, 2))
    miss = dice.pick((beyond, parts.in_other_suit(brief, run[place])))
    return [_layoff(cards, card) for card in (following, run[place], miss)]


def end_joker(brief: Brief) -> list[Json]:
    """The joker's own card, where it has room to move and where it has none, and a card that needs it moved.

    Chile is left out, as its rule for end jokers is a disputed ruling.
    """
    dice, among = brief.dice, [LOBA.name, CARIOCA.name]
    size = parts.RUN_SIZE + dice.between(0, 3 if brief.level == HARD else 0)
    plain, with_ace = parts.plain_run(dice, size), parts.ace_run(dice, size)
    end = 0 if with_ace[0] == card_of(LOW_ACE, lying_meld(with_ace).suit) else size - 1
    cards = parts.replaced(plain, end, JOKER)
    meld = lying_meld(cards)
    across = card_of(meld.high + 2 if end == 0 else meld.low - 2, meld.suit)
    return [
        _layoff(cards, plain[end], among=among),
        _layoff(parts.replaced(with_ace, end, JOKER), with_ace[end], among=among),
        _layoff(cards, across, among=among),
    ]


def late_round(brief: Brief) -> list[Json]:
    """Contracts that every rule set takes, that just one does, and that none does."""
    rounds = ((LOBA, LOBA.rounds), (CARIOCA, CARIOCA.rounds), (CHILE, CHILE.rounds))
    legal = [_contract(brief, rules, round, legal=True) for rules, round in rounds]
    return [*legal, _contract(brief, *brief.dice.pick(rounds), legal=False)]


def _contract(brief: Brief, rules: Rules, round: int, *, legal: bool) -> Json:
    brief = brief._replace(rules=rules)
    doubted, *others = brief.dice.shuffled(rules.contract(round))
    twins = twins_of(brief, doubted)
    melds = [twins.legal if legal else twins.illegal, *(legal_meld(brief, kind) for kind in others)]
    rows = [spell(parts.as_held(brief, cards)) for cards in brief.dice.shuffled(melds)]
    return {"kind": "which", "round": round, "melds": rows}
