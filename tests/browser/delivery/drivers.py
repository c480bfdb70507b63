"""Firefox and WebKit. Selenium drives them, since Playwright needs builds of its own."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.programs import environment, locate

PATIENCE_SECONDS = 90
NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)
# The site's own listener comes first, and keeps from this one a click that it takes for half of a double.
AIM = """arguments[0].scrollIntoView({block: "center", behavior: "instant"});
window.dropped = true;
addEventListener("click", () => { window.dropped = false }, {capture: true, once: true});"""


@contextmanager
def launch(name):
    with _webkit() if name == "webkit" else _firefox(name) as driver:
        yield driver


def _firefox(name):
    options = webdriver.FirefoxOptions()
    options.binary_location = locate(name)
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(locate("geckodriver"), env=environment(name)))


@contextmanager
def _webkit():
    """WebKitGTK cannot run without a screen, so it gets one of its own."""
    command = [locate("xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.add_argument("--automation")
            for browser in Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"):
                options.binary_location = str(browser)
            service = webdriver.WebKitGTKService(locate("webkit"), env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Tab:
    """Addresses count from the site's root. Whatever is looked for is waited for."""

    def __init__(self, driver, site_url):
        self.driver, self.site_url = driver, site_url

    def open(self, address):
        self.driver.get(self.site_url + address)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, NOT_YET)
        return wait.until(lambda _: condition(), f"Waited in vain for {what}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def text(self, selector):
        return self.until(lambda: self.find(selector).text, f"words in {selector}")

    def press(self, selector):
        """A driver is so quick that a click can count as the second of two. It then clicks again."""

        def pressed():
            shown = [each for each in self.all(selector) if each.is_displayed() and each.is_enabled()]
            for control in shown[:1]:
                self.driver.execute_script(AIM, control)
                control.click()
            return shown and not self.driver.execute_script("return window.dropped")

        self.until(pressed, f"{selector} to be shown")
