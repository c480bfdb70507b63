"""The site's records in localStorage: put there, read back, and kept from being saved."""

import json
from dataclasses import dataclass

from tests.browser.checks import address_of
from tests.browser.profiles import INERT

# Scripts for `add_init_script` or `evaluate`.
BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(self, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# In this tab alone, until ROOM_AGAIN.
FULL = """{
  const { setItem } = Storage.prototype;
  self.storageIsFull = true;
  Storage.prototype.setItem = function (key, value) {
    if (self.storageIsFull) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, value);
  };
  undefined;
}"""
# Really fills localStorage, for every tab.
FILL_UP = """() => {
  for (let size = 2 ** 23, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
ROOM_AGAIN = "self.storageIsFull = false"


@dataclass(frozen=True)
class Record:
    key: str

    def put(self, page, value):
        """Stores text as it is, and anything else as JSON. Leaves the page on one that reads no record."""
        if not address_of(page).endswith(INERT):
            page.goto(INERT)
        text = value if isinstance(value, str) else json.dumps(value)
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [self.key, text])

    def text(self, page):
        return page.evaluate("(key) => localStorage.getItem(key)", self.key)

    def read(self, page):
        return json.loads(self.text(page))

    def kept_aside(self, page):
        everything = page.evaluate("({...localStorage})")
        return [text for key, text in everything.items() if key.startswith(f"{self.key}.kept.")]


PROGRESS = Record("loba.progress")
GAME = Record("loba.game")
DEALS = Record("loba.deals")
SCORE = Record("loba.score")
HOUSE = Record("loba.house")
