"""What the keys and the field make of one hand."""

import pytest

from loba import judge
from tests.app.score.running import run

pytestmark = pytest.mark.runtime


def alike(texts, hand):
    return dict.fromkeys(texts, hand)


DEAREST = judge({"ask": "score", "hand": "JK JK JK JK AS AS AH AH AD AD AC"})["points"]
TYPED = {
    **alike(["47", "۴۷", "٤٧", " 4۷ ", "47+", "+47", "\u200f۴۰ + ٧"], {"points": 47}),
    **alike(["10+20+5", "۱۰+۲۰+۵", "30 + 5-0"], {"points": 35}),
    **alike(
        ["35-10", "۳۵−۱۰", "٣٥ – ١٠", "35\u200e-۱0", "-10+35", "30-4+5-6"], {"points": 35, "adjust": -10}
    ),
    # An adjusted hand is no empty one, whatever it comes to.
    "10-10": {"points": 10, "adjust": -10},
    "5-10": {"points": 5, "adjust": -10},
    **alike(["0", "۰", "0+0"], {"out": True}),
    **alike(["-10", "0-10"], {"out": True, "bonus": 10}),
    str(DEAREST): {"points": DEAREST},
    "": ["nothing", {}],
    **{
        text: ["not_a_number", {"text": text}]
        for text in ["ten", "2.5", "۲٫۵", "1e2", "1 2", "5++5", "+", "-", "10-", "5--5", "5+-5", "10²"]
    },
    "-51": ["large_bonus", {"most": 50}],
    "1": ["too_low", {"least": 2}],
    "35-999": ["large_adjustment", {"most": DEAREST}],
    **{text: ["too_high", {"most": DEAREST}] for text in [f"{DEAREST}+2", str(DEAREST + 1), "9" * 400]},
}


def test_what_is_typed_is_read_in_any_digits_or_refused_with_its_cause():
    found = run(
        """start("AB");
        const { sheet } = sheets;
        return given.map((typed) =>
          refusalOf(() => app.handOf(sheet, sheet.rounds[0], 0, { cards: [], typed })));""",
        list(TYPED),
    )
    assert dict(zip(TYPED, found, strict=True)) == TYPED


# "<" erases on the digits' face and "<<" on the cards'; "!" is Next; "again" opens the saved hand.
KEYS = {
    "K + 5 JK": {"cards": ["K", "JK"], "adjust": 5},
    "K 5": {"cards": ["K"], "adjust": 5},
    "2 0 K": {"cards": ["K"], "adjust": 20},
    "K JK − 1 0": {"cards": ["K", "JK"], "adjust": -10},
    "K + − 3": {"cards": ["K"], "adjust": -3},
    "K + 5 JK <<": {"cards": ["K"], "adjust": 5},
    "K JK + 5 < < <": {"cards": ["K"]},
    "+ + 2 0 + 6 < 5": {"points": 25},
    "9 9 9 ! 5": {"points": 5},
    "9 9 9 ! K": {"cards": ["K"]},
    "9 9 9 ! <": {"points": 99},
    "3 5 again 7": {"points": 7},
    "3 5 again − 1 0": {"points": 35, "adjust": -10},
    "3 5 again K": {"cards": ["K"]},
    "3 5 − 1 0 again + 2": {"points": 37, "adjust": -10},
    "K + 5 again Q": {"cards": ["K", "Q"], "adjust": 5},
    "K again 8": {"points": 8},
}


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_no_key_loses_or_garbles_what_was_entered(lang):
    found = run(
        """return given.map((keys) => {
          start("AB");
          let entry = keypad();
          for (const key of keys.split(" ")) {
            if (key === "!") refusalOf(() => entry.finish());
            else if (key === "again") entry.finish(), entry.moveTo(0);
            else if (key[0] === "<") entry.type(app.erased(entry.draft, key === "<"));
            else if (/[A-Z]/.test(key)) entry.tap(key);
            else entry.type(app.withKey(entry.draft, key));
          }
          entry.finish();
          return sheets.sheet.rounds[0].hands[0];
        });""",
        list(KEYS),
        lang,
    )
    assert dict(zip(KEYS, found, strict=True)) == KEYS


def test_a_keyboard_carries_on_from_tapped_cards_or_types_over_them():
    found = run(
        """return given.map((text) => {
          start("AB");
          const entry = keypad();
          entry.tap("K"), type(entry, text), entry.finish();
          return [sheets.sheet.rounds[0].hands[0], app.totalOf(sheets.sheet, 0)];
        });""",
        ["13-10", "130", "7"],
    )
    assert found == [[{"cards": ["K"], "adjust": -10}, 3], [{"points": 130}, 130], [{"points": 7}, 7]]
