"""The review of a badly played round, its steps, and a trial."""

import json
import re

from playwright.sync_api import expect

from loba.game import Discard
from loba.game.replay import states_of
from loba.practice.hindsight import assessment_of, for_progress
from loba.practice.review import costliest, lesson_link
from loba.practice.save import write_save
from loba.rules.cards import NAMES
from loba_site.model.languages import words_for
from tests.browser.checks import (
    SMALL_PHONE,
    address_of,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
)
from tests.browser.playing import choose, expect_cards, expect_status, sit
from tests.browser.profiles import INERT
from tests.browser.storage import GAME, PROGRESS
from tests.sessions import findings_of, played_badly


def rounds_that_suit():
    """Each with a finding of a discard among the three on show, and that finding's place."""
    for seed in range(100):
        session = played_badly(seed=seed)
        findings = findings_of(session)
        shown = costliest(findings)
        places = [at for at, one in enumerate(shown) if isinstance(one.better[0], Discard)]
        if len(shown) == 3 and places and for_progress(session, assessment_of(session))["puzzles"]:
            yield session, findings, places[0]


def before_the_last_turn(session):
    *_, state = (state for state in states_of(session.round) if state.phase == "draw")
    return session._replace(game=session.game._replace(round=state))


def discard(page, card):
    choose(page, NAMES[card])
    page.click("#discard")


def test_a_badly_played_round_is_reviewed(new_page, lang):
    words, page = words_for(lang), new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    session, findings, place = next(rounds_that_suit())
    finding, answer = costliest(findings)[place], page.locator("#decision-answer .verdict")
    GAME.put(page, json.dumps(write_save(before_the_last_turn(session))))
    page.goto(f"{lang}/play/")

    # The bot goes out, and the first decision is there with no tap, but not its answer.
    expect(page.locator("#decisions button")).to_have_count(3)
    expect(page.locator("#find-better")).to_be_in_viewport(ratio=1)
    assert_in_plain_sight(
        page.locator("#accuracy"),
        page.locator("#decision-position"),
        page.locator("#find-better"),
        page.locator("[data-key=onward]"),
    )
    expect(answer).to_have_count(0)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    saved, progress = GAME.text(page), PROGRESS.read(page)
    assert [played["mistakes"] for played in progress["rounds"]] == [len(findings)]
    assert progress["mistakes"]

    page.locator("#decisions button").nth(place).click()
    page.click("#find-better")
    expect_cards(page, len(finding.before.hand))
    discard(page, finding.made.card)
    expect(page.locator("#sheet .lead")).to_have_text(words.plain("review.attempt.same"))
    discard(page, finding.better[0].card)
    expect(answer).to_have_attribute("data-answered", "found")
    assert_in_plain_sight(answer.locator(".lead").first)
    assert_accessible(page)
    lesson = lesson_link(finding.code, words)["address"]
    expect(answer.locator(".taught a")).to_have_attribute("href", re.compile(f"/{lang}/{lesson}$"))

    page.click("#next-decision")
    expect(answer).to_have_count(0)
    page.click("#show-better")
    page.reload()
    expect(answer).to_have_attribute("data-answered", "shown")

    page.click("#step-through")
    expect(page.locator("#replay-hands .face")).to_have_count(22)
    page.goto(f"{lang}/play/?steps=1&at={finding.move}")
    page.click("#replay-next")
    assert_in_plain_sight(
        page.locator("#race, #replay-mistake summary"), page.locator("#replay .tools button")
    )
    assert_accessible(page)
    page.click("#replay-mistake summary")
    expect(page.locator("#replay-mistake .say").first).to_be_visible()
    page.click("#replay-previous")
    page.click("#replay-play")
    expect(page.locator("#contract")).to_contain_text(words.plain("table.trial.title", n=1))
    discard(page, finding.better[0].card)
    expect(page.locator("#game[data-status=draw], #game[data-status=over]")).to_be_visible()
    page.click("#leave-trial")
    page.click("#leave-replay")
    expect_status(page, "over")
    assert (GAME.text(page), PROGRESS.read(page)) == (saved, progress)


def test_back_closes_a_trial_and_then_the_steps_and_only_then_leaves(page):
    sit(page, played_badly(seed=1))
    steps, trial, review = (page.locator(part) for part in ("#replay", "#game[data-mode]", "#review"))
    page.click("#find-better")
    expect(trial).to_be_visible()
    page.go_back()
    expect(review).to_be_visible()

    page.click("#step-through")
    page.click("#replay-next")
    page.click("#replay-play")
    expect(trial).to_be_visible()
    page.go_back()
    expect(steps).to_have_attribute("data-step", "1")
    page.go_back()
    expect(review).to_be_visible()
    page.go_forward()
    expect(steps).to_be_visible()
    page.go_back()

    # Closing by the buttons leaves nothing behind for Back to wade through.
    for button in ("#step-through", "#replay-play", "#leave-trial", "#leave-replay"):
        page.click(button)
    expect(page).to_have_url(re.compile("/play/$"))
    page.go_back()
    assert address_of(page).endswith(INERT)

    # A trial is never kept, but the steps under it are opened again.
    page.goto("en/play/?steps=1&trial")
    expect(steps).to_be_visible()
    expect(page).to_have_url(re.compile(r"/play/\?steps=1$"))
    page.keyboard.press("Escape")
    expect(review).to_be_visible()
    expect(page).to_have_url(re.compile("/play/$"))
