"""One backup of all that is stored: made in three ways, and restored without losing anything."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.app_code import APP
from tests.browser.backups import backup_of, downloaded, offer, outcome, restore
from tests.browser.checks import (
    SMALL_PHONE,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
)
from tests.browser.records import record
from tests.browser.storage import FILL_UP, FULL, GAME, HOUSE, PROGRESS, ROOM_AGAIN, SCORE

HERE = Path(__file__).parents[1]
ENGLISH = words_for("en")
SAMPLE = (HERE / "backup-format-1.json").read_bytes()
SAMPLE_TEXT = (HERE / "backup-format-1.txt").read_text("utf-8")
RECORDS = json.loads(SAMPLE)["records"]
RELEASED = {
    PROGRESS.key: json.loads((HERE / "progress-format-1.json").read_bytes()),
    SCORE.key: json.loads((HERE / "score-format-1.json").read_bytes()),
    GAME.key: json.loads((HERE.parent / "engine/practice/save-format-1.json").read_bytes()),
}
PARTS = ["progress", "score", "game", "rules", "first"]
ALL_RESTORED = dict.fromkeys(PARTS, "restored")
OWN_RULES = {"format": 1, "rules": "carioca", "options": {"wrap": True}}
OWN_GAME = RELEASED[GAME.key] | {"next_deal": 1}


@pytest.fixture
def page(new_page):
    return new_page(engine=False, permissions=["clipboard-read", "clipboard-write"])


def open_with(page, records=None, lang="en"):
    page.goto("en/credits/")
    texts = {
        key: each if isinstance(each, str) else json.dumps(each) for key, each in (records or {}).items()
    }
    page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    page.goto(f"{lang}/progress/#backup")


def stored(page):
    """The text of every record and note that is the learner's."""
    everything = page.evaluate("({...localStorage})")
    return {key: text for key, text in everything.items() if key not in ("loba.language", "loba.persistence")}


def parsed(page):
    return {key: json.loads(text) for key, text in stored(page).items()}


def tap(within, message):
    within.get_by_role("button", name=ENGLISH.plain(message), exact=True).click()


def handed(page):
    return page.locator("[data-handed]").get_attribute("data-handed")


def test_every_key_that_the_site_stores_is_in_the_sample():
    scripts = [path.read_text("utf-8") for path in APP.rglob("*.ts*")]
    storing = [script for script in scripts if re.search(r"localStorage\.|new (Store|Note)\b", script)]
    keys = {key for script in storing for key in re.findall(r'(?:\(|\bKEY = )"(loba\.[\w.-]+)"', script)}
    # Shared deals are newer than the sample. tests/app/test_kept_deals.py backs them up.
    assert keys - {"loba.language", "loba.persistence"} == {*RECORDS, "loba.deals"}


def test_what_the_first_release_stored_moves_to_another_browser(page, new_page):
    open_with(page, RELEASED)
    tap(page, "storage.copy")
    assert handed(page) == "copied"
    other = new_page()
    open_with(other, lang="fa")
    text = page.evaluate("navigator.clipboard.readText()")
    assert restore(other, text) == dict.fromkeys(["progress", "score", "game"], "restored")
    assert_in_plain_sight(other.locator("[data-report]"))
    sent, arrived = (json.loads(downloaded(each))["records"] for each in (page, other))
    assert arrived == sent | {PROGRESS.key: sent[PROGRESS.key] | {"reset": 0}}
    other.goto("fa/score/")
    expect(other.locator("#game")).to_contain_text("امیرحسین")
    other.goto("fa/play/")
    hand = RELEASED[GAME.key]["position"]["hands"][0].split()
    expect(other.locator("#hand [data-card]")).to_have_count(len(hand))


def test_a_browser_that_cannot_compress_writes_text_that_any_can_read(page):
    page.add_init_script("delete self.CompressionStream; delete self.DecompressionStream")
    open_with(page, RECORDS)
    tap(page, "storage.copy")
    assert handed(page) == "copied"
    assert restore(page, page.input_value("#ways-out textarea")) == dict.fromkeys(PARTS, "same")
    assert restore(page, SAMPLE_TEXT) == "old_browser"


def test_sheets_merge_score_by_score_and_a_clash_keeps_both(page):
    def sheets(*games):
        common = {"started": 0, "names": ["A", "B"], "firstDealer": 0, "rules": "loba", "options": {}}
        return {"format": 1, "games": [common | game for game in games]}

    def game(name, *points, **fields):
        return {"id": name, "hands": [[each and {"points": each} for each in points]]} | fields

    here = sheets(game("joins", 10, None), game("clashes", 1, 2), game("renamed", 3, 4), game("ours", 5, 6))
    theirs = sheets(
        game("theirs", 7, 8),
        game("joins", None, 20),
        game("clashes", 1, 9),
        game("renamed", 3, 4, names=["A", "C"]),
    )
    open_with(page, {SCORE.key: here})
    backup = backup_of({SCORE.key: theirs})
    assert [restore(page, backup) for _ in range(2)] == [{"score": "merged"}, {"score": "same"}]
    found = [
        ("".join(sheet["names"]), *(hand["points"] for hand in sheet["rounds"][0]["hands"]))
        for sheet in SCORE.read(page)["games"]
    ]
    assert found == [
        *[("AB", 10, 20), ("AB", 1, 2), ("AB", 1, 9)],
        *[("AB", 3, 4), ("AC", 3, 4), ("AB", 5, 6), ("AB", 7, 8)],
    ]


@pytest.mark.pyodide
def test_a_game_and_table_rules_are_replaced_only_if_the_learner_agrees(new_page):
    page = new_page()
    open_with(page, {GAME.key: OWN_GAME, HOUSE.key: OWN_RULES})
    before = stored(page)
    offer(page, SAMPLE)
    expect(page.locator("dialog")).to_contain_text("practice game")
    expect(page.locator("[data-further]")).to_have_text(ENGLISH.plain("backup.replace.game.further.there"))
    page.keyboard.press("Escape")
    expect(page.locator("dialog dd")).to_have_text([re.compile("^Carioca"), re.compile("^Chile")])
    assert_accessible(page)
    assert stored(page) == before
    tap(page, "backup.replace.theirs")
    assert outcome(page) == ALL_RESTORED | {"game": "kept"}
    assert (GAME.read(page), HOUSE.read(page)) == (OWN_GAME, RECORDS[HOUSE.key])
    assert "loba.hand" not in stored(page)

    offer(page, backup_of({GAME.key: RECORDS[GAME.key] | {"opponents": []}}))
    tap(page, "backup.replace.theirs")
    assert (outcome(page), GAME.read(page)) == ({"game": "unsound"}, OWN_GAME)
    offer(page, SAMPLE)
    tap(page, "backup.replace.theirs")
    assert outcome(page) == dict.fromkeys(PARTS, "same") | {"game": "restored"}
    assert (GAME.read(page), parsed(page)["loba.hand"]) == (RECORDS[GAME.key], RECORDS["loba.hand"])


def test_a_game_that_another_tab_saves_during_a_question_stays(page):
    open_with(page, {HOUSE.key: OWN_RULES})
    offer(page, SAMPLE)
    expect(page.locator("dialog")).to_be_visible()
    GAME.put(page.context.new_page(), OWN_GAME)
    page.wait_for_function("(key) => localStorage[key]", arg=GAME.key)
    tap(page, "backup.replace.theirs")
    assert (outcome(page)["game"], GAME.read(page)) == ("kept", OWN_GAME)


def test_full_storage_loses_nothing_and_a_later_try_works(page):
    open_with(page, {PROGRESS.key: record(lessons=["chile"]), HOUSE.key: OWN_RULES})
    before = stored(page)
    page.evaluate(FULL)
    offer(page, SAMPLE)
    tap(page, "backup.replace.theirs")
    assert (outcome(page), stored(page)) == (dict.fromkeys(PARTS, "unsaved"), before)
    expect(page.locator("[data-storage=full]")).to_have_count(1)
    page.evaluate(ROOM_AGAIN)
    assert set(restore(page, SAMPLE).values()) == {"merged", "restored"}
    assert set(stored(page)) == set(RECORDS)
    assert PROGRESS.read(page)["lessons"] == sorted(["chile", *RECORDS[PROGRESS.key]["lessons"]])


def test_inside_a_messenger_the_text_can_be_copied_by_hand(page):
    page.add_init_script("""
        delete Navigator.prototype.clipboard;
        delete Navigator.prototype.share;
        HTMLAnchorElement.prototype.click = () => {};
        document.execCommand = () => false;
    """)
    open_with(page, RECORDS)
    expect(page.locator("#ways-out button")).to_have_count(2)
    tap(page, "storage.download")
    expect(page.locator("[data-handed=file]")).to_contain_text(ENGLISH.plain("storage.copy"))
    tap(page, "storage.copy")
    assert_in_plain_sight(page.locator("[data-handed=not_copied]"), page.locator("#ways-out textarea"))
    selected = page.evaluate("String(getSelection())")
    assert restore(page, selected) == dict.fromkeys(PARTS, "same")


@pytest.mark.parametrize("takes_files", [True, False])
def test_what_the_share_sheet_is_given_restores(page, takes_files):
    page.add_init_script(f"navigator.canShare = () => {json.dumps(takes_files)}")
    page.add_init_script("""navigator.share = async ({files, text}) => {
        if (self.shared) throw new DOMException("", "AbortError");
        self.shared = text ?? await files[0].text();
    }; undefined""")
    open_with(page, RECORDS)
    tap(page, "storage.share")
    assert handed(page) == "shared"
    shared = page.evaluate("shared")
    assert shared.startswith("{") == takes_files
    assert restore(page, shared) == dict.fromkeys(PARTS, "same")
    tap(page, "storage.share")
    expect(page.locator("[data-handed=not_shared]")).to_be_visible()


@pytest.mark.parametrize("address", ["fa/score/", "fa/play/"])
def test_the_pad_and_the_table_lead_to_the_backup(page, address):
    page.goto(address)
    page.click("main a[href$='progress/#backup']")
    expect(page.locator("#backup h2")).to_be_in_viewport()


def test_the_backup_follows_another_tab(page):
    open_with(page, {HOUSE.key: OWN_RULES})
    tap(page, "storage.copy")
    assert handed(page) == "copied"
    GAME.put(page.context.new_page(), OWN_GAME)
    expect(page.locator("[data-handed]")).to_have_count(0)
    assert json.loads(downloaded(page))["records"] == {GAME.key: OWN_GAME, HOUSE.key: OWN_RULES}


def test_a_refusal_names_the_file_the_part_or_the_missing_piece(page):
    open_with(page)
    expect(page.locator("#ways-out")).to_be_hidden()
    name, lines, report = "<img src=x>.json", SAMPLE_TEXT.split(), page.locator("#report")
    assert restore(page, backup_of(RECORDS | {HOUSE.key: OWN_RULES | {"rules": "hokm"}}), name) == "damaged"
    expect(report).to_contain_text(name)
    expect(report).to_contain_text(ENGLISH.plain("backup.part.rules"))
    expect(page.locator("main img")).to_have_count(0)
    assert restore(page, SAMPLE.decode().encode("utf-16-le")) == "not_backup"
    expect(report).to_contain_text("UTF-8")
    assert restore(page, "\n".join([lines[0], *lines[2:]])) == "incomplete"
    expect(report).to_contain_text(f"of its {len(lines)} pieces: 2.")
    assert stored(page) == {}


def test_a_record_that_cannot_be_read_is_backed_up_left_alone_and_can_be_copied(page):
    unreadable = {SCORE.key: '{"format": 1, "gam', GAME.key: '{"format": 99}'}
    open_with(page, unreadable | {HOUSE.key: RECORDS[HOUSE.key]})
    expect(page.locator("#contents")).to_contain_text(ENGLISH.plain("backup.part.unreadable"))
    assert [*json.loads(downloaded(page))["records"].values()] == [*unreadable.values(), RECORDS[HOUSE.key]]
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    for part in ("score", "game"):
        tap(page.locator(f"#unreadable-{part}"), "storage.copy")
        expect(page.locator(f"#unreadable-{part} [data-handed=copied]")).to_be_visible()
        assert restore(page, page.evaluate("navigator.clipboard.readText()")) == {"unreadable": "same"}

    left = {"score": "unreadable", "game": "unreadable", "rules": "same"}
    assert restore(page, SAMPLE) == ALL_RESTORED | left
    assert stored(page).items() >= unreadable.items()
    tap(page, "storage.set_aside")
    expect(page.locator("#unreadable-score")).to_be_hidden()
    assert SCORE.kept_aside(page) == [unreadable[SCORE.key]]
    assert restore(page, SAMPLE)["score"] == "same"


def test_with_storage_full_the_warning_is_in_sight_and_no_link_loses_what_is_unsaved(new_page):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    page.goto("en/credits/")
    page.evaluate(FILL_UP)
    page.goto("en/score/")
    page.click("#start")
    page.locator(".footer").scroll_into_view_if_needed()
    assert_in_plain_sight(page.locator("[data-storage=full]"))
    tap(page, "storage.rescue.open")
    assert_accessible(page)
    with page.expect_download() as download:
        tap(page, "storage.download")
    copy = download.value.path().read_bytes()
    tap(page, "storage.rescue.close")

    page.click(".footer a[href$='progress/']")
    assert_in_plain_sight(page.locator("[data-storage=full]"))
    assert json.loads(downloaded(page))["records"] == json.loads(copy)["records"]
    page.evaluate("localStorage.clear()")
    page.goto("en/score/")
    expect(page.locator("[data-storage]")).to_have_count(0)
    assert SCORE.read(page) == json.loads(copy)["records"][SCORE.key]

    other = new_page(engine=False)
    open_with(other)
    assert restore(other, copy) == {"score": "restored"}


def test_if_the_tab_has_no_room_either_the_browser_asks_before_leaving(page):
    page.add_init_script(FULL)
    page.goto("en/score/")
    page.click("#start")
    expect(page.locator("[data-storage=full]")).to_be_visible()
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    with page.expect_event("dialog"):
        page.locator(".brand").click(no_wait_after=True)
    assert (asked, page.url.endswith("/score/")) == (["beforeunload"], True)
