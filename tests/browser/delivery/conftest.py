"""How the site reaches a reader: faults, offline use, hosts and browsers. Each test has a host of its own."""

import pytest

from tests.browser.hosting import FaultyHost


@pytest.fixture
def host(built_site):
    with FaultyHost(built_site.parent) as host:
        yield host


@pytest.fixture
def site_url(host, built_site):
    return f"{host.url}{built_site.name}/"
