"""A learner who finished the first release's course keeps it, though some of its exercises have gone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from loba_site.model.course import SECOND_COURSE
from loba_site.model.languages import words_for
from tests.browser.storage import PROGRESS

FINISHED = json.loads((Path(__file__).parents[1] / "whole-course-format-1.json").read_text("utf-8"))


def test_progress_that_names_a_dropped_exercise_opens_with_its_lesson_done(new_page, published):
    lessons = published.course.lessons
    current = {f"{lesson.slug}/{name}" for lesson in lessons for name in lesson.article.placed("exercise")}
    shortened = {name.split("/")[0] for name in set(FINISHED["exercises"]) - current}
    assert shortened

    page = new_page(engine=False)
    PROGRESS.put(page, FINISHED)
    page.goto("fa/learn/")
    expect(page.locator(".tile.is-done")).to_have_count(len(FINISHED["lessons"]))
    for slug in sorted(shortened):
        page.goto(f"fa/learn/{slug}/")
        expect(page.locator("#finish.is-finished")).to_be_attached()
    assert PROGRESS.read(page)["exercises"] == FINISHED["exercises"]


def test_the_first_course_stays_finished_and_the_second_is_offered(new_page, published, lang):
    words = words_for(lang)
    second = next(lesson for lesson in published.course.lessons if lesson.course == SECOND_COURSE)
    page = new_page(engine=False)
    PROGRESS.put(page, FINISHED)
    page.goto(f"{lang}/learn/")
    expect(page.locator("[data-course]:visible")).to_have_text(words.plain("course.finished.rules"))
    expect(page.locator("#resume")).to_have_text(words.plain("course.second"))
    page.goto(f"{lang}/")
    expect(page.locator("#today-lesson strong")).to_have_text(words.plain("course.second"))
    page.locator("#today-lesson").click()
    expect(page.locator("article")).to_have_attribute("data-lesson", second.slug)
