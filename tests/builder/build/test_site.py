"""The built site as a whole."""

import re
import shutil
from base64 import b64encode
from hashlib import sha256
from html import unescape

import pytest

from loba_site.build import build_site
from loba_site.build.links import check_links
from loba_site.render.site import Page, Site
from loba_site.runtime import prepare
from loba_site.source.files import CONTENT
from loba_site.source.problems import BuildError, Place, Problems

BASE = "https://example.org/cards/"


def pages(site):
    return {file.relative_to(site).as_posix(): file.read_text("utf-8") for file in site.rglob("*.html")}


def test_both_languages_have_the_same_pages(built_site):
    assert "check/index.html" in pages(built_site / "fa")
    assert pages(built_site / "fa").keys() == pages(built_site / "en").keys()


def test_every_page_has_a_strict_policy_and_nothing_inline(built_site):
    for name, html in pages(built_site).items():
        policy = re.search(r'"Content-Security-Policy" content="([^"]+)"', html)[1]
        assert policy.startswith("default-src 'none';"), name
        assert not re.search(r"'unsafe-|https?:|\*", policy), name
        if name == "404.html":  # It cannot know where files are, so its policy names one script by hash.
            script = re.search(r"(?s)<script>(.*?)</script>", html)
            assert f"sha256-{b64encode(sha256(script[1].encode()).digest()).decode()}" in unescape(policy)
            html = html.replace(script[0], "")
        assert not re.search(r"<script(?![^>]* src=)|<style|<[^>]* (style|on[a-z]+)=\"", html), name


def test_no_page_depends_on_the_sites_path_or_on_another_host(built_site):
    for name, html in pages(built_site).items():
        assert not re.search(r' (href|src|action)="/', html), name
        assert not re.search(r'<(?!a )[^>]* (href|src)="https?:', html), name


def test_a_failed_build_lists_every_problem_and_leaves_the_last_good_site(built_site, tmp_path):
    content, out = (
        shutil.copytree(CONTENT, tmp_path / "content"),
        shutil.copytree(built_site, tmp_path / "site"),
    )
    (content / "text/en/site/extra.yaml").write_text("one: One\ntwo: Two `1H`\n", "utf-8")
    with pytest.raises(BuildError) as raised:
        build_site(out, content=content)
    found = [
        re.search(r"extra.yaml:(\d): (\S+)", line).groups() for line in str(raised.value).splitlines()[:-1]
    ]
    assert found == [("1", "“extra.one”"), ("2", "“1H”"), ("2", "“extra.two”")]
    assert pages(out) == pages(built_site)


@pytest.fixture(scope="module")
def unrendered(published):
    return Site(published, prepare(print), BASE, Problems())


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        ("../../en/a/?x=1&amp;y=2#here", None),
        ("#here", None),
        ("https://example.com/gone", None),
        (BASE + "en/a/", None),
        (BASE + "en/b/", "the site has no “en/b/index.html”"),
        ("../b/", "the site has no “en/b/index.html”"),
        ("/en/a/", "the site has no “/en/a/index.html”"),
        ("#there", "“en/a/index.html” has no “#there”"),
    ],
)
@pytest.mark.runtime
def test_links_are_followed_to_the_anchor(unrendered, link, fault):
    site, place = unrendered, Place(CONTENT / "lesson.md", 7)
    site.problems = problems = Problems()
    site.pages["en/a/index.html"] = Page(
        "en", "a/", "layouts/base.html", f'<a id="here" href="{link}">', {link: place}
    )
    site.files["en/a/index.html"] = b""
    check_links(site)
    assert problems.found == ([(place, f"broken link: {fault}")] if fault else [])
