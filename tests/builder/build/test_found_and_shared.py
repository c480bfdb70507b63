"""What search engines and messengers are given, on a site with an owner and a base URL."""

import json
import re
import struct
from html import unescape
from xml.etree import ElementTree

import pytest

from loba.explain.blocks import flatten
from loba_site.model import showing
from loba_site.render import previews
from tests.owned_site import BASE, NAME, owned_site

pytestmark = pytest.mark.runtime


@pytest.fixture(scope="module")
def site():
    return owned_site()


@pytest.fixture(scope="module")
def pages(site):
    found = site.glob("??/**/index.html")
    return {file.parent.relative_to(site).as_posix() + "/": file.read_text("utf-8") for file in found}


def meta(html, name):
    return unescape(re.search(f'<meta (?:name|property)="{name}" content="([^"]*)"', html)[1])


def test_every_title_names_the_game_and_the_site_and_no_description_repeats(pages):
    for path, html in pages.items():
        title = unescape(re.search("<title>(.*?)</title>", html)[1])
        assert title == meta(html, "og:title")
        assert all(word in title for word in (("Loba", NAME) if path[:2] == "en" else ("لوبا", "پنجشنبه"))), (
            path
        )
    assert "<title>قوانین بازی ورق لوبا (کاریوکا)" in pages["fa/rules/"]
    assert len({meta(html, "description") for html in pages.values()}) == len(pages)


def test_each_puzzle_and_lesson_has_its_own_picture_but_not_for_offline_use(site, pages, published):
    pictures = {path: meta(html, "og:image").removeprefix(BASE) for path, html in pages.items()}
    cards = showing.cards_by_page(published)
    own = {path[3:]: name for path, name in pictures.items() if re.match(r"en/(learn|puzzles)/.", path)}
    # Two puzzles may ask about the same cards under other rules, and only then is their picture one.
    assert len(set(own.values())) == len({(path[0], cards[path]) for path in own}) > 200
    assert (pictures["fa/"], pictures["fa/rules/"]) == ("preview.png", pictures["en/rules/"])
    for name in set(pictures.values()):
        assert struct.unpack(">2I", (site / name).read_bytes()[16:24]) == (1200, 630)
    assert ".png" not in re.sub(r"assets/\S+?\.png", "", (site / "sw.js").read_text("utf-8"))


def test_a_puzzle_is_shown_with_its_question_and_its_cards_alone(published, pages):
    cards = showing.cards_by_page(published)
    for slug, puzzle in published.puzzles.items():
        shown = " ".join(group for line in cards[f"puzzles/{slug}/"] for group in line).split()
        asked = re.findall(r"\b(?:JK|(?:10|[2-9AJQK])[SHDC])\b", str(puzzle.exercise.question.position))
        assert shown and all(shown.count(card) <= asked.count(card) for card in shown), slug
        assert flatten(puzzle.note["en"]) not in meta(pages[f"en/puzzles/{slug}/"], "description")
    meld = next(each for each in published.puzzles.values() if each.record.get("cards") == "JS QH JD")
    told = meta(pages[f"en/puzzles/{meld.slug}/"], "description")
    assert told.startswith("Is this meld legal in a contract? \u2066J♠ Q♥ J♦\u2069")


def test_pictures_are_drawn_once_with_progress(tmp_path, monkeypatch):
    monkeypatch.setenv("LOBA_CACHE", str(tmp_path))
    scenes, said = [previews.Scene((("AS",),)), previews.Scene((("AS",),), asks=True)], []
    first = previews.pictures(scenes, said.append)
    assert len({file.read_bytes() for file in first.values()}) == 2
    assert previews.pictures(scenes, said.append) == first
    assert [line.partition(": ")[2] for line in said] == ["0 of 2 ready"]


def test_what_the_owner_wrote_stays_text(pages):
    html = pages["en/learn/trios/"]
    assert not re.search("<b>Thursday|<i>Owner", html)
    trail, article = json.loads(re.search(r'ld\+json">(.*?)</script>', html)[1])["@graph"]
    assert [step["item"] for step in trail["itemListElement"]] == [
        f"{BASE}en/{path}" for path in ("", "learn/", "learn/trios/")
    ]
    assert (article["author"]["name"], article["publisher"]["name"]) == ("<i>Owner</i>", NAME)
    assert meta(pages["fa/"], "google-site-verification") == 'a"b'


def test_the_sitemap_lists_every_page_by_its_escaped_address(site, pages):
    listed = {node.text for node in ElementTree.parse(site / "sitemap.xml").findall(".//{*}loc")}
    assert listed == {BASE + path for path in ["", *pages]}
    assert f"Sitemap: {BASE}sitemap.xml\n" in (site / "robots.txt").read_text("ascii")
    html = unescape(pages["fa/check/"])
    assert f'<link rel="canonical" href="{BASE}fa/check/">' in html
    assert f'<link rel="alternate" hreflang="en" href="{BASE}en/check/">' in html
