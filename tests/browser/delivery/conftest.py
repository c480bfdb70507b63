"""How the site reaches a reader: faults, offline use, hosts and browsers. Each test has a host of its own."""

import shutil
import tempfile
from pathlib import Path

import pytest

from loba_site.build import build_site
from loba_site.render import assets
from loba_site.runtime import compiling
from loba_site.source.files import CONTENT
from tests.browser.delivery.steps import NEW_NAME, NEW_WORDS, OLD_WORDS
from tests.browser.hosting import FaultyHost
from tests.builds import shared_build
from tools.browser import TAP_THE_LINE, UNWANTED_FEATURES
from tools.programs import locate


@pytest.fixture
def host(built_site):
    with FaultyHost(built_site.parent) as host:
        yield host


@pytest.fixture
def site_url(host, built_site):
    return f"{host.url}{built_site.name}/"


@pytest.fixture(scope="module")
def whole_browser(playwright):
    """For what the headless shell does otherwise. It also keeps pages for Back."""
    with playwright.chromium.launch(
        executable_path=locate("chromium"),
        args=[f"--disable-features={UNWANTED_FEATURES}"],
        ignore_default_args=["--disable-back-forward-cache"],
    ) as browser:
        yield browser


@pytest.fixture
def sharing():
    """As the site ships to Chromium. `OWN_WAY` and `BOTH_WAYS` mark the tests that differ."""
    return True


@pytest.fixture
def browser(chromium):
    return chromium(paints=True)


@pytest.fixture
def reuse():
    return False


@pytest.fixture
def init_scripts():
    return [TAP_THE_LINE]


@pytest.fixture(scope="session")
def next_release():
    """The folder of a host whose site has other pages, assets and engine messages, but the same runtime."""

    def replace(files, old, new):
        for file in files:
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")

    def build(out):
        with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
            content = shutil.copytree(CONTENT, Path(scratch, "content"))
            replace([content / "text/en/site/site.yaml"], "name: Loba", f"name: {NEW_NAME}")
            replace(content.glob("text/en/engine/*.yaml"), OLD_WORDS, NEW_WORDS)
            styles = assets.art_css()
            patch.setattr(assets, "art_css", lambda: styles + ".added{color:red}")
            build_site(out, content=content)

    return shared_build("next", build, [Path(__file__)]).parent


@pytest.fixture(scope="session")
def next_engine():
    """The same for a site whose engine has one more module, `loba.added`."""

    def build(out):
        sources = compiling.engine_sources() | {"loba/added.py": b"ANSWER = 42\n"}
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(compiling, "engine_sources", lambda: sources)
            build_site(out)

    return shared_build("engine", build, [Path(__file__)]).parent
