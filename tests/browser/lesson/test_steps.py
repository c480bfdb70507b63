"""A lesson goes a step at a time, and tells the truth about how it went."""

import pytest
from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.browser.answering import answer_wrongly, miss_quickly, open_step, out_of_view, solve
from tests.browser.checks import (
    DESKTOP,
    SMALL_PHONE,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    wait_for_engine,
)
from tests.browser.storage import PROGRESS


def exercises_of(published, slug):
    article = next(lesson.article for lesson in published.course.lessons if lesson.slug == slug)
    return {name: article.items["exercise", name].question for name in article.placed("exercise")}


def shown_steps(page):
    return page.locator(".step").evaluate_all(
        "(all) => all.filter((one) => one.offsetHeight).map(({id}) => id)"
    )


def expect_step(page, name):
    expect(page.locator(".step:visible")).to_have_id(name)


def test_after_a_wrong_answer_to_any_exercise_all_that_matters_is_in_view(new_page, published, lang):
    page, faults, count = new_page(viewport=SMALL_PHONE), {}, 0
    for lesson in published.course.lessons:
        page.goto(f"{lang}/learn/{lesson.slug}/")
        for name, asked in exercises_of(published, lesson.slug).items():
            open_step(page, name)
            miss_quickly(page, asked)
            faults[f"{lesson.slug}/{name}"] = out_of_view(page)
            count += 1
        assert_no_sideways_scroll(page)
    assert count > 80
    assert {name: found for name, found in faults.items() if found} == {}


def test_on_a_desktop_the_reason_stands_beside_the_marked_cards(new_page, published, lang):
    page = new_page(viewport=DESKTOP, engine=False)
    page.goto(f"{lang}/learn/the-ace/")
    name, asked = next(
        one for one in exercises_of(published, "the-ace").items() if one[1].answer() == "wraps"
    )
    answer_wrongly(step := open_step(page, name), asked)
    cards, reason = (step.locator(part).bounding_box() for part in (".felt", "[data-reason]"))
    assert cards["y"] < reason["y"] < cards["y"] + cards["height"]
    expect(step.locator(".felt .is-fault").first).to_be_visible()
    expect(step.locator(".verdict .is-fault")).to_have_count(0)
    assert out_of_view(page) == []
    assert_accessible(page)


@pytest.mark.parametrize("viewport", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_continue_stays_in_one_place_and_the_bar_fills(new_page, lang, viewport):
    page = new_page(viewport=viewport, engine=False)
    page.goto(f"{lang}/learn/trios/")
    steps = page.locator(".step").evaluate_all("(all) => all.map(({id}) => id)")
    places, filled = set(), []
    for name in steps:
        expect_step(page, name)
        onward = page.locator(f"#{name} .onward .primary")
        assert_in_plain_sight(onward, page.locator("h1"))
        filled.append(page.locator("progress:visible").last.evaluate("(bar) => bar.position"))
        if name != "finish":
            places.add(str(onward.bounding_box()))
            onward.click()
    assert len(places) == 1 and filled == sorted(set(filled)) and filled[-1] == 1 and len(steps) > 8
    assert_accessible(page)

    page.go_back()
    expect_step(page, steps[-2])
    page.reload()
    expect_step(page, steps[-2])
    page.locator(".step:visible .onward .quiet").click()
    expect_step(page, steps[-3])
    page.locator("a.switch").click()
    expect(page.locator("html")).not_to_have_attribute("lang", lang)
    expect_step(page, steps[-3])
    for anchor, name in (("trios/twin-cards", "try-twin-cards"), ("gone", steps[0]), ("finish", "finish")):
        page.goto(f"{lang}/learn/trios/#{anchor}")
        expect_step(page, name)
        assert page.evaluate("scrollY") == 0


def test_the_whole_lesson_is_there_on_request_in_print_and_without_scripts(new_page):
    page = new_page(engine=False)
    page.goto("fa/learn/trios/")
    steps = page.locator(".step").evaluate_all("(all) => all.map(({id}) => id)")
    page.emulate_media(media="print")
    assert shown_steps(page) == steps[:-1]
    page.emulate_media(media="screen")
    page.locator(".in-one-piece").click()
    expect(page.locator(".step:visible")).to_have_count(len(steps))
    assert_accessible(page)
    page.locator(".stepwise").click()
    expect_step(page, steps[0])

    plain = new_page(java_script_enabled=False)
    plain.goto("fa/learn/trios/")
    expect(plain.locator(".step:visible")).to_have_count(len(steps))
    expect(plain.locator(".onward:visible")).to_have_count(1)


def test_on_a_slow_link_the_steps_work_before_the_script_has_come(new_page):
    page = new_page(engine=False)
    page.route("**/lesson.js", lambda route: route.abort())
    page.goto("en/learn/trios/")
    assert shown_steps(page) == ["step-1"]
    page.locator("#step-1 .onward .primary").click()
    assert shown_steps(page) == ["try-three-fives"]


def test_a_solution_that_was_opened_is_neither_praised_nor_counted(page, published, lang):
    words, exercises = words_for(lang), exercises_of(published, "trios")
    page.goto(f"{lang}/learn/trios/")
    wait_for_engine(page)
    for name, asked in exercises.items():
        step = open_step(page, name)
        if name == "build-one":
            step.locator("[data-tool=solution]").click()
        solve(step, asked)
    expect(step.locator(".state:visible")).to_have_text(words.plain("course.helped"))
    step.locator(".onward .primary").click()
    expect(page.locator("#ending h2")).to_have_text(words.plain("course.lesson_end"))
    expect(page.locator("#ending")).to_contain_text(words.plain("course.with_help", n=1))
    record = PROGRESS.read(page)
    assert (record["helped"], record["lessons"]) == (["trios/build-one"], [])
    assert len(record["exercises"]) == len(exercises) - 1

    page.locator("#ending a").click()
    step.locator("[data-tool=afresh]").click()
    solve(step, exercises["build-one"])
    expect(page.locator("#ending h2")).to_have_text(words.plain("course.lesson_done"))
    assert PROGRESS.read(page)["lessons"] == ["trios"]


def test_a_look_at_another_lesson_does_not_move_continue_after_wrong_answers(new_page, published):
    page = new_page(engine=False)
    page.goto("en/learn/trios/")
    answer_wrongly(open_step(page, "three-fives"), exercises_of(published, "trios")["three-fives"])
    page.goto("en/learn/the-ace/")
    page.goto("en/learn/")
    expect(page.locator("#resume")).to_have_text("Continue: Trios")


def test_the_first_course_is_finished_without_the_lessons_on_carioca(new_page, published):
    needed = [one for one in published.course.lessons if one.course == "rules" and one.part != "variants"]
    page = new_page(engine=False)
    page.goto(f"en/learn/{needed[-1].slug}/#finish")
    expect(page.locator("#finish .onward .primary")).to_have_attribute("href", "../../play/")
    PROGRESS.put(page, PROGRESS.read(page) | {"lessons": sorted(one.slug for one in needed)})
    page.goto("en/learn/")
    expect(page.locator("[data-course]:visible")).to_have_text(words_for("en").plain("course.finished.rules"))
