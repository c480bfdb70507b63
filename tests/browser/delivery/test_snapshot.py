"""The snapshot is only a short cut: whatever becomes of it, the reader gets a verdict and sees no fault."""

import pytest

from tests.app_code import in_node, in_page
from tests.browser import hosting
from tests.browser.delivery.steps import (
    BOTH_WAYS,
    NOTE_STATES,
    OWN_WAY,
    crash,
    end_the_worker,
    spoil_the_meld,
)
from tests.browser.hosting import CHECK, WASM, assert_verdict
from tools.workers import HEAP_BYTES, in_python, in_worker

SNAPSHOTS = """async () => {
    const cache = await caches.open("loba short cuts /sub-path/");
    return {cache, keys: (await cache.keys()).filter(({url}) => url.includes("?snapshot"))};
}"""
FORMAT = "platform/engine/snapshot-format"
# Its stored size, the heap that it fills, and which of some words are in its memory.
INSPECT = f"""async ({{unpackMemory}}, words) => {{
    const {{cache, keys: [key]}} = await ({SNAPSHOTS})();
    const stored = await (await cache.match(key)).arrayBuffer();
    const memory = await unpackMemory(stored);
    const text = new TextDecoder().decode(memory);
    return [stored.byteLength, memory.length, words.filter((word) => text.includes(word))];
}}"""
# Its hash is right, but Python cannot run on it.
WIPE_MOST_OF_THE_MEMORY = f"""async ({{packMemory, unpackMemory}}) => {{
    const {{cache, keys: [key]}} = await ({SNAPSHOTS})();
    const memory = await unpackMemory(await (await cache.match(key)).arrayBuffer());
    await cache.put(key, new Response(await packMemory(memory.fill(255, 5e6))));
}}"""
# Bytes that are zero in a range, and nowhere else. It gives how many came back wrong.
THERE_AND_BACK = """async ({packMemory, unpackMemory}, [length, from, to]) => {
    const memory = new Uint8Array(length).map((_, place) => 1 + place % 251).fill(0, from, to);
    const back = await unpackMemory(await (await packMemory(memory)).arrayBuffer());
    return [back.length, back.filter((byte, place) => byte !== memory[place]).length];
}"""
AS_OF_ANOTHER_RUNTIME = f"""async () => {{
    const {{cache, keys: [key]}} = await ({SNAPSHOTS})();
    await cache.put(key.url.replace("/runtime/", "/runtime/0"), await cache.match(key));
    await cache.delete(key);
}}"""
COUNT = f"async () => (await ({SNAPSHOTS})()).keys.length"


@pytest.fixture
def browser(whole_browser):
    """Debian's headless shell dies when wasm writes out of bounds, as a Python on a spoilt memory does."""
    return whole_browser


def visit(page, snapshot, address=CHECK):
    """With a worker that starts for this page."""
    end_the_worker(page)
    page.add_init_script(NOTE_STATES)
    page.goto(f"en/{address}")
    page.wait_for_selector("html[data-snapshot]", state="attached")
    assert page.get_attribute("html", "data-snapshot") == snapshot
    assert "failed" not in page.evaluate("states")
    if address == CHECK:
        assert_verdict(page)


def test_it_is_small_holds_nothing_of_the_learners_and_repeats_no_random_numbers(page):
    visit(page, "made", "check/?cards=Shirin")
    page.get_by_text("Shirin").first.wait_for()
    size, filled, found = in_page(page, FORMAT, INSPECT, ["Shirin", "loba_start"])
    assert (size <= 10_000_000, found) == (True, ["loba_start"])
    assert filled < in_worker(page, HEAP_BYTES), "The engine has outgrown Pyodide's first heap"

    drawn = set()
    for _ in range(2):
        visit(page, "used")
        drawn.add(in_python(page, "import random; random.random()"))
    assert len(drawn) == 2


def test_any_memory_comes_back_as_it_was_stored():
    for length, zeros in [(4, (0, 0)), (65_536, (0, 65_536)), (12_000_004, (1_000_001, 4_000_003))]:
        assert in_node(FORMAT, THERE_AND_BACK, [length, *zeros]) == [length, 0]


@BOTH_WAYS
def test_a_damaged_or_stale_one_is_made_again_and_a_refused_one_is_given_up(page, host):
    visit(page, "made")
    assert page.evaluate(hosting.ROT, "?snapshot") == 1
    visit(page, "made")

    page.evaluate(AS_OF_ANOTHER_RUNTIME)
    visit(page, "made")
    assert page.evaluate(COUNT) == 1

    in_page(page, FORMAT, WIPE_MOST_OF_THE_MEMORY)
    visit(page, "none")
    visit(page, "none")
    assert host.count(WASM) == 1


@OWN_WAY
def test_a_restored_worker_that_dies_is_replaced_unseen(page):
    visit(page, "made")
    visit(page, "used")
    with page.expect_worker():
        crash(page)
    spoil_the_meld(page)
    assert "failed" not in page.evaluate("states")


MAKER, BOTH = ["snapshot-worker.js"], ["snapshot-worker.js", "worker.js"]


@pytest.mark.parametrize(
    ("scripts", "trouble"),
    [
        (MAKER, "throw new Error('out of memory');"),
        (MAKER, "delete self.CompressionStream;"),
        (MAKER, "self.CompressionStream = function () { return new TransformStream() };"),  # Too large.
        (BOTH, "Cache.prototype.put = async () => { throw new DOMException('', 'QuotaExceededError') };"),
        (BOTH, "delete WorkerGlobalScope.prototype.caches;"),
    ],
)
def test_the_engine_does_without_one_that_cannot_be_made_or_kept(page, host, scripts, trouble):
    host.faults.update(dict.fromkeys(scripts, hosting.after(trouble)))
    visit(page, "none")


def test_no_answer_waits_for_the_making_of_one_and_the_next_page_takes_it_up(page, host):
    host.faults["snapshot-worker.js"] = hosting.after("await new Promise(() => {});")
    with page.expect_worker(lambda worker: worker.url.endswith("snapshot-worker.js")):
        page.goto(f"en/{CHECK}")
    spoil_the_meld(page)

    host.faults.clear()
    page.goto("en/rules/")
    hosting.wait_for_state(page, "snapshot", "made")
