"""The `loba` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from loba import judge
from loba.api.checker import check
from loba.explain.errors import explain_error
from loba.formats.fields import Fields, decode
from loba.rules.errors import CannotJudge
from loba.rules.meld_verdict import STAGES
from loba.rules.rule_sets import LOBA, PRESETS
from loba_site.commands import simulate, terminal
from loba_site.model.drafts import find_drafts
from loba_site.model.languages import words_for
from loba_site.source.addresses import base_url
from loba_site.source.files import CONTENT, OWNERS_FILE, visible
from loba_site.source.problems import BuildError

_LONGEST_LINE = 1 << 20


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        # Keep Python from failing again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has gone, as `head` does
            return 1
        what = error.filename or "input or output failed"
        print(f"loba: {what}: {error.strerror or error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="loba", description="Learn Loba and Carioca: the site and its engine."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="write the site")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")
    build.add_argument("--base-url", type=_base_url, metavar="URL", help="where the site will be published")
    build.add_argument("--preview", action="store_true", help=argparse.SUPPRESS)  # for `loba serve` alone
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="build, serve on this machine, and rebuild on edits")
    serve.add_argument("--port", type=_port, help="default: 8000, or a free one")
    serve.set_defaults(run=_serve)
    for command in (build, serve):
        usual = f"default: ./content if it holds {OWNERS_FILE}, or else the installed one"
        command.add_argument("--content", type=_folder, metavar="DIR", help=usual)

    check = commands.add_parser("check", help="say whether cards are a legal meld, and why")
    check.add_argument("cards", nargs="+", metavar="CARDS", help="such as: JK 4D 5D 6D")
    check.add_argument("--rules", choices=PRESETS, default=LOBA.name)
    check.add_argument("--stage", choices=STAGES, default=STAGES[0], help="being laid down, or on the table")
    drafts = find_drafts(CONTENT, ["language"])
    languages = [path.name for path in visible(CONTENT / "text") if path.is_dir() and not drafts.hold(path)]
    check.add_argument("--lang", choices=languages, default="en")
    check.set_defaults(run=_check)

    commands.add_parser("judge", help="answer JSON requests, one a line").set_defaults(run=_judge)
    simulate.add_arguments(commands.add_parser("simulate", help="let bots play, and print each round"))
    return parser


def _base_url(text: str) -> str:
    try:
        return base_url(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"“{text}” is not an address like https://example.org/loba/"
        ) from None


def _folder(text: str) -> Path:
    if not (Path(text) / "text").is_dir():
        raise argparse.ArgumentTypeError(f"“{text}” is not a content folder: it has no text/")
    return Path(text)


def _content(args: argparse.Namespace) -> Path:
    own = Path("content")
    return (args.content or (own if (own / OWNERS_FILE).is_file() else CONTENT)).resolve()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"“{text}” is not a port from 0 to 65535")
    return int(text)


# The builder's libraries load only for the two commands that need them.
def _build(args: argparse.Namespace) -> int:
    from loba_site.build import build_site

    print(f"Reading the content in {_content(args)}")
    build_site(args.out, base_url=args.base_url, content=_content(args), progress=print, preview=args.preview)
    return 0


def _serve(args: argparse.Namespace) -> int:
    from loba_site.commands.serve import serve

    serve(args.port, _content(args))
    return 0


def _check(args: argparse.Namespace) -> int:
    words = words_for(args.lang)
    try:
        answer = check(
            Fields({"cards": " ".join(args.cards), "rules": args.rules, "stage": args.stage}), words
        )
    except CannotJudge as error:
        print(*terminal.lines(explain_error(error, words).blocks(), words), sep="\n", file=sys.stderr)
        return 2
    print(*terminal.lines(answer["blocks"], words), sep="\n")
    return 0 if answer["legal"] else 1


def _judge(args: argparse.Namespace) -> int:
    while line := sys.stdin.buffer.readline(_LONGEST_LINE):
        try:
            answer = judge(decode(_text_of(line)))  # type: ignore[arg-type]
        except CannotJudge as error:
            answer = {"error": error.as_json()}
        print(json.dumps(answer))
    return 0


def _text_of(line: bytes) -> str:
    if len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(_LONGEST_LINE)
        raise CannotJudge("too_large", what="characters", limit=_LONGEST_LINE)
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise CannotJudge("bad_request", problem="not_utf8") from None
