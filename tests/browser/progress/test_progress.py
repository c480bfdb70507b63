"""Progress: what it comes to, and that nothing loses it."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.app_code import in_page
from tests.browser.answering import solve
from tests.browser.backups import backed_up_progress, restore
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.browser.records import LONG_AGO, attempt, record, run
from tests.browser.storage import BLOCKED, FULL, PROGRESS

FORMAT_1 = Path(__file__).parents[1] / "progress-format-1.json"
FORMAT_2 = FORMAT_1.with_name("progress-format-2.json")
NEW_IN_3 = {"format": 3, "helped": [], "bestRun": 0, "deals": {}}
CHRISTMAS = "2026-12-25T10:00Z"


@pytest.fixture
def page(new_page):
    return new_page(engine=False, timezone_id="UTC")


def migrated():
    """What the sample of format 1 must become, in UTC."""
    old = json.loads(FORMAT_1.read_bytes())
    attempts = [each | {"position": None} for each in old["attempts"]]
    answered = {"right": ["1l7kk0o", "1n6tszs", "hktidt"], "hinted": ["1fly2uy"], "wrong": ["1hu6ht"]}
    history = {
        "days": ["2026-12-24"],
        "answered": answered,
        "rounds": [],
        "games": [],
        "mistakes": [],
        "daily": {},
    }
    return old | history | NEW_IN_3 | {"solved": ["familiar-faces", "spadework"], "attempts": attempts}


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


def test_format_1_opens_whole_in_both_languages(page, lang):
    PROGRESS.put(page, FORMAT_1.read_text("utf-8"))
    page.goto(f"{lang}/progress/")
    for rule, status in (
        ("trio", "mastered"),
        ("escalera", "learning"),
        ("ace", "missed"),
        ("points", "new"),
    ):
        expect(page.locator(f"[data-rule={rule}]")).to_have_attribute("data-status", status)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    assert backed_up_progress(page) == migrated()

    page.goto(f"{lang}/themes/")
    ticked = page.locator(".is-done").evaluate_all("(rows) => rows.map((row) => row.dataset.slug)")
    assert ticked == ["familiar-faces", "spadework"]
    page.goto(f"{lang}/learn/")
    expect(page.locator(".tile.is-done")).to_have_count(2)
    page.locator("#resume").click()
    expect(page.locator("article[data-lesson=trios] [data-exercise].is-done")).to_have_count(1)


def test_format_2_opens_whole(page):
    PROGRESS.put(page, FORMAT_2.read_text("utf-8"))
    page.goto("en/progress/")
    assert backed_up_progress(page) == json.loads(FORMAT_2.read_bytes()) | NEW_IN_3


def test_a_position_answered_on_three_devices_counts_once(page):
    page.goto("en/progress/")
    for each in run("trio", "rrr"):
        theirs = record(format=2, solved=[], attempts=[each | {"position": "cards=5C 5D 5H&kind=meld"}])
        assert restore(page, json.dumps(theirs).encode())["progress"] in ("restored", "merged")
    expect(page.locator("[data-rule=trio] .state")).to_have_text("1 of 3 in a row")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_released_export_adds_to_what_is_there_and_only_once(page, encoding):
    own, theirs = attempt("points", "right") | {"position": None}, migrated()
    PROGRESS.put(page, record(lessons=["chile"], attempts=[own]))
    page.goto("fa/progress/")
    export = FORMAT_1.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert [restore(page, export)["progress"] for _ in range(2)] == ["merged", "same"]
    now = PROGRESS.read(page)
    assert len(now["answered"]["right"]) == len(theirs["answered"]["right"]) + 1
    assert now == theirs | {
        "reset": 0,
        "lessons": sorted(["chile", *theirs["lessons"]]),
        "attempts": [own, *theirs["attempts"]],
        "days": ["2023-11-14", *theirs["days"]],
        "answered": now["answered"],
    }


def test_a_newcomer_is_shown_a_way_in_and_no_zeros(page, lang):
    page.goto(f"{lang}/learn/trios/")
    page.goto(f"{lang}/progress/")
    expect(page.locator("#not-begun a.button")).to_have_count(2)
    expect(page.locator("#not-begun")).to_be_visible()
    assert not re.search(r"\d", page.locator("#progress").inner_text())
    assert_accessible(page)
    restore(page, FORMAT_1.read_bytes())
    expect(page.locator("#not-begun")).to_be_hidden()
    expect(page.locator("#no-rounds")).to_be_visible()
    assert not re.search(r"(?<!\d)[0۰]", page.locator("#totals").inner_text())


def test_totals_and_lessons_cover_every_course(page, published):
    slugs = [lesson.slug for lesson in published.course.lessons]
    required = [lesson.slug for lesson in published.course.lessons if not lesson.optional]
    done = [required[0], required[-1], next(slug for slug in slugs if slug not in required)]
    PROGRESS.put(page, json.loads(FORMAT_2.read_bytes()) | {"lessons": [*done, "a-lesson-since-removed"]})
    page.clock.set_fixed_time(CHRISTMAS)
    page.goto("en/progress/")
    assert texts(page, "[data-total]") == [
        f"2 of {len(required)}",
        "4 2 right unaided",
        "3 since 2 Nov",
        "2 1 won",
    ]
    rows = page.locator("li[data-lesson]").evaluate_all(
        "(rows) => rows.map((row) => [row.dataset.lesson, row.matches('.is-done')])"
    )
    assert rows == [[slug, slug in done] for slug in slugs]


@pytest.mark.parametrize(
    ("lang", "weekday", "practised", "earlier"),
    [("en", "Monday", ["21 Dec", "24 Dec"], "2 Nov"), ("fa", "شنبه", ["۳۰ آذر", "۳ دی"], "۱۱ آبان")],
)
def test_days_are_shown_in_the_readers_calendar(page, lang, weekday, practised, earlier):
    def dates():
        return [text.partition(":")[0] for text in texts(page, ".is-practised .unseen")]

    PROGRESS.put(page, FORMAT_2.read_text("utf-8"))
    page.clock.set_fixed_time(CHRISTMAS)
    page.goto(f"{lang}/progress/")
    assert texts(page, ".calendar th .unseen")[0] == weekday
    expect(page.locator(".calendar [aria-current] .day")).to_have_attribute("data-day", "2026-12-25")
    assert dates() == practised
    assert bool(re.search("[0-9]", "".join(texts(page, ".overview, .over-time")))) == (lang == "en")
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.click("#earlier")
    assert dates() == [earlier]
    expect(page.locator("#earlier")).to_be_disabled()


def test_reset_asks_first_and_another_tab_does_not_undo_it(page):
    PROGRESS.put(page, FORMAT_1.read_text("utf-8"))
    other = page.context.new_page()
    other.goto("fa/puzzles/?kind=meld")
    page.goto("en/progress/")
    page.locator("#reset").click()
    page.keyboard.press("Escape")
    assert len(PROGRESS.read(page)["attempts"]) == 5
    page.locator("#reset").click()
    page.get_by_role("button", name="Erase it").click()
    other.wait_for_function("(key) => JSON.parse(localStorage[key]).reset", arg=PROGRESS.key, polling=50)
    other.locator("[data-choice=legal]").click()
    expect(page.locator(".mark")).to_have_count(1)
    assert (PROGRESS.read(page)["lessons"], len(PROGRESS.read(page)["attempts"])) == ([], 1)


def test_two_tabs_that_write_at_once_lose_nothing(page):
    tabs = [page, page.context.new_page()]
    for tab, lang in zip(tabs, ("en", "fa"), strict=True):
        tab.goto(f"{lang}/progress/")
    for number, tab in enumerate(tabs):
        in_page(
            tab,
            "domain/progress/progress",
            """({solveExercise}, tab) => {
                const write = (n) => new Promise((resolve) => setTimeout(resolve, 5 * n))
                    .then(() => solveExercise(`${tab}/${n}`));
                self.written = Promise.all(Array.from({length: 60}, (_, n) => write(n)));
            }""",
            number,
        )
    for tab in tabs:
        tab.evaluate("written")
    # One reading only: while the tabs still pass copies around, the next may catch an older one.
    whole = page.wait_for_function(
        """(key) => {
            const {exercises} = JSON.parse(localStorage[key]);
            return exercises.length === 120 && exercises;
        }""",
        arg=PROGRESS.key,
        polling=100,
    )
    assert set(whole.json_value()) == {f"{tab}/{n}" for tab in range(2) for n in range(60)}


@pytest.mark.parametrize(
    ("script", "trouble"), [(BLOCKED, "blocked"), (FULL, "full")], ids=["blocked", "full"]
)
def test_the_trainer_works_without_storage_and_says_so(page, script, trouble):
    page.add_init_script(script)
    page.goto("fa/puzzles/?kind=meld")
    repeat = words_for("fa").messages["trainer.outcome.repeat"]
    for _ in range(2):
        title = page.locator(".stage:has(.question) h1").inner_text()
        page.locator("[data-choice=legal]").click()
        page.locator("[data-tool=afresh]").click()
        page.locator("[data-choice=legal]").click()
        expect(page.locator("#outcome")).to_have_text(repeat)
        page.locator("#next").click()
        expect(page.locator("h1")).not_to_have_text(title)
    expect(page.locator("[data-storage]")).to_have_attribute("data-storage", trouble)


@pytest.mark.parametrize(
    ("text", "trouble"),
    [('{"format": 1, "less', "damaged"), ('{"format": 1}', "damaged"), ('{"format": 4}', "newer")],
)
def test_a_record_that_cannot_be_read_is_never_overwritten(page, text, trouble):
    PROGRESS.put(page, text)
    page.goto("en/learn/trios/")
    page.goto("en/puzzles/?kind=meld")
    page.locator("[data-choice=legal]").click()
    expect(page.locator("[data-storage]")).to_have_attribute("data-storage", trouble)
    page.goto("en/progress/")
    page.locator("#reset").click()
    page.get_by_role("button", name="Erase it").click()
    expect(page.locator("[data-reset]")).to_have_attribute("data-reset", "failed")
    assert restore(page, FORMAT_1.read_bytes()) == {"progress": "unreadable"}
    assert PROGRESS.text(page) == text

    if trouble == "damaged":
        page.get_by_role("button", name="Keep it aside").click()
        assert len(PROGRESS.read(page)["attempts"]) == 5
        assert PROGRESS.kept_aside(page) == [text]


def test_starting_again_blanks_the_puzzles_and_exercises_of_every_tab(page, published):
    puzzle, other = published.puzzles["familiar-faces"], page.context.new_page()
    page.goto("en/puzzles/familiar-faces/")
    solve(page, puzzle.exercise.question)
    other.goto("en/learn/trios/#try-three-fives")
    exercise = other.locator("#try-three-fives")
    exercise.locator("[data-choice=legal]").click()
    expect(exercise).to_contain_class("is-done")

    page.goto("en/progress/")
    page.locator("#reset").click()
    page.get_by_role("button", name="Erase it").click()
    expect(exercise.locator("[data-correct]")).to_have_count(0)
    exercise.locator("[data-choice=legal]").click()
    expect(exercise).to_contain_class("is-done")
    page.go_back()
    expect(page.locator("#next")).to_have_text("Skip")
    solve(page, puzzle.exercise.question)
    assert [each["puzzle"] for each in PROGRESS.read(page)["attempts"]] == [puzzle.slug]


def test_continue_leads_to_the_open_exercise_of_the_lesson_last_worked_on(page):
    page.goto("en/learn/trios/#try-three-fives")
    page.locator("#try-three-fives [data-choice=legal]").click()
    verdict = page.locator("[data-correct=true]")
    expect(verdict.locator(".cite a")).to_have_count(1)  # The rule, and not the lesson that is open.
    assert verdict.locator(".cite a").get_attribute("href").endswith("/rules/#trio")
    expect(page.locator(".cite a[href$='/learn/trios/']")).to_have_count(0)
    page.goto("en/learn/the-ace/")
    page.goto("en/learn/")
    page.locator("#resume").click()
    expect(page.locator(".step:visible")).to_contain_text("Jacks, queens and kings")
    page.locator(".step:visible .onward .primary").click()
    expect(page.locator(".exercise:target")).to_have_attribute("data-exercise", "trios/finish-the-jacks")
    expect(page.locator(".exercise:target .felt")).to_be_in_viewport(ratio=1)

    page.goto("en/learn/the-ace/#whole")
    page.locator("[data-choice=legal]").first.click()
    expect(page.locator(".question-feedback [data-correct]").first).to_be_visible()
    page.goto("en/learn/")
    assert "/learn/the-ace/" in page.locator("#resume").get_attribute("href")


def test_a_lesson_that_gains_an_exercise_is_finished_inside_and_out(page, published):
    lesson = next(each for each in published.course.lessons if each.slug == "trios")
    *old, new = lesson.article.placed("exercise")
    PROGRESS.put(page, record(lessons=["trios"], exercises=[f"trios/{name}" for name in old]))
    page.goto("en/learn/")
    tile = page.locator(".tile.is-done")
    expect(tile.locator(".state")).to_have_text("done · new exercises: 1")
    tile.click()
    page.locator(".in-one-piece").click()
    expect(page.locator("#finish")).to_contain_class("is-finished")
    expect(page.get_by_role("link", name="Go to the new exercises (1)")).to_have_attribute(
        "href", f"#try-{new}"
    )


def test_accuracy_is_plotted_between_the_bots(page, published):
    shares = [(8, 10), (19, 20), (10, 10)]
    rounds = [
        {"id": f"r{n}", "at": LONG_AGO + n, "mistakes": of - n, "choices": of, "clean": n} for n, of in shares
    ]
    PROGRESS.put(
        page, json.loads(FORMAT_2.with_name("progress-format-3.json").read_bytes()) | {"rounds": rounds}
    )
    page.goto("en/progress/")
    assert texts(page, "#plot-table td:last-child") == ["80%", "100%", "95%"]
    bots = published.bot_accuracy
    assert texts(page, "[data-bot]") == [f"Easy bot: {bots['easy']:g}%", f"Strong bot: {bots['strong']:g}%"]
    middles = page.locator(".plot span, .plot path[class]").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect()).map(({top, bottom}) => top + bottom)"
    )
    values = [bots["easy"], bots["strong"], 80, 100, 95]
    assert [value for _, value in sorted(zip(middles, values, strict=True))] == sorted(values, reverse=True)
    assert texts(page, "[data-total=run], [data-total=deals]") == [
        "12 in “Keep going”",
        "1 beat the strong bot in 1",
    ]
    assert_accessible(page)
