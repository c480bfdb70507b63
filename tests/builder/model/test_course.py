"""The course as it stands in content/. Nothing here names a lesson, so adding one changes no test."""

import re

import pytest

from loba.rules.rulebook import ALL_RULES, RULINGS

OPEN_KINDS = ("build", "find", "layoff", "out")


@pytest.fixture(scope="module")
def lesson_pages(published, built_site):
    return [
        (lesson, lang, (built_site / lang / "learn" / lesson.slug / "index.html").read_text("utf-8"))
        for lesson in published.course.lessons
        for lang in published.languages
    ]


def questions_of(lesson):
    return [lesson.article.items["exercise", name].question for name in lesson.article.placed("exercise")]


def test_each_rule_is_taught_by_exactly_one_lesson(published):
    assert sorted(rule for lesson in published.course.lessons for rule in lesson.rules) == sorted(ALL_RULES)


def test_the_course_is_whole_and_much_of_it_is_open(published):
    questions = [question for lesson in published.course.lessons for question in questions_of(lesson)]
    assert len(published.course.lessons) >= 13
    assert len(questions) >= 70
    assert sum(question.kind in OPEN_KINDS for question in questions) >= 15


def test_each_ruling_is_labelled_as_ours_in_its_lesson(published, built_site):
    for lang, language in published.languages.items():
        for ruling in RULINGS:
            html = (built_site / lang / "learn" / published.lesson_of[ruling] / "index.html").read_text(
                "utf-8"
            )
            [box] = re.findall(f'data-ruling="{ruling}">(.*?)</div>', html, re.DOTALL)
            assert language.messages["cite.ruling"] in box


def test_no_markup_is_left_showing(lesson_pages):
    for lesson, lang, html in lesson_pages:
        text = re.sub(r"<[^>]*>", "", re.sub(r"='[^']*'", "", html))
        assert not re.search(r"::|\*\*|[`{}]", text), (lesson.slug, lang)


def test_the_next_lesson_follows_the_order_within_a_course(published, lesson_pages):
    for lesson, _, html in lesson_pages:
        slugs = [
            *(each.slug for each in published.course.lessons if each.course == lesson.course),
            None,
        ]
        links = dict(re.findall(r'rel="(next)" href="\.\./([^/]+)/"', html))
        place = slugs.index(lesson.slug)
        assert links.get("next") == slugs[place + 1]


def test_a_lesson_cites_other_lessons_but_never_itself(lesson_pages):
    cited = [
        (lesson.slug, slug)
        for lesson, _, html in lesson_pages
        for slug in re.findall(r'<p class="cite">.*?/learn/([^/"]+)/">[^<]*</a></p>', html)
    ]
    assert cited
    assert not [slug for own, slug in cited if slug == own]


def test_a_lesson_links_each_term_once_at_most(lesson_pages):
    linked = [
        re.findall(r'class="term" href="\.\./\.\./glossary/#([^"]+)"', html) for *_, html in lesson_pages
    ]
    assert any(linked)
    assert all(len(terms) == len(set(terms)) for terms in linked)


def test_every_term_that_can_be_tapped_has_a_picture(published):
    terms = published.glossary.terms.values()
    assert not [
        term.id for term in terms if any(each.forms for each in term.entries.values()) and not term.picture
    ]
