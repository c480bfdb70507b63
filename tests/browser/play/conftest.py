import pytest

from tests.browser.timers import SHORT_PAUSES


@pytest.fixture
def init_scripts(init_scripts):
    return [*init_scripts, SHORT_PAUSES]
