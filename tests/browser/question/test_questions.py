"""The question widget: with the engine, without it, and without JavaScript."""

import pytest
from playwright.sync_api import expect

from loba.quiz import present, read_question
from loba_site.model.languages import words_for
from tests.browser.answering import enter
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll, wait_for_engine
from tests.browser.sample_pages import site_with_samples
from tests.browser.storage import BLOCKED
from tests.positions import SAMPLES

OPEN = ("find", "out", "points", "build")
FIXED = [name for name in SAMPLES if name not in OPEN]
# The verdict on the cards, for the questions that ask for one.
VERDICTS = {
    "meld": "illegal",
    "meld_legal": "legal",
    "contract": "illegal",
    "fits": "illegal",
    "move": "illegal",
}


@pytest.fixture(scope="module")
def site_folder():
    return site_with_samples()


def give(page, name, answer):
    enter(page.locator(f"#{name}"), read_question(SAMPLES[name].position), answer)


def answer_wrongly_then_rightly(page, name, judge):
    """Gives the text of both verdicts."""
    question, sample, texts = page.locator(f"#{name}"), SAMPLES[name], []
    expect(question.locator("[data-verdict]")).to_have_count(0)
    for answer, correct in ((sample.wrong, False), (sample.right, True)):
        give(page, name, answer)
        box = question.locator(f".question-feedback [data-correct={str(correct).lower()}]")
        expect(box).to_have_attribute("data-judge", judge)
        verdict = VERDICTS.get(name, "legal" if correct else "illegal")
        assert question.locator("[data-verdict]").get_attribute("data-verdict") == verdict
        assert box.locator(".sign .i-right" if correct else ".sign .i-wrong").count() == 1
        expect(box.locator(".question-title + [data-reason]")).not_to_be_empty()
        expect(question.locator(".felt")).to_have_count(0 if name.startswith("fact") else 1)
        texts.append(box.inner_text())
    return texts


def test_every_kind_with_the_engine_and_before_it(new_page, lang):
    live, waiting = new_page(), new_page(engine=False)
    for page in (live, waiting):
        page.goto(f"{lang}/samples/")
    from_build = {name: answer_wrongly_then_rightly(waiting, name, "build") for name in FIXED}
    wait_for_engine(live)
    assert_accessible(live)
    from_engine = {name: answer_wrongly_then_rightly(live, name, "engine") for name in SAMPLES}
    assert from_build == {name: from_engine[name] for name in FIXED}
    assert all(words_for(lang).messages["question.right"] in right for _, right in from_engine.values())
    results = [(result["id"], result["correct"], result["firstTry"]) for result in live.evaluate("results")]
    assert results == [result for name in SAMPLES for result in ((name, False, True), (name, True, False))]
    assert_accessible(live)
    assert_no_sideways_scroll(live)

    # Any card can be changed afterwards.
    for name, place, card in (("meld", 0, "4S"), ("fits", 4, "8S")):
        question = live.locator(f"#{name}")
        question.locator("[data-tool=explore]").click()
        expect(question.locator("[data-verdict]")).to_have_attribute("data-verdict", "illegal")
        question.locator("button.face").nth(place).click()
        question.locator(f".picker [data-card='{card}']").click()
        expect(question.locator("[data-verdict]")).to_have_attribute("data-verdict", "legal")
    question = live.locator("#contract")
    question.locator("[data-tool=explore]").click()
    question.locator("button:has(.i-new)").click()
    expect(question.locator("button.face")).to_have_count(8)
    assert_accessible(live)
    question.locator("[data-tool=back]").click()
    expect(question.locator("[data-tool=explore]")).to_be_focused()
    expect(question.locator("[data-correct]")).to_have_attribute("data-correct", "true")


def test_open_questions_offer_their_solution_while_the_engine_loads(new_page, lang):
    page, messages = new_page(engine=False), words_for(lang).messages
    page.goto(f"{lang}/samples/")
    give(page, "build", SAMPLES["build"].right)
    expect(page.locator("#build .question-feedback")).to_have_text(messages["question.waiting"])
    for name in OPEN:
        question = page.locator(f"#{name}")
        expect(question.locator(".question-engine")).to_have_text(messages["question.engine.loading"])
        for _ in range(3):
            question.locator("[data-tool=hint]").click()
        expect(question.locator(".question-hint")).to_have_count(3)
        question.locator("[data-tool=solution]").click()
        expect(question.locator(".verdict .card").first).to_be_visible()
    expect(page.locator("[data-verdict]")).to_have_count(0)
    results = page.evaluate("results.map(({id, correct, hints, helped}) => [id, correct, hints, helped])")
    assert results == [[name, False, 3, True] for name in OPEN]
    assert_no_sideways_scroll(page)


@pytest.mark.pyodide
def test_nothing_moves_when_the_engine_arrives(page):
    page.context.route("**/*.wasm.zst", lambda route: None)  # It waits until the route is taken away.
    with page.context.expect_event("request", lambda request: request.url.endswith(".wasm.zst")):
        page.goto("en/samples/")
    note = page.locator("#find .question-engine")
    expect(note).to_be_visible()
    height = page.locator("main").bounding_box()["height"]
    page.context.unroute("**/*.wasm.zst")
    wait_for_engine(page)
    expect(note).to_be_hidden()
    assert page.locator("main").bounding_box()["height"] == height


def test_an_answer_waits_out_save_data_and_a_failed_engine(page):
    page.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    page.context.route("**/runtime/**", lambda route: route.abort())
    page.goto("en/samples/")
    answer_wrongly_then_rightly(page, "fits", "build")
    expect(page.locator("html")).to_have_attribute("data-engine", "idle")
    give(page, "points", 59)
    expect(page.locator("#points .question-engine")).to_contain_text("did not load")
    answer_wrongly_then_rightly(page, "which", "build")
    page.context.unroute("**/runtime/**")
    page.locator("#engine-status button").first.click()
    expect(page.locator("#points [data-correct]")).to_have_attribute("data-correct", "true")

    page.locator("#points [data-tool=retry]").click()
    page.locator("#points input").fill("<b>9")
    page.keyboard.press("Enter")
    expect(page.locator("#points [data-error]")).to_contain_text("“<b>9” is not a whole number")
    expect(page.locator("#points [data-verdict]")).to_have_count(0)


def test_by_keyboard_alone_and_across_a_language_switch(page):
    def press(selector):
        target = page.locator(selector)
        for _ in range(40):
            if target.evaluate("(element) => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    page.goto("en/samples/out/")
    press("[data-tool=hint]")
    press("[data-card=JK]")
    press("[data-meld='1']")
    expect(page.locator("[data-result]").first).to_be_focused()
    press("[data-result$=JK]")
    expect(page.locator("[data-card='9D']")).to_be_focused()
    expect(page.locator("[data-meld='1']")).to_have_accessible_name(
        "four of diamonds five of diamonds six of diamonds seven of diamonds "
        "joker, standing for the eight of diamonds, just added"
    )

    page.locator("a.switch").click()
    expect(page.locator(".question-hint")).to_have_count(1)
    expect(page.locator("[data-card]")).to_have_count(2)
    expect(page.locator("[data-card=KS]")).to_have_accessible_name("شاه پیک")
    press("[data-card='9D']")
    press("[data-meld='1']")
    expect(page.locator("[data-correct]")).to_have_attribute("data-correct", "true")
    expect(page.locator(".question :focus")).to_have_count(1)


def test_a_kept_answer_is_shown_again_but_not_reported_again(new_page):
    page = new_page(engine=False)
    page.goto("en/samples/")
    give(page, "meld", "wraps")
    give(page, "layoff", "3D 8D")
    assert [result["rules"][0] for result in page.evaluate("results")] == ["ace", "end-joker"]
    page.locator("a.switch").click()
    expect(page.locator("#meld [data-correct=true]")).to_contain_text("آس نمی‌تواند")
    expect(page.locator("#meld .felt .is-fault")).to_have_count(3)
    expect(page.locator("#layoff [data-correct]")).to_have_attribute("data-correct", "false")
    assert page.evaluate("results") == []


def test_questions_work_with_storage_blocked(new_page):
    page = new_page(engine=False)
    page.add_init_script(BLOCKED)
    page.goto("en/samples/meld/")
    answer_wrongly_then_rightly(page, "meld", "build")


def test_without_javascript(new_page, lang):
    page, messages = new_page(java_script_enabled=False), words_for(lang).messages
    page.goto(f"{lang}/samples/")
    expect(page.locator(".verdict:visible")).to_have_count(0)
    for name, sample in SAMPLES.items():
        shown = present(read_question(sample.position), words_for(lang))
        folds = page.locator(f"#{name} > .question > .question-fold")
        expect(folds).to_have_count(len(shown.get("choices", ["the solution"])))
        for fold, choice in zip(folds.all(), shown.get("choices", [None]), strict=True):
            fold.locator("summary").first.click()
            box = fold.locator(".verdict:visible")
            if choice is None:
                assert box.locator(".card").count() and box.get_attribute("data-verdict") is None
            elif "parts" in shown:
                assert (box.get_attribute("data-verdict") == "legal") == (choice["id"] in sample.right)
            else:
                correct = shown["outcomes"][choice["id"]]["correct"]
                assert messages["question.right" if correct else "question.wrong"] in box.inner_text()
    page.locator("#meld summary", has_text=messages["quiz.meld.suspect.wraps"]).click()
    expect(page.locator("#meld .verdict.good[data-verdict=illegal]:visible")).to_have_count(2)
    assert_no_sideways_scroll(page)


def test_examples_carry_no_verdict(new_page, lang):
    page = new_page(engine=False)
    page.goto(f"{lang}/samples/examples/")
    expect(page.locator(".example:has(.card) .verdict")).to_have_count(5)
    expect(page.locator("[data-verdict]")).to_have_count(0)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
