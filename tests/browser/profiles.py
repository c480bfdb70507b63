"""Browser profiles. A new tab's first page costs three times a later one, so tests take turns in a tab."""

from contextlib import ExitStack
from functools import partial
from inspect import getmembers
from urllib.parse import urljoin

from tests.browser.engines import WITHHELD, is_ours

# A page of the site's origin that runs nothing.
INERT = "licences/README.txt"
MOST_KEPT = 8
# The starts of the names of Playwright's calls whose effect outlasts the page that is open.
LASTING = ("add_", "expose_", "grant_", "route", "on", "close", "set_", "install", "pause_", "fast_")
USUAL_MEDIA = {"media": "null", "color_scheme": "light", "reduced_motion": "no-preference"}


class Profile:
    """A browser context with one tab, for one test.

    `faults` gets script errors, breaches of the content policy, and requests for what is outside the site.
    """

    stray_event = "request"

    def __init__(self, browser, *, scripts, engine, patience_ms, **options):
        self.context = context = browser.new_context(**options)
        self.faults = faults = []
        site_url = options["base_url"]
        context.set_default_timeout(patience_ms)
        for script in scripts:
            context.add_init_script(script)
        if not engine:
            context.add_cookies([{"name": WITHHELD, "value": "1", "url": urljoin(site_url, "/")}])
        context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        context.on(self.stray_event, lambda asked: is_ours(asked.url, site_url) or faults.append(asked.url))
        self.page = context.new_page()

    def make_as_new(self):
        return False


class ReusedProfile(Profile):
    """For one test after another."""

    # To hear of every request is slow. The site's host is the proxy here, and makes any stray one fail.
    stray_event = "requestfailed"

    def __init__(self, browser, **settings):
        super().__init__(browser, proxy={"server": urljoin(settings["base_url"], "/")}, **settings)
        self._devtools = self.context.new_cdp_session(self.page)
        self._viewport, self._undoing, self._is_spoilt = settings["viewport"], ExitStack(), False
        self._media = {name: settings.get(name, usual) for name, usual in USUAL_MEDIA.items()}
        for owner in (self.context, self.context.clock, self.page):
            for name, _ in getmembers(type(owner), callable):
                if name.startswith(LASTING) and name != "set_viewport_size":
                    setattr(owner, name, partial(self._note, getattr(owner, name)))

    def _note(self, call, *arguments, **options):
        result = call(*arguments, **options)
        if call.__name__ == "add_init_script":
            self._undoing.callback(result.close)
        else:
            self._is_spoilt = True
        return result

    def make_as_new(self):
        """Takes away all that a test has left, and says whether that could be done."""
        if self._is_spoilt:
            return False
        self._undoing.close()
        page, *others = self.context.pages
        for other in others:
            other.close()
        page.goto(INERT)
        if page.viewport_size != self._viewport:
            page.set_viewport_size(self._viewport)
        page.emulate_media(**self._media)
        page.mouse.move(-1, -1)
        self._devtools.send("Page.resetNavigationHistory")
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        return True


class Profiles:
    """Lends each profile to one test at a time."""

    def __init__(self):
        self._idle, self._lent = [], []

    def lend(self, browser, *, reuse, **settings):
        """A tab with empty storage of its own."""
        wanted = (browser, reuse, settings)
        if idle := next((one for one in self._idle if one[0] == wanted), None):
            self._idle.remove(idle)
        self._lent.append(idle or (wanted, (ReusedProfile if reuse else Profile)(browser, **settings)))
        return self._lent[-1][1].page

    def take_back(self):
        """Gives the faults of all that were lent."""
        faults = []
        while self._lent:
            wanted, profile = self._lent.pop()
            if profile.make_as_new():
                self._idle.insert(0, (wanted, profile))
            else:
                profile.context.close()
            faults += profile.faults
            profile.faults.clear()
        while len(self._idle) > MOST_KEPT:
            self._idle.pop()[1].context.close()
        return faults
