"""Making and restoring a backup on progress/, as a learner does."""

import json

from tests.app_code import in_node
from tests.browser.storage import PROGRESS


def downloaded(page):
    with page.expect_download() as download:
        page.locator("#ways-out button").first.click()
    return download.value.path().read_bytes()


def backed_up_progress(page):
    return json.loads(downloaded(page))["records"][PROGRESS.key]


def backup_of(records):
    """What a browser that held these records would write, whether they are sound or not."""
    text = in_node("domain/backup/writing", "(app, records) => app.writeBackup(records)", records)
    return text.encode()


def offer(page, source, name="mine.json"):
    """Chooses bytes as a file, or pastes text."""
    page.locator("[data-report]").evaluate_all("(all) => all.forEach((old) => old.classList.add('old'))")
    if isinstance(source, str):
        page.fill("#pasted", source)
        page.click("#restore")
        return
    with page.expect_file_chooser() as chooser:
        page.click("#import")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": source})


def outcome(page):
    """Why the backup was refused, or what became of each part."""
    report = page.locator("[data-report]:not(.old)").get_attribute("data-report")
    if report.startswith("refused."):
        return report.removeprefix("refused.")
    lines = page.locator("[data-outcome]").evaluate_all("(all) => all.map((line) => line.dataset.outcome)")
    return dict(line.split() for line in lines)


def restore(page, source, name="mine.json"):
    offer(page, source, name)
    return outcome(page)
