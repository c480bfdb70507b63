"""Finds authors' files and reads them, however their editor saved them."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from loba_site.source.problems import Place, Problems

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package; a checkout keeps them at its root.
_HOME = _PACKAGE if (_PACKAGE / "content").is_dir() else _PACKAGE.parent.parent
CONTENT = _HOME / "content"
TEMPLATES = _HOME / "templates"
OWNERS_FILE = "site.yaml"

# Editors put these into right-to-left text, unseen, to make a line of Latin letters display well.
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# These look like a plain space, and come with text that is pasted from a page or a word processor.
WIDE_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def visible(folder: Path, pattern: str = "*") -> Iterator[Path]:
    """What matches in a folder, in order, less the hidden and backup files that editors leave."""
    return (
        path for path in sorted(folder.glob(pattern)) if path.name[0] not in ".#~" and path.name[-1] != "~"
    )


def read_text(file: Path, problems: Problems) -> str | None:
    """A file's text with plain line ends and no BOM, or None once a problem has been added."""
    try:
        raw = file.read_bytes()
        utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = raw.decode("utf-16" if utf16 else "utf-8-sig")
    except FileNotFoundError:
        problems.add(Place(file), "this file is missing")
    except OSError as error:
        problems.add(Place(file), f"this file cannot be read: {error.strerror}")
    except UnicodeDecodeError as error:
        problems.add(
            Place(file, raw.count(b"\n", 0, error.start) + 1), "this is not UTF-8; save the file as UTF-8"
        )
    else:
        return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return None


def check_characters(text: str, start: Place, problems: Problems) -> None:
    for number, line in enumerate(text.split("\n"), start.line):
        if control := _CONTROL.search(line):
            cause = f"this line holds the unseen character U+{ord(control[0]):04X}; delete it"
            problems.add(Place(start.file, number), cause)
