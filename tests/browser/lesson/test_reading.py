"""Reading a lesson: terms that explain themselves, and cards inside sentences."""

from playwright.sync_api import expect

from loba.explain.blocks import flatten
from loba_site.render.drawing import Drawing
from tests.app_code import in_node, in_page
from tests.browser.checks import SMALL_PHONE, address_of, assert_accessible, assert_in_plain_sight

# Draws a text at every width, and gives its markup and the widths at which its full stop leaves its cards.
WRAPPING = """({ Sentence, h, render }, text) => {
  const line = document.body.appendChild(document.createElement("p"));
  render(h(Sentence, { text }), line);
  const parted = [];
  for (let width = 120; width < 340; width++) {
    line.style.width = `${width}px`;
    const stop = new Range();
    stop.selectNode(line.lastElementChild.lastChild);
    const cards = [...line.querySelectorAll(".chips")].at(-1);
    if (stop.getBoundingClientRect().top >= cards.getBoundingClientRect().bottom - 4) parted.push(width);
  }
  return { html: line.innerHTML, parted };
}"""
FILLING = """({ messages, t }, [message, counts]) => {
  messages().sample = message;
  return counts.map((n) => t("sample", { n, name: "{n|a|b}" }));
}"""


def test_a_term_shows_its_meaning_in_place(new_page, lang, published):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    page.goto(f"{lang}/learn/laying-off/#whole")
    address, meaning = address_of(page), page.locator("#meaning")
    for link in page.locator("a.term").all():
        term = published.glossary.terms[link.get_attribute("href").partition("#")[2]]
        link.click(trial=True)
        scrolled = page.evaluate("scrollY")
        link.click()
        expect(meaning).to_contain_text(term.entries[lang].means)
        assert_in_plain_sight(meaning.locator(".fans"), meaning.locator("p"), meaning.locator("button"))
        assert (address_of(page), page.evaluate("scrollY")) == (address, scrolled)
        page.mouse.click(2, 2)
        expect(meaning).to_be_hidden()

    link.press("Enter")
    expect(page.get_by_role("dialog", name=term.entries[lang].term)).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(link).to_be_focused()

    link.click()
    meaning.locator("button").click()
    expect(meaning).to_be_hidden()
    link.click()
    meaning.locator("a").click()
    expect(page.locator(".term:target")).to_have_attribute("id", term.id)

    plain = new_page(java_script_enabled=False)
    plain.goto(address)
    plain.locator("a.term").last.click()
    expect(plain.locator(".term:target")).to_have_attribute("id", term.id)


def test_punctuation_stays_with_its_cards_as_the_builder_draws_it(new_page, lang, published):
    page = new_page(engine=False)
    page.goto(f"{lang}/credits/")
    text = ["Hold (", {"cards": "7H"}, "), ", {"cards": "8H"}, " and then throw ", {"cards": "9H 10H"}, "."]
    built = Drawing(published.languages[lang].words, "./", {}).text(text)
    assert in_page(page, "ui/blocks preact", WRAPPING, text) == {"html": built, "parted": []}


def test_a_script_fills_a_message_as_the_engine_does(lang, published):
    message, counts = "{n} {n|card|cards} {n|is|are} {name}{n||!}{n|.}", [0, 1, 2, 11]
    filled = [flatten(published.languages[lang].words.fill(message, n=n, name="{n|a|b}")) for n in counts]
    assert in_node("platform/text", FILLING, [message, counts], lang) == filled
