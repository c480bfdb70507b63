"""`loba serve`, run on a copy of the project so that it can be edited."""

import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.content_copies import copy_content

PROJECT = Path(__file__).parents[3]
get = build_opener(ProxyHandler({})).open


@pytest.fixture
def server(tmp_path):
    for folder in ("engine", "builder", "templates"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    copy_content(tmp_path)
    with (tmp_path / "content/puzzles/a-bakers-dozen.yaml").open("a", encoding="utf-8") as puzzle:
        puzzle.write("draft: true\n")
    paths = os.pathsep.join(str(tmp_path / folder) for folder in ("engine", "builder"))
    with subprocess.Popen(
        [sys.executable, "-m", "loba_site", "serve", "--port", "0"],
        env=os.environ | {"PYTHONPATH": paths, "TMPDIR": str(tmp_path)},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        hung = threading.Timer(300, process.kill)
        hung.start()
        yield process
        hung.cancel()
        process.terminate()


def read_until(server, pattern):
    seen = ""
    for line in server.stdout:
        seen += line
        if re.search(pattern, line):
            return seen
    raise AssertionError(f"The server ended without saying {pattern!r}:\n{seen}")


@pytest.mark.runtime
def test_serves_with_the_right_types_and_rebuilds_on_edits(server, tmp_path):
    address = re.search(r"http://127\.0\.0\.1:\d+/", read_until(server, "Serving at"))[0]
    files = get(address + ".loba-site.json").read().decode()
    for ending, kind in (("woff2", "font/woff2"), ("js", "text/javascript")):
        name = re.search(rf'"([^"]+\.{ending})"', files)[1]
        assert get(address + name).headers.get_content_type() == kind
    assert b"data-draft" in get(address + "en/puzzles/a-bakers-dozen/").read()
    with pytest.raises(HTTPError) as lost:
        get(address + "en/no/such/page/")
    assert (lost.value.code, 'href="/fa/"' in lost.value.read().decode()) == (404, True)

    file = tmp_path / "content/text/en/site/site.yaml"
    edited = re.sub(r"(?m)^skip: .*", "skip: Freshly edited", file.read_text("utf-8"))
    file.write_text(edited, "utf-8")
    read_until(server, "Rebuilt")
    assert "Freshly edited" in get(address + "en/").read().decode()

    file.write_text("lonely: No translation\n" + edited, "utf-8")
    assert "content/text/en/site/site.yaml:1: " in read_until(server, "last good site")
    assert "Freshly edited" in get(address + "en/").read().decode()


@pytest.mark.runtime
@pytest.mark.parametrize("moment", ["Checking the content", "Serving at"])
def test_being_told_to_end_leaves_no_folder_behind(server, tmp_path, moment):
    read_until(server, moment)
    assert list(tmp_path.glob("loba-*"))
    server.terminate()
    assert "Traceback" not in server.stdout.read()
    server.wait()
    assert not list(tmp_path.glob("loba-*"))
