"""The rules page opens on the reader's own game, and an anchor shows its rule in any game."""

import re
from random import Random

from playwright.sync_api import expect

from loba.explain.blocks import flatten
from loba.rules.rule_sets import LOBA, LONG_CHILEAN, variant_for
from loba.rules.rulebook import ALL_RULES
from loba_site.model.choices import ROUNDS_OPTION, choice_of
from loba_site.model.figures import figures
from loba_site.model.house_answers import answer_under
from loba_site.model.languages import words_for
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.browser.storage import HOUSE
from tools.variants import any_request

DROP_HAS = """() => {
    for (const sheet of document.styleSheets) {
        for (let at = sheet.cssRules.length; at--; ) {
            if (sheet.cssRules[at].cssText.includes(":has(")) sheet.deleteRule(at);
        }
    }
}"""
# The words of each visible rule and the answers to each joker question. Any `record` comes from another tab.
SHOWN = """(record) => {
    if (record) {
        localStorage.setItem("loba.house", JSON.stringify(record));
        dispatchEvent(new StorageEvent("storage", { key: "loba.house" }));
    }
    const seen = (within, css) => [...within.querySelectorAll(css)].filter((part) => part.offsetParent);
    const byId = (css, read) => Object.fromEntries(seen(document, css).map((part) => [part.id, read(part)]));
    const words = (p) => p.textContent.slice(p.querySelector(".tag")?.textContent.length).trim();
    return {
        rules: byId("article.rule", (rule) => seen(rule, "p:not(.note, .elsewhere)").map(words).join(" ")),
        jokers: byId(".dispute", (one) => seen(one, ".answers a").map((link) => [link.className, link.hash])),
    };
}"""


def test_a_new_reader_gets_loba_alone_and_a_choice_outlasts_the_link_to_the_jokers(new_page, lang):
    page = new_page(engine=False)
    page.goto(f"{lang}/rules/")
    page.evaluate(DROP_HAS)
    assert page.evaluate(SHOWN)["rules"].keys() == LOBA.in_force
    page.locator("label:has([value=all])").click()
    assert page.evaluate(SHOWN)["rules"].keys() == set(ALL_RULES)
    assert all(tag.strip() for tag in page.locator(".tag").all_text_contents())
    page.locator("label:has([value=carioca])").click()
    page.locator(".masthead a[href$='#jokers']").click()
    expect(page).to_have_url(re.compile(r"\?rules=carioca#jokers$"))
    expect(page.locator("#jokers")).to_be_in_viewport()
    expect(page.locator("#seventh-round")).to_be_visible()
    expect(page.locator("#end-joker")).to_be_hidden()


def test_any_stored_rules_are_told_as_the_engine_plays_them(new_page, published, lang):
    random, words, page = Random(5), words_for(lang), new_page(engine=False)
    disputes = [each for group in published.rule_positions.jokers.values() for each in group]
    page.goto(f"{lang}/rules/")
    for choice in [any_request(random) for _ in range(25)]:
        shown, variant = page.evaluate(SHOWN, {"format": 1, **choice}), variant_for(*choice.values())
        facts, said = figures(variant, words), {}
        for key in words.messages:
            if key.startswith("rules.says.") and (rule := key.split(".")[2]) in variant.in_force:
                said.setdefault(rule, []).append(flatten(words.text(key, **facts)))
        assert shown["rules"] == {rule: " ".join(parts) for rule, parts in said.items()}, choice

        options = {name: value for name, value in choice["options"].items() if name != ROUNDS_OPTION}
        arising = [each for each in disputes if each.only_with in (None, *variant.in_force)]
        answers = {f"ask-{each.id}": answer_under(each, choice["rules"], options) for each in arising}
        assert shown["jokers"] == {
            name: [["yes" if answer.legal else "no", f"#{answer.ruling or answer.rules[0]}"]]
            for name, answer in answers.items()
            if answer
        }, choice


def test_an_anchor_reveals_its_rule_or_answer_whatever_is_stored(new_page):
    page = new_page(engine=False)
    for stored in (choice_of(LOBA), choice_of(LONG_CHILEAN)):
        HOUSE.put(page, {"format": 1, **stored})
        page.goto("fa/rules/#out-bonus")
        expect(page.locator("#out-bonus .elsewhere")).to_be_in_viewport()
        for anchor in page.locator("article[id]").evaluate_all("(all) => all.map(({ id }) => id)"):
            page.evaluate("(anchor) => { location.hash = anchor }", anchor)
            shown = page.evaluate(SHOWN)
            assert (shown["rules"] | shown["jokers"])[anchor], anchor
    page.goto("en/rules/#jokers")
    expect(page.locator("#jokers")).to_be_in_viewport()
    expect(page.locator("#ask-round-the-corner .answers a:visible")).to_contain_class("yes")
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    page.goto("en/rules/?rules=loba")
    assert page.evaluate(SHOWN)["rules"].keys() == LOBA.in_force


def test_the_choice_and_the_anchors_work_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("en/rules/#ask-in-the-real")
    expect(page.locator("#ask-in-the-real .answers a:visible")).to_have_count(1)
    expect(page.locator("#seventh-round")).to_be_hidden()
    expect(page.locator("#points > p:visible")).to_contain_text("joker 25")
    page.locator("label:has([value=all])").click()
    expect(page.locator("#seventh-round")).to_be_visible()
    expect(page.locator("#wrap > p:visible")).to_contain_text("13 cards")
