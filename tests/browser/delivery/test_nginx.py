"""The site on a real nginx, with the types that it ships with, under a sub-path."""

import getpass
import re
import socket
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import hosting
from tests.browser.checks import wait_for_engine
from tests.browser.delivery.steps import OWN_WAY
from tools.programs import locate

SUB_PATH = "games/loba"
CONFIGURATION = """
daemon off;
user {user};
pid nginx.pid;
events {{}}
http {{
    include "{types}";
    default_type application/octet-stream;
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port};
        root "{root}";
        {additions}
    }}
}}
"""


def stock_types(nginx):
    built_with = subprocess.run([nginx, "-V"], capture_output=True, text=True, check=True).stderr
    options = dict(re.findall(r"--([\w-]+)=(\S+)", built_with))
    return Path(options.get("prefix", ""), options.get("conf-path", "conf/nginx.conf")).with_name(
        "mime.types"
    )


def from_the_doc():
    return re.search(
        r"(?s)```nginx\n(.*?)```", (Path(__file__).parents[3] / "docs/deployment.md").read_text("utf-8")
    )[1]


@pytest.fixture
def additions():
    return ""


@pytest.fixture
def site_url(built_site, tmp_path, additions):
    nginx, root = locate("nginx"), tmp_path / "www"
    (root / SUB_PATH).parent.mkdir(parents=True)
    (root / SUB_PATH).symlink_to(built_site)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    settings = {"user": getpass.getuser(), "types": stock_types(nginx), "port": port, "root": root}
    (tmp_path / "nginx.conf").write_text(CONFIGURATION.format(**settings, additions=additions), "utf-8")
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as server:
        while not (tmp_path / "nginx.pid").exists():  # It is written once the port is open.
            assert server.poll() is None, "nginx did not start"
            time.sleep(0.02)
        yield f"http://site.localhost:{port}/{SUB_PATH}/"
        server.terminate()


def test_stock_nginx_serves_the_whole_site(new_page):
    page = new_page(service_workers="allow")
    page.goto("")
    page.locator("a[lang=fa]").click()
    page.goto("fa/learn/trios")
    wait_for_engine(page)
    assert hosting.answer_a_question(page) == "engine"
    hosting.wait_for_state(page, "offline", "ready")  # So every file came, with the right hash.
    page.goto(f"fa/{hosting.CHECK}")
    hosting.assert_verdict(page)


@OWN_WAY
@pytest.mark.parametrize("additions", [pytest.param(from_the_doc(), id="doc")])
def test_the_settings_in_the_doc_compress_texts_and_keep_the_runtime(page):
    with page.expect_response(f"**/*{hosting.WASM}") as wasm, page.expect_response("**/site.css") as styles:
        page.goto(f"en/{hosting.CHECK}")
    hosting.assert_verdict(page)
    assert styles.value.headers["content-encoding"] == "gzip"
    assert "immutable" in wasm.value.headers["cache-control"]


@pytest.mark.parametrize("additions", [pytest.param(from_the_doc(), id="doc")])
def test_the_404_page_is_styled_and_leads_home_from_any_depth(page, site_url):
    for address in ("nowhere", "en/nowhere/", "fa/learn/trios/no/where.html?at=all"):
        assert page.goto(address).status == 404
        expect(page.locator(".doors")).to_have_css("display", "grid")
        page.locator(".doors a[lang=fa]").click()
        expect(page).to_have_url(f"{site_url}fa/")
