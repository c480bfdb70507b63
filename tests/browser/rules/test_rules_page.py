"""rules/ and jokers/ open on the reader's own game, and an anchor shows what it names in any game."""

import io
import re
from random import Random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from loba.explain.blocks import flatten
from loba.rules.rule_sets import CARIOCA, LOBA, LONG_CHILEAN, PRESETS, variant_for
from loba.rules.rulebook import ALL_RULES
from loba_site.model.choices import ROUNDS_OPTION, choice_of
from loba_site.model.figures import figures
from loba_site.model.house_answers import answer_under
from loba_site.model.languages import words_for
from tests.browser.checks import (
    PHONE,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    query,
)
from tests.browser.chip import choose_rules, open_chip
from tests.browser.storage import HOUSE
from tools.variants import any_request

DROP_HAS = """() => {
    for (const sheet of document.styleSheets) {
        for (let at = sheet.cssRules.length; at--; ) {
            if (sheet.cssRules[at].cssText.includes(":has(")) sheet.deleteRule(at);
        }
    }
}"""
# Each visible rule's words, the answers to each joker question, and the tables. A `record` is another tab's.
SHOWN = """(record) => {
    if (record) {
        localStorage.setItem("loba.house", JSON.stringify(record));
        dispatchEvent(new StorageEvent("storage", { key: "loba.house" }));
    }
    const seen = (within, css) => [...within.querySelectorAll(css)].filter((part) => part.checkVisibility());
    const byId = (css, read) => Object.fromEntries(seen(document, css).map((part) => [part.id, read(part)]));
    const words = (p) => p.textContent.slice(p.querySelector(".tag")?.textContent.length).trim();
    return {
        rules: byId("article.rule", (rule) => seen(rule, "p:not(.note, .elsewhere)").map(words).join(" ")),
        jokers: byId(".dispute", (one) => seen(one, ".answers a").map((link) => [link.className, link.hash])),
        points: seen(document, ".points td + td").map(words),
        dealt: seen(document, ".contracts td:last-child").map(words),
    };
}"""
# Goes to each anchor in turn, and gives those that are then off the screen, or that show none of `parts`.
NOT_REVEALED = """async ([anchors, parts]) => {
    const missed = [];
    for (const anchor of anchors) {
        const arrived = new Promise((done) => addEventListener("hashchange", done, { once: true }));
        location.hash = anchor;
        await arrived;
        const target = document.getElementById(anchor), { top } = target.getBoundingClientRect();
        const isShown = [...target.querySelectorAll(parts)].some((part) => part.checkVisibility());
        if (!isShown || top < 0 || top > innerHeight - 100) missed.push(anchor);
    }
    return missed;
}"""
STORY = [
    "aim",
    "setting-up",
    "dealing",
    "playing",
    "melds",
    "rounds",
    "going-down",
    "jokers",
    "scoring",
    "winning",
]
RELEASED_SECTIONS = [
    "setting-up",
    "melds",
    "rounds",
    "playing",
    "jokers",
    "scoring",
    "rulings",
    "compare",
    "namesakes",
]
RELEASED_QUESTIONS = ["jokers-taking", "jokers-in-hand", "ask-replace", "ask-in-the-real", "ask-pick-up"]


def address(choice):
    def text(value):
        return ",".join(value) if isinstance(value, list | tuple) else str(value).lower()

    return urlencode({"rules": choice["rules"], **{name: text(it) for name, it in choice["options"].items()}})


def rules_shown(page):
    page.locator("details:has(#rulings)").evaluate("(fold) => { fold.open = true }")
    return page.evaluate(SHOWN)["rules"].keys()


def test_the_rules_take_eight_screens_at_most_with_the_aim_first_and_the_test_last(new_page, lang):
    page = new_page(engine=False)
    for variant in (*PRESETS.values(), LONG_CHILEAN):
        page.goto(f"{lang}/rules/?{address(choice_of(variant))}")
        page.evaluate("document.fonts.ready")
        assert page.evaluate("document.documentElement.scrollHeight") <= 8 * PHONE["height"], variant.name
        assert_in_plain_sight(page.locator("#aim > *"), page.locator(".rules-chip"))
        assert_no_sideways_scroll(page)
        assert page.evaluate(SHOWN)["rules"].keys() == {one for one in variant.in_force if not one.is_ruling}
        expect(page.locator("#compare")).to_be_hidden()
        assert rules_shown(page) == variant.in_force
    assert page.locator(".chapter").evaluate_all("(all) => all.map(({ id }) => id)") == STORY
    for chapter in ("aim", "dealing", "melds", "rounds", "going-down", "jokers", "scoring"):
        assert page.locator(f"#{chapter} .card:visible").count() > 0, chapter
    expect(page.locator(".on-screen a").last).to_have_id("to-test")
    assert_accessible(page)


def test_a_choice_of_rules_goes_from_page_to_page_and_is_not_stored(new_page, lang):
    page = new_page(engine=False)
    page.goto(f"{lang}/rules/")
    page.evaluate(DROP_HAS)
    assert rules_shown(page) == LOBA.in_force
    choose_rules(page, "carioca")
    assert rules_shown(page) == CARIOCA.in_force
    page.locator("#tools-menu > summary").click()
    page.locator("#tools-menu a[href*='jokers/']").click()
    expect(page).to_have_url(re.compile(r"/jokers/\?rules=carioca$"))
    expect(page.locator("#ask-round-the-corner .answers a:visible")).to_contain_class("no")
    open_chip(page, options=True)
    page.check(".rules-chip [name=wrap]")
    page.reload()
    page.locator("#ask-round-the-corner .answers a.yes:visible").click()
    expect(page.locator("#wrap")).to_be_in_viewport()
    expect(page.locator("#wrap .elsewhere")).to_be_hidden()
    assert query(page) == {"rules": "carioca", "wrap": "true"}
    assert page.evaluate("localStorage.getItem('loba.house')") is None

    page.locator("summary:has(+ #compare)").click()
    page.locator("#compare a[href$='rules=all']").click()
    expect(page.locator(".all-shown")).to_be_visible()
    assert rules_shown(page) == set(ALL_RULES)
    assert all(tag.strip() for tag in page.locator(".tag").all_text_contents())
    page.locator(".all-shown a").click()
    expect(page.locator(".rules-chip")).to_have_attribute("data-rules", "loba")
    page.goto(f"{lang}/jokers/?wrpa=true")
    expect(page.locator("[data-bad-link]")).to_contain_text("wrpa")


def test_any_stored_rules_are_told_as_the_engine_plays_them(new_page, published, lang):
    random, words, page = Random(5), words_for(lang), new_page(engine=False)
    choices = [any_request(random) for _ in range(25)]
    page.goto(f"{lang}/rules/#rulings")
    for choice in choices:
        shown, variant = page.evaluate(SHOWN, {"format": 1, **choice}), variant_for(*choice.values())
        facts, said = figures(variant, words), {}
        for key in words.messages:
            if key.startswith("rules.says.") and (rule := key.split(".")[2]) in variant.in_force:
                said.setdefault(rule, []).append(flatten(words.text(key, **facts)))
        assert shown["rules"] == {rule: " ".join(parts) for rule, parts in said.items()}, choice
        assert [*map(int, shown["points"])] == [
            facts[one] for one in ("jack", "queen", "king", "ace", "joker")
        ]
        assert [*map(int, shown["dealt"])] == [plan.deal for plan in variant.rounds]

    disputes = [each for group in published.rule_positions.jokers.values() for each in group]
    page.goto(f"{lang}/jokers/")
    for choice in choices:
        shown, variant = page.evaluate(SHOWN, {"format": 1, **choice}), variant_for(*choice.values())
        options = {name: value for name, value in choice["options"].items() if name != ROUNDS_OPTION}
        arising = [each for each in disputes if each.only_with in (None, *variant.in_force)]
        answers = {each.anchor: answer_under(each, choice["rules"], options) for each in arising}
        assert shown["jokers"] == {
            name: [["yes" if answer.legal else "no", f"#{answer.ruling or answer.rules[0]}"]]
            for name, answer in answers.items()
            if answer
        }, choice


def test_a_dispute_is_settled_in_three_taps_and_says_where_games_differ(new_page, lang):
    page = new_page(engine=False)
    page.goto(f"{lang}/glossary/")
    for control in ("#tools-menu > summary", "#tools-menu a[href*='jokers/']", "a[href='#jokers-ends']"):
        page.locator(control).click()
    assert_in_plain_sight(page.locator("#ask-tuck .answers a:visible"))
    differing = page.locator(".dispute:has(.differs:visible)").evaluate_all(
        "(all) => all.map(({ id }) => id)"
    )
    assert differing == ["ask-replace", "ask-other-end", "ask-ace", "ask-inner", "ask-round-the-corner"]
    expect(page.locator("#ask-ace .differs:visible .yes-no")).to_contain_class(["no", "yes", "no"])
    expect(page.locator("#ask-round-the-corner .differs:visible")).to_have_attribute("data-option", "wrap")
    assert_no_sideways_scroll(page)
    assert_accessible(page)


def test_an_anchor_reveals_its_rule_or_answer_whatever_is_stored(new_page):
    page = new_page(engine=False)
    for stored in (choice_of(LOBA), choice_of(LONG_CHILEAN)):
        HOUSE.put(page, {"format": 1, **stored})
        page.goto("fa/rules/#out-bonus")
        expect(page.locator("#out-bonus .elsewhere")).to_be_in_viewport()
        assert page.evaluate(NOT_REVEALED, [[*ALL_RULES], ":scope > p:not(.note, .elsewhere)"]) == []
        assert page.evaluate(NOT_REVEALED, [[*RELEASED_SECTIONS, "aim"], "p"]) == []
        page.goto("fa/jokers/")
        anchors = page.locator("article[id]").evaluate_all("(all) => all.map(({ id }) => id)")
        assert anchors and page.evaluate(NOT_REVEALED, [anchors, ".answers a"]) == []
    expect(page.locator("#ask-round-the-corner .answers a:visible")).to_contain_class("yes")
    page.goto("en/rules/#jokers")
    assert_in_plain_sight(page.locator("#joker-limit > p:visible"), page.locator(".to-jokers"))
    page.goto("en/rules/?rules=loba#twin-melds")
    assert_in_plain_sight(page.locator("#twin-melds"))
    assert rules_shown(page) == LOBA.in_force
    for anchor in RELEASED_QUESTIONS:
        page.goto(f"en/rules/?rules=carioca#{anchor}", wait_until="commit")
        expect(page).to_have_url(re.compile(rf"/en/jokers/\?rules=carioca#{anchor}$"))
        expect(page.locator(f"#{anchor}")).to_be_in_viewport()


def test_the_choice_and_the_anchors_work_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("en/rules/#ask-in-the-real")
    page.locator(".moved:visible").click()
    expect(page.locator("#ask-in-the-real .answers a:visible")).to_have_count(1)
    expect(page.locator("#ask-replace .answers a:visible")).to_contain_class("no")
    page.locator("#ask-discard .answers a:visible").click()
    expect(page.locator("#free-discard")).to_be_in_viewport()
    page.goto("en/rules/#rounds")
    expect(page.locator("#seventh-round")).to_be_hidden()
    expect(page.locator("#points > p:visible")).to_contain_text("joker 25")
    page.locator("label:has([value=all])").click()
    expect(page.locator("#seventh-round")).to_be_visible()
    expect(page.locator("#wrap > p:visible")).to_contain_text("13 cards")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_rules_print_on_one_sheet_for_each_game(new_page, lang, paper):
    page, fullest = new_page(engine=False), choice_of(LONG_CHILEAN)
    fullest["options"] |= {"rounds": ["TEE"] * 12 + ["sucia", "color", "real"], "out_bonus": 10}
    for asked, sheets in (("", 1), ("rules=all", len(PRESETS)), (address(fullest), 1)):
        page.goto(f"{lang}/rules/?{asked}")
        page.evaluate("document.fonts.ready")
        assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == sheets, asked


def test_the_guide_to_loba_de_menos_sets_the_two_games_side_by_side(new_page, lang):
    page = new_page(engine=False)
    page.goto(f"{lang}/rules/")
    page.locator("#aim a").click()
    expect(page).to_have_url(re.compile("/guides/loba-de-menos/$"))
    theirs, ours = (page.locator(f".contrasts td:nth-child({column}) .yes-no") for column in (2, 3))
    expect(theirs).to_contain_class(["yes", "yes", "no", "no", "no", "no", "yes"])
    expect(ours).to_contain_class(["no", "no", "yes", "yes", "yes", "yes", "no"])
    # The glossary would say that an escalera has four cards.
    expect(page.locator("a.term")).to_have_count(0)
    assert_no_sideways_scroll(page)
    assert_accessible(page)
