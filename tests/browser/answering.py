"""Answers a question through the page's own controls."""

from itertools import islice

from playwright.sync_api import expect

from loba.quiz import present, read_question
from loba_site.model.languages import words_for

ENGLISH = words_for("en")
OUT_OF_VIEW = """() => {
  const drawn = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.offsetHeight);
  const isSeen = (one) => {
    const { left, top, width, bottom } = one.getBoundingClientRect();
    const [x, within] = [left + Math.min(width / 2, 6), one.closest(".row") ?? one];
    return [top + 4, bottom - 4].every((y) => within.contains(document.elementFromPoint(x, y)));
  };
  const parts = [".question .felt .card", ".question-title", "[data-reason]", ".onward > :last-child"];
  return [
    ...(scrollY ? [`scrolled by ${scrollY}`] : []),
    ...parts.slice(1).filter((part) => drawn(part).length !== 1).map((part) => `no one ${part}`),
    ...parts.filter((part) => !drawn(part).every(isSeen)),
  ];
}"""
# Taps are made inside the page, since a round trip for each would take minutes over all the questions.
TAP_TO_A_MISS = """async (taps) => {
  const find = (selector) => document.querySelector(`:is(.is-current, .stage) ${selector}`);
  const next = () => new Promise((resolve) => setTimeout(resolve));
  const isUnderFinger = (control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  };
  for (const tap of taps) {
    const control = find(typeof tap === "string" ? tap : ".question input");
    if (!isUnderFinger(control)) control.scrollIntoView({ block: "center" });
    if (!isUnderFinger(control)) throw new Error(`${location}: ${tap} cannot be reached`);
    control.focus({ preventScroll: true });
    if (typeof tap === "string") control.click();
    else Object.assign(control, { value: tap }).dispatchEvent(new Event("input"));
    await next();
  }
  for (const start = Date.now(); !find("[data-correct=false]")?.checkVisibility(); await next())
    if (Date.now() > start + 20000) throw new Error(`${location}: no verdict`);
}"""


def out_of_view(page):
    """Which of the cards, the verdict, the reason and the way on cannot be seen without scrolling."""
    return page.evaluate(OUT_OF_VIEW)


def wrong_answer(asked):
    shown = present(asked, ENGLISH)
    ids = [choice["id"] for choice in shown.get("choices", ())]
    match shown["input"]:
        case "choice":
            tries = ids
        case "several":
            tries = [[name for name in ids if not asked.belongs[name]]]
        case "number":
            tries = [asked.answer() + 1]
        case "cards":
            hand = [face["card"] for face in shown["hand"]]
            tries = [
                [" ".join(islice(cards, slot["size"])) for slot in shown["slots"]]
                for cards in (iter(hand[start:] + hand[:start]) for start in range(len(hand)))
            ]
            tries = tries if len(shown["slots"]) > 1 else [melds[0] for melds in tries]
        case "moves":
            board = shown["board"]
            melds = range(len(board["table"]))
            tries = [[{"card": face["card"], "meld": meld}] for face in board["hand"] for meld in melds]
    return next(answer for answer in tries if asked.grade(answer, ENGLISH).correct is False)


def miss_quickly(page, asked):
    """Gives a wrong answer to the question on show in a lesson or in the trainer, which must be untouched."""
    answer, check = wrong_answer(asked), ".question-check"
    match present(asked, ENGLISH)["input"]:
        case "choice":
            taps = [f"[data-choice='{answer}']"]
        case "several":
            taps = [*(f"[data-choice='{choice}']" for choice in answer), check]
        case "number":
            taps = [answer, check]
        case "moves":
            (move,) = answer
            taps = [f"[data-card='{move['card']}']", f"[data-meld='{move['meld']}']"]
        case "cards":
            taps = []
            for slot, meld in enumerate(answer if isinstance(answer, list) else [answer]):
                taps += [f"[data-slot='{slot}']"] if isinstance(answer, list) else []
                taps += [f"[data-card='{card}'][aria-pressed=false]" for card in meld.split()]
            taps.append(check)
    page.evaluate(TAP_TO_A_MISS, taps)


def answer_wrongly(question, asked):
    """`asked` is the engine's question, or its JSON."""
    asked = read_question(asked["position"]) if isinstance(asked, dict) else asked
    enter(question, asked, wrong_answer(asked))
    expect(question.locator("[data-correct=false]")).to_be_visible()


def open_step(page, exercise):
    """Goes to the step of a lesson that holds this exercise."""
    page.evaluate("(name) => { location.hash = `try-${name}` }", exercise)
    step = page.locator(f"#try-{exercise}")
    expect(step).to_contain_class("is-current")
    return step


def tap_all(question, selector):
    while question.locator(selector).count():
        question.locator(selector).first.click()


def enter(question, asked, answer):
    """Enter an answer as a learner would, in place of any earlier one."""
    shown = present(asked, ENGLISH)
    question.locator(".question-side").wait_for()
    if (retry := question.locator("[data-tool=retry]")).count():
        retry.click()
        expect(retry).to_have_count(0)
    match shown["input"]:
        case "choice":
            reasons = [reason["id"] for reason in shown.get("why", {}).get("choices", ())]
            if answer in reasons and not question.locator(".question-reasons").count():
                question.locator("[data-choice=illegal]").click()
            question.locator(f"[data-choice='{answer}']").first.click()
        case "several":
            tap_all(question, "[data-choice][aria-pressed=true]")
            for choice in answer.split() if isinstance(answer, str) else answer:
                question.locator(f"[data-choice='{choice}']").click()
        case "cards":
            tap_all(question, "[data-card][aria-pressed=true]")
            for slot, meld in enumerate(answer if isinstance(answer, list) else [answer]):
                if isinstance(answer, list):
                    question.locator(f"[data-slot='{slot}']").click()
                for card in meld.split():
                    question.locator(f"[data-card='{card}'][aria-pressed=false]").first.click()
        case "number":
            question.locator("input").fill(
                words_for(question.page.locator("html").get_attribute("lang")).number(answer)
            )
        case "moves":
            for move in answer:
                card = question.locator(f"[data-card='{move['card']}']")
                card.first.click()
                held = card.count()
                question.locator(f"[data-meld='{move['meld']}']").click()
                if "result" in move:
                    question.locator(f"[data-result='{move['result']}']").click()
                expect(card).not_to_have_count(held)
    if shown["input"] in ("several", "cards", "number"):
        question.locator(".question-check").click()


def solve(place, question):
    """Gives a right answer to the one question in a page, or in a part of one."""
    answer = question.answer()
    if question.answers() and str(answer) not in question.answers():
        answer = "illegal"  # It is a reason, and this question does not ask for one.
    if question.kind == "out":
        # The page asks for the end only where there is a choice.
        answer = [
            move if "ends" in question.grade([*answer[:at], bare], ENGLISH).as_json() else bare
            for at, move in enumerate(answer)
            for bare in [{"card": move["card"], "meld": move["meld"]}]
        ]
    enter(place.locator(".question"), question, answer)
    expect(place.locator(".question-feedback [data-correct=true]")).to_be_visible()
