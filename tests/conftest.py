import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from loba_site.build import build_site
from loba_site.model.languages import words_for
from tests.builds import shared_build
from tests.content_copies import published_content

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# A run keeps most of what it loads, and the usual search for garbage would go through it again and again.
gc.set_threshold(100_000)


@pytest.fixture(scope="session", params=["en", "fa"])
def words(request):
    """The real messages, once for each language."""
    return words_for(request.param)


@pytest.fixture(scope="session")
def published():
    """All of content/, as the build reads it."""
    return published_content()


@pytest.fixture(scope="session")
def built_site():
    """The folder of the whole site, built once. Tests must not change it."""
    return shared_build("site", build_site)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser test spends a third of its time waiting for frames."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "built_site" in item.fixturenames:
            item.add_marker(pytest.mark.runtime)
