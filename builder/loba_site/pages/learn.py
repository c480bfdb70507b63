"""learn/: the overview of both courses, and their lessons; and guides/."""

from itertools import groupby
from typing import NamedTuple

from loba.rules.rulebook import themes_of
from loba_site.model.articles.article import Article
from loba_site.model.course import COURSES, FIRST_COURSE, SECOND_COURSE, Lesson
from loba_site.model.languages import Language
from loba_site.render.article import Rendering
from loba_site.render.lesson_steps import lesson_steps
from loba_site.render.site import Site


class Entry(NamedTuple):
    """A lesson, as lists and links show it in one language."""

    number: int  # within its course
    course: str
    slug: str
    part: str
    emblem: str
    title: str
    summary: str
    exercises: list[str]
    optional: bool


def add(site: Site) -> None:
    course = site.content.course
    for language in site.languages:
        entries = outline(site, language)
        courses = {name: [entry for entry in entries if entry.course == name] for name in COURSES}
        first, second = courses[FIRST_COURSE], courses[SECOND_COURSE]
        site.add_page(
            "pages/learn.html",
            language,
            "learn/",
            first=first,
            second=second,
            parts=[(part, list(group)) for part, group in groupby(first, lambda entry: entry.part)],
            guides=guide_links(site, language),
        )
        for lesson, entry in zip(course.lessons, entries, strict=True):
            later = courses[entry.course][entry.number :]
            add_article(
                site,
                "pages/lesson.html",
                language,
                f"learn/{lesson.slug}/",
                lesson.article,
                entry=entry,
                steps_of=lesson_steps,
                draft=lesson.draft,
                total=len(courses[entry.course]),
                next_course=second if entry.course == FIRST_COURSE else [],
                theme=next(iter(themes_of(lesson.rules)), None),
                following=next(iter(later), None),
            )
        for guide in course.guides:
            add_article(site, "pages/guide.html", language, f"guides/{guide.slug}/", guide)


def add_article(
    site: Site,
    template: str,
    language: Language,
    path: str,
    source: Article,
    **context: object,
) -> None:
    if language.code not in source.scripts:
        site.unrendered.add(f"{language.code}/{path}index.html")
        return
    article = Rendering(source, language.code, site.drawing(language, path), site.content.glossary)
    _, summary = _heading(source, language)
    if (written_in := source.scripts[language.code].language) != language.code:
        context["borrowed_from"] = site.content.languages[written_in]
    site.add_page(template, language, path, article.link_places, article=article, summary=summary, **context)


def outline(site: Site, language: Language) -> list[Entry]:
    """The lessons of the first course, then those of the second."""

    def entry(number: int, lesson: Lesson) -> Entry:
        title, summary = _heading(lesson.article, language)
        exercises = lesson.article.placed("exercise")
        return Entry(
            number,
            lesson.course,
            lesson.slug,
            lesson.part,
            lesson.emblem,
            title,
            summary,
            exercises,
            lesson.optional,
        )

    courses = groupby(site.content.course.lessons, lambda lesson: lesson.course)
    return [entry(number, lesson) for _, lessons in courses for number, lesson in enumerate(lessons, 1)]


def guide_links(site: Site, language: Language) -> list[tuple[str, str, str]]:
    """The slug, title and summary of each guide."""
    return [(guide.slug, *_heading(guide, language)) for guide in site.content.course.guides]


def _heading(article: Article, language: Language) -> tuple[str, str]:
    script = article.scripts.get(language.code)
    return (script.title, script.summary.plain) if script else (article.slug, "")
