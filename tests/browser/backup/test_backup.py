"""One backup of all that is stored: made in three ways, and restored without losing anything."""

import json
import random
import re
import textwrap
from pathlib import Path

import pytest
from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.app_code import APP, in_page
from tests.browser.backups import backup_of, downloaded, offer, outcome, restore
from tests.browser.checks import assert_accessible, assert_in_plain_sight, assert_no_sideways_scroll
from tests.browser.records import record
from tests.browser.storage import FULL, GAME, HOUSE, PROGRESS, ROOM_AGAIN, SCORE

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
    assert keys - {"loba.language", "loba.persistence"} == set(RECORDS)


@pytest.mark.parametrize("source", [SAMPLE, SAMPLE_TEXT], ids=["file", "text"])
def test_format_1_restores_whole_and_only_once(page, source):
    open_with(page)
    expect(page.locator("#ways-out")).to_be_hidden()
    assert restore(page, source) == ALL_RESTORED
    assert parsed(page) == RECORDS
    assert restore(page, source) == dict.fromkeys(PARTS, "same")
    assert json.loads(downloaded(page))["records"] == RECORDS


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


def test_the_text_outlives_a_messenger_or_is_refused_with_the_cause(page):
    lines = SAMPLE_TEXT.split()
    assert len(lines) > 2
    json_text = SAMPLE.decode()
    persian_digits = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
    whole = {
        "wrapped": "\r\n".join(textwrap.wrap(SAMPLE_TEXT, 37, break_on_hyphens=False)),
        "quoted": textwrap.indent("\n".join(textwrap.wrap(SAMPLE_TEXT, 70)), "> "),
        "marked": "\u2067" + "\u200f".join(SAMPLE_TEXT) + "\u2069",
        "split": "".join(f"سارا, [25.12.26 10:04]\n{line}\n\n" for line in [*reversed(lines), lines[0]]),
        "retyped": SAMPLE_TEXT.translate(persian_digits).replace("-", "\u2013"),
        "file as a message": "Mine: \u200e" + json_text.replace('"', "”").replace(",", ",\n\u200f") + " ok",
    }
    flipped = lines[0][:-9] + lines[0][-9:].swapcase()
    refused = [
        ("", "empty"),
        ("hello", "not_backup"),
        (lines[0][:80], "broken"),
        (json_text[:-40], "broken"),
        (SAMPLE_TEXT[:-40], "incomplete"),
        (SAMPLE_TEXT.replace(lines[0], flipped), "altered"),
        (json_text.replace("Mateo", "Matea"), "altered"),
        (SAMPLE_TEXT + "[loba1-abc-1-1-e30]", "mixed"),
        (SAMPLE_TEXT.replace("[loba1", "[loba2"), "newer"),
        ("\n".join([lines[0], *lines[2:]]), "incomplete"),
    ]
    open_with(page)
    assert [restore(page, text) for text, _ in refused] == [cause for _, cause in refused]
    expect(page.locator("#report")).to_contain_text(f"of its {len(lines)} pieces: 2.")
    assert stored(page) == {}
    read = in_page(
        page,
        "features/backup/format",
        "(app, texts) => Promise.all(texts.map((text) => app.readBackup(text)))",
        [*whole.values()],
    )
    assert dict(zip(whole, read, strict=True)) == dict.fromkeys(whole, RECORDS)


def test_a_browser_that_cannot_compress_writes_text_that_any_can_read(page):
    page.add_init_script("delete self.CompressionStream; delete self.DecompressionStream")
    open_with(page, RECORDS)
    tap(page, "storage.copy")
    assert handed(page) == "copied"
    assert restore(page, page.input_value("#ways-out textarea")) == dict.fromkeys(PARTS, "same")
    assert restore(page, SAMPLE_TEXT) == "old_browser"


def test_a_bad_file_is_named_and_none_of_it_is_written(page):
    open_with(page, {PROGRESS.key: record(lessons=["chile"])})
    before, name = stored(page), "<img src=x>.json"
    for body, cause in (
        (b"", "empty"),
        (b"\xc3\x28", "not_backup"),
        (b"[" * 100_000 + b"]" * 100_000, "not_backup"),
        (b"null", "not_backup"),
        (b" " * 10_000_001, "too_large"),
        (json.dumps(json.loads(SAMPLE) | {"format": 2}).encode(), "newer"),
        (json.dumps(json.loads(SAMPLE) | {"format": None}).encode(), "altered"),
        (json.dumps(record(format="1")).encode(), "damaged"),
        (json.dumps(record(format=99)).encode(), "newer"),
        (json.dumps(record(lessons=[7])).encode(), "damaged"),
        (backup_of(page, RECORDS | {"loba.future": {"format": 1}}), "newer"),
        (backup_of(page, RECORDS | {GAME.key: {"format": 99}}), "newer"),
        (backup_of(page, RECORDS | {HOUSE.key: OWN_RULES | {"rules": "hokm"}}), "damaged"),
    ):
        assert restore(page, body, name) == cause
        expect(page.locator("#report")).to_contain_text(name)
    expect(page.locator("#report")).to_contain_text(ENGLISH.plain("backup.part.rules"))
    expect(page.locator("main img")).to_have_count(0)
    assert stored(page) == before


def test_a_mangled_record_is_refused_or_can_be_shown(page):
    rng, odd = random.Random(6), [None, True, -1, 0, 1.5, 1e300, "", "<b>", "__proto__", [], [[]], {}, [None]]

    def mangled(value):
        if rng.random() < 0.02:
            return rng.choice(odd)
        if isinstance(value, dict):
            return {key: mangled(item) for key, item in value.items() if rng.random() > 0.01}
        return [mangled(item) for item in value] if isinstance(value, list) else value

    samples = [*RECORDS.items(), *RELEASED.items()]
    open_with(page)
    outcomes = in_page(
        page,
        "features/backup/restore features/backup/refusal",
        """async ({restore, Refusal}, backups) => {
            const decline = (part, ...records) => void records.map(part.describe);
            const refused = (error) => (error instanceof Refusal ? error.message : error.stack);
            const outcomes = [];
            for (const records of backups) {
                outcomes.push(await restore(records, decline).then(([{outcome}]) => outcome, refused));
            }
            return outcomes;
        }""",
        [{key: mangled(sample)} for key, sample in samples * 40],
    )
    assert set(outcomes) - {"newer", "empty"} == {"restored", "merged", "same", "kept", "damaged"}
    page.reload()
    expect(page.locator("#totals")).to_be_visible()
    expect(page.locator("[data-storage]")).to_have_count(0)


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
    backup = backup_of(page, {SCORE.key: theirs})
    assert [restore(page, backup) for _ in range(2)] == [{"score": "merged"}, {"score": "same"}]
    found = [
        ("".join(sheet["names"]), *(hand["points"] for hand in sheet["rounds"][0]["hands"]))
        for sheet in SCORE.read(page)["games"]
    ]
    assert found == [
        *[("AB", 10, 20), ("AB", 1, 2), ("AB", 1, 9)],
        *[("AB", 3, 4), ("AC", 3, 4), ("AB", 5, 6), ("AB", 7, 8)],
    ]


def test_a_game_and_table_rules_are_replaced_only_if_the_learner_agrees(new_page):
    page = new_page()
    open_with(page, {GAME.key: OWN_GAME, HOUSE.key: OWN_RULES})
    before = stored(page)
    offer(page, SAMPLE)
    expect(page.locator("dialog")).to_contain_text("practice game")
    page.keyboard.press("Escape")
    expect(page.locator("dialog dd")).to_have_text([re.compile("^Carioca"), re.compile("^Chile")])
    assert_accessible(page)
    assert stored(page) == before
    tap(page, "backup.replace.theirs")
    assert outcome(page) == ALL_RESTORED | {"game": "kept"}
    assert (GAME.read(page), HOUSE.read(page)) == (OWN_GAME, RECORDS[HOUSE.key])
    assert "loba.hand" not in stored(page)

    offer(page, backup_of(page, {GAME.key: RECORDS[GAME.key] | {"opponents": []}}))
    tap(page, "backup.replace.theirs")
    assert (outcome(page), GAME.read(page)) == ({"game": "unsound"}, OWN_GAME)
    offer(page, SAMPLE)
    tap(page, "backup.replace.theirs")
    assert outcome(page) == dict.fromkeys(PARTS, "same") | {"game": "restored"}
    assert parsed(page) == RECORDS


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
    page.evaluate(ROOM_AGAIN)
    assert set(restore(page, SAMPLE).values()) == {"merged", "restored"}
    assert set(stored(page)) == set(RECORDS)
    assert PROGRESS.read(page)["lessons"] == sorted(["chile", *RECORDS[PROGRESS.key]["lessons"]])


def test_a_record_that_cannot_be_read_is_left_out_left_alone_and_can_be_copied(page):
    unreadable = {SCORE.key: '{"format": 1, "gam', GAME.key: '{"format": 99}'}
    open_with(page, unreadable | {HOUSE.key: RECORDS[HOUSE.key]})
    expect(page.locator("#contents strong")).to_contain_text("Score sheets, Practice game")
    assert list(json.loads(downloaded(page))["records"]) == [HOUSE.key]
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    assert restore(page, SAMPLE) == ALL_RESTORED | {
        "score": "unreadable",
        "game": "unreadable",
        "rules": "same",
    }
    assert stored(page).items() >= unreadable.items()

    for part, key in (("score", SCORE.key), ("game", GAME.key)):
        tap(page.locator(f"#unreadable-{part}"), "storage.copy")
        expect(page.locator(f"#unreadable-{part} [data-handed=copied]")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") == unreadable[key]
    tap(page, "storage.set_aside")
    expect(page.locator("#unreadable-score")).to_be_hidden()
    assert (SCORE.read(page), SCORE.kept_aside(page)) == (RECORDS[SCORE.key], [unreadable[SCORE.key]])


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
