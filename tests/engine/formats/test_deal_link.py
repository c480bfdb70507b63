"""A deal's link: what it holds, what it survives, and how it is refused."""

import re
from random import Random
from urllib.parse import quote

import pytest

from loba.bots import BOT_LEVELS
from loba.formats.deal_link import contents, identity, read_deal, write_deal
from loba.formats.deal_link.envelope import ALPHABET, FORMAT, seal, unseal
from loba.game import deal
from loba.game.round import deal_from, repeatable
from loba.game.soundness import flaw
from loba.rules.cards import NAMES, PACK, spell
from loba.rules.errors import CannotJudge
from loba.rules.meld_types import CONTRACTS
from loba.rules.options import MOST_ROUNDS, OPTIONS
from loba.rules.rule_sets import LOBA, LONG_CHILEAN, PRESETS, variant_for

EVERY_OPTION = variant_for(
    "carioca",
    {
        **{name: True for name, option in OPTIONS.items() if option.values is bool},
        **{name: option.values[-1] for name, option in OPTIONS.items() if isinstance(option.values, range)},
        "swap_middle_joker": False,
        "rounds": [*CONTRACTS, *CONTRACTS][:MOST_ROUNDS],
    },
)
DEALT = repeatable(deal(LOBA, 2, 3, 1, 7))
LINK = write_deal(DEALT, ("easy", "strong"), 31)
# Never edit this: people hold such links.
FORMAT_1 = (
    "6066NwtYnBV9xP5MXqa8r7uvaBE18tokZ7XIWLgKqEEemaQPt9IXkZtfPYWWQx74qq3Ka9epvLiAWtTrPqzNKUMwITgYF5n0tGREpRvb"
)


def problem(text):
    with pytest.raises(CannotJudge) as caught:
        read_deal(text)
    assert caught.value.code == "bad_deal"
    return caught.value.facts["problem"]


def test_a_link_gives_back_the_rules_the_seats_every_card_and_the_result():
    chance = Random(1)
    for variant in (*PRESETS.values(), LONG_CHILEAN, EVERY_OPTION):
        for number in variant.round_numbers:
            players = chance.randint(2, variant.most_players)
            dealt = deal(variant, number, players, chance.randrange(players), chance.getrandbits(40))
            opponents = tuple(chance.choices(BOT_LEVELS, k=players - 1))
            points = chance.choice([-variant.out_bonus, 2, 600])
            link = write_deal(dealt, opponents, points)
            assert read_deal(link) == (repeatable(dealt), opponents, points)
            assert len(link) <= (130 if variant.options else 96)


@pytest.mark.parametrize("pack", [PACK, PACK[::-1]])
def test_the_first_and_the_last_order_of_the_pack(pack):
    dealt = repeatable(deal_from(LOBA, 1, 2, 0, pack))
    assert read_deal(write_deal(dealt, ("easy",), 0)).dealt == dealt


def test_a_link_of_format_1_keeps_its_meaning():
    dealt, opponents, points = read_deal(FORMAT_1)
    assert (dealt.variant, dealt.number, dealt.dealer) == (LONG_CHILEAN, 9, 1)
    assert (opponents, points, dealt.seed) == (("easy", "strong"), 31, 2998516175179)
    assert spell(dealt.hands[0]) == "AS 8S QS 4H 9H 3D 4D 8D AC 7C 8C JC"
    assert spell(dealt.stock[-3:] + dealt.discards) == "3C KH 10S 8H"


def test_every_name_of_the_engine_has_a_place_in_a_link():
    for names, wanted in (
        (contents.RULE_SET_NAMES, PRESETS),
        (contents.OPTION_NAMES, OPTIONS),
        (contents.CONTRACT_NAMES, CONTRACTS),
        (contents.BOT_NAMES, BOT_LEVELS),
    ):
        assert sorted(names.known.split()) == sorted(wanted)
        assert len(wanted) <= names.room


def test_no_link_can_spell_a_card_or_needs_escaping():
    assert re.fullmatch("[0-9A-Za-z]+", ALPHABET)
    assert [name for name in NAMES if set(name) <= set(ALPHABET.upper())] == []


def test_the_same_deal_is_known_whatever_its_result():
    others = (("easy", "strong"), 0), (("easy", "easy"), 31)
    same = [identity(read_deal(write_deal(DEALT, *other))) == identity(read_deal(LINK)) for other in others]
    assert same == [True, False]


def test_it_survives_what_messengers_do():
    start, end = LINK[:40], LINK[40:]
    for text in (
        *(
            LINK + tail
            for tail in (".", ").", "،", "»", "\u200f", "بازی کن", " see you", "?fbclid=IwAR0", "/", "🃏")
        ),
        *(
            start + gap + end
            for gap in (" ", "\r\n", "=\n", "\n> ", "-\n", "\u00ad", "\u200b", "%20", "%250A")
        ),
        f"\u2066{LINK}\u2069",
        f"_{LINK}_",
        quote(f"\u200e{LINK}\u200f"),
        LINK.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")),
    ):
        assert read_deal(text) == read_deal(LINK), text


def test_a_link_cut_anywhere_is_refused_as_cut_short():
    cuts = [LINK[:length] + tail for length in range(len(LINK)) for tail in ("", "…", " بازی کن")]
    assert {problem(text) for text in cuts} == {"cut_short"}


def test_any_changed_character_or_swapped_pair_is_refused_as_altered():
    changed = {LINK[:at] + other + LINK[at + 1 :] for at in range(len(LINK)) for other in ALPHABET + "S"}
    swapped = {LINK[:at] + LINK[at + 1] + LINK[at] + LINK[at + 2 :] for at in range(len(LINK) - 1)}
    texts = (changed | swapped | {LINK.lower(), LINK.upper(), "z" * 10**6}) - {LINK}
    assert {problem(text) for text in texts} == {"altered"}


def test_a_later_format_or_an_unknown_rule_set_is_told_from_damage():
    assert problem(seal(unseal(LINK), FORMAT + 1)) == "newer"
    assert problem(seal(unseal(LINK) + contents.RULE_SET_NAMES.room - 1)) == "newer"


def test_any_number_with_a_good_check_is_a_sound_deal_or_is_refused():
    flaws, problems = [], set()
    for bit in (*range(24), 99, 470, 600):
        try:
            flaws.append(flaw(read_deal(seal(unseal(LINK) ^ 1 << bit)).dealt))
        except CannotJudge as error:
            problems.add((error.code, error.facts["problem"]))
    assert set(flaws) == {None}
    assert problems == {("bad_deal", "altered"), ("bad_deal", "newer")}
