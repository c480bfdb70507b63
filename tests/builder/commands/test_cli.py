"""`loba check` and `loba judge`, as a shell runs them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from loba_site.commands import cli
from loba_site.source.files import CONTENT
from tests.cases import CASES, assert_answers


def loba(*arguments, stdin=b""):
    # An ASCII terminal is the worst that Persian and suit signs can meet.
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "loba_site", *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, env=env, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["JK", "4D", "5D", "6D"], 0, "The joker stands for 3♦."),
        (["K-A-2-3♠"], 1, "The ace cannot be both high and low."),
        (["۹ پیک، ۹ دل، جوکر", "--lang", "fa"], 0, "این تریو مجاز است."),
        (["A23456789TJQK♥", "--rules", "chile"], 0, "A legal escalera real."),
        (["8S 8H 8D 8C", "--stage", "table"], 0, "A legal trio."),
        (["4D", "5X"], 2, "“5X” is not a card."),
        (["4D", "\x1b2J"], 2, "“\\x1b2J” is not a card."),
        (["4D", "--rules", "rummy"], 2, "invalid choice"),
    ],
)
def test_check(arguments, status, says):
    found, out, err = loba("check", *arguments)
    assert found == status
    assert says in (err if status == 2 else out)


def test_persian_rows_are_kept_left_to_right():
    assert "\u20664♦ 5♦ 6♦ 7♦\u2069" in loba("check", "4D 5D 6D 7D", "--lang", "fa")[1]


def test_judge_answers_each_case_on_its_own_line():
    lines = "\r\n".join(json.dumps(case["request"], ensure_ascii=False) for case in CASES)
    status, out, _ = loba("judge", stdin=lines.encode("utf-8-sig"))
    assert status == 0
    for line, case in zip(out.splitlines(), CASES, strict=True):
        assert_answers(json.loads(line), case["expect"])


def test_judge_serves_the_line_after_a_bad_one():
    bad = {
        b"{": "bad_request",
        b"": "bad_request",
        b"null": "bad_request",
        b'{"ask": "parse", "cards": "\xff"}': "bad_request",
        b"[" * 100_000: "bad_request",
        b'{"ask": "contract", "melds": [], "round": ' + b"9" * 5000 + b"}": "bad_request",
        b'{"ask": "parse", "cards": "\\ud800"}': "unknown_card",
        b"x" * 3_000_000: "too_large",
    }
    status, out, err = loba(
        "judge", stdin=b"".join(line + b'\n{"ask": "parse", "cards": "th"}\n' for line in bad)
    )
    answers = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert [answer["error"]["code"] for answer in answers[::2]] == list(bad.values())
    assert answers[1::2] == [{"cards": "10H"}] * len(bad)


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org/", "https://example.org/?a", "https://["])
def test_a_bad_base_url_is_refused(url, tmp_path):
    status, _, err = loba("build", "--out", str(tmp_path / "site"), "--base-url", url)
    assert (status, "--base-url" in err) == (2, True)
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["judge"], ["check", "7H", "7S", "7C"], ["simulate"]])
def test_output_to_a_full_disk_is_one_plain_line(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "loba_site", *arguments]
        done = subprocess.run(command, input="{}\n", stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "loba: input or output failed: No space left on device\n")


@pytest.mark.parametrize("command", ["build", "serve"])
def test_the_content_is_that_given_or_the_current_folders_or_the_installed_one(
    command, tmp_path, monkeypatch
):
    def chosen(*more):
        return cli._content(cli._parser().parse_args([command, *more]))

    monkeypatch.chdir(tmp_path)
    for folder in ("content", "other"):
        (tmp_path / folder / "text").mkdir(parents=True)
    assert chosen() == CONTENT
    (tmp_path / "content/site.yaml").touch()
    assert chosen() == tmp_path.resolve() / "content"
    assert chosen("--content", "other") == tmp_path.resolve() / "other"
    status, _, err = loba(command, "--content", "nowhere")
    assert (status, "not a content folder" in err) == (2, True)


@pytest.mark.runtime
def test_a_build_in_an_edited_clone_reads_that_clone_and_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (shutil.copytree(CONTENT, tmp_path / "content") / "site.yaml").write_text("name: Our Table\n")
    status, out, _ = loba("build")
    assert (status, str(tmp_path.resolve() / "content") in out) == (0, True)
    assert "Our Table</title>" in (tmp_path / "site/fa/rules/index.html").read_text("utf-8")
