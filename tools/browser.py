"""A fresh build of the site, and a browser to open it in."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.programs import locate

PROJECT = Path(__file__).parent.parent
PATIENCE_MS = 300_000
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# Each window of a whole Chromium starts renderers that no test needs, such as two for its address bar.
# This list replaces Playwright's own, so its second line repeats what matters of that.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,AimEnabled,OptimizationHints,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,PaintHolding"
)
# A test's pages live for a second or two, and gain nothing from optimised code or from a frame each.
THRIFTY = [
    f"--disable-features={UNWANTED_FEATURES},ThirdPartyStoragePartitioning,RenderDocument",
    "--disable-site-isolation-trials",
    "--js-flags=--no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=32",
]
# Pages are laid out and take taps as ever, but no picture is loaded and no pixel is filled in.
# The second replaces Playwright's own settings, so it repeats them: there is a mouse.
UNPAINTED = [
    "--force-gpu-mem-available-mb=0",
    "--blink-settings=imagesEnabled=false,"
    "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
]
# As in a browser that keeps no shared worker between pages.
OWN_WORKER = "delete self.SharedWorker"
# An init script. It gives the page `askEngine(call, fields)`, which uses the page's own line to the worker.
TAP_THE_LINE = """{
  let line, lastId = 0;
  for (const {prototype} of [Worker, MessagePort]) {
    const {postMessage} = prototype;
    prototype.postMessage = function (...sent) {
      if (sent[0]?.type === "load") line = this;
      return postMessage.apply(this, sent);
    };
  }
  self.askEngine = (call, fields) => new Promise((resolve) => {
    const id = --lastId, request = JSON.stringify({lang: document.documentElement.lang, ...fields, call});
    line.addEventListener("message", function hear({data}) {
      if (data.id !== id) return;
      line.removeEventListener("message", hear);
      resolve(JSON.parse(data.answer));
    });
    line.postMessage({type: "ask", id, request});
  });
  undefined;
}"""


@contextlib.contextmanager
def built_site() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        command = [sys.executable, str(PROJECT / "build.py"), "--out", str(site)]
        subprocess.run(command, check=True, stdout=sys.stderr)
        yield site


def launch_lightest(playwright: Playwright, *, paints: bool) -> Browser:
    """For tests. The headless shell, where there is one, needs half the processor of a whole Chromium."""
    whole, args = locate("chromium"), THRIFTY if paints else THRIFTY + UNPAINTED
    if whole == playwright.chromium.executable_path:
        return playwright.chromium.launch(args=args)  # Playwright got the shell with it.
    if not os.environ.get("LOBA_CHROMIUM") and (shell := shutil.which("chromium-headless-shell")):
        return playwright.chromium.launch(executable_path=shell, args=args)
    return playwright.chromium.launch(executable_path=whole, args=args)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=locate("chromium"))
