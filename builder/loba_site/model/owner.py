"""content/site.yaml: whose site this is. The file, and everything in it, is optional."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from loba_site.source import addresses
from loba_site.source.fields import Reader
from loba_site.source.files import DIRECTION_MARKS, OWNERS_FILE, read_text
from loba_site.source.problems import Place, Problems
from loba_site.source.records import Record, parse_yaml

# Every page loads the logo, and a lesson has a budget.
LARGEST_LOGO_BYTES = 30_000
_LOGO_TYPES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_PAGE = "{page}"

# A text, by language.
Texts = dict[str, str]


@dataclass(frozen=True)
class Owner:
    name: Texts = field(default_factory=dict)
    author: Texts = field(default_factory=dict)
    logo: Path | None = None
    links: list[tuple[Texts, str]] = field(default_factory=list)
    corrections: str | None = None  # with {page} in it
    base_url: str | None = None
    verification: dict[str, str] = field(default_factory=dict)

    def report(self, page: str) -> str:
        """Where a reader tells of a mistake on a page. platform/address.ts keeps it up to date."""
        return (self.corrections or "").replace(_PAGE, quote(page, safe=""))


def load_owner(content: Path, codes: Collection[str], drafts: Collection[str], problems: Problems) -> Owner:
    """`codes` are the languages that are published, and `drafts` those that may have a text or not."""
    file = content / OWNERS_FILE
    text = read_text(file, problems) if file.exists() else None
    if not text or not re.search(rf"(?m)^[\s{DIRECTION_MARKS}]*[^#\s{DIRECTION_MARKS}]", text):
        return Owner()
    if (record := parse_yaml(text, Place(file), problems, typed=False)) is None:
        return Owner()
    fields = Reader(record, problems)
    fields.allow_only(*Owner.__dataclass_fields__)
    for key in [key for key, value in record.items() if value == ""]:
        del record[key]

    def texts(within: Reader, key: str) -> Texts:
        if not isinstance(within.record.get(key), Record):
            return dict.fromkeys([*codes, *drafts], within.text(key).strip())
        each = Reader(within.record[key], problems, within.record.at(key))
        each.allow_only(*codes, *drafts)
        return {
            code: each.text(code).strip() for code in [*codes, *drafts] if code in each or code not in drafts
        }

    links = [(texts(link, "name"), _address(link, "url", addresses.web_or_mail)) for link in _links(fields)]
    tags = fields.part("verification") if "verification" in fields else None
    return Owner(
        name=texts(fields, "name") if "name" in fields else {},
        author=texts(fields, "author") if "author" in fields else {},
        logo=_logo(fields, content) if "logo" in fields else None,
        links=[(name, address) for name, address in links if address],
        corrections=_corrections(fields) if "corrections" in fields else None,
        base_url=_address(fields, "base_url", addresses.base_url) if "base_url" in fields else None,
        verification={name: tags.text(name).strip() for name in tags.record} if tags else {},
    )


def _links(fields: Reader) -> list[Reader]:
    listed = fields.record.get("links", [])
    if not (isinstance(listed, list) and all(isinstance(each, Record) for each in listed)):
        fields.complain("links", "needs a list, each with a “name” and a “url”")
        return []
    links = [Reader(each, fields.problems) for each in listed]
    for link in links:
        link.allow_only("name", "url")
    return links


def _address(fields: Reader, key: str, read: Callable[[str], str]) -> str | None:
    if not (text := fields.text(key).strip(f" {DIRECTION_MARKS}")):
        return None
    try:
        return read(text)
    except ValueError:
        mail = ", or a mail address" if read is addresses.web_or_mail else ""
        fields.complain(key, f"must be a web address like https://example.org/loba/{mail}")
        return None


def _corrections(fields: Reader) -> str | None:
    address = _address(fields, "corrections", addresses.web_or_mail)
    if not address or _PAGE in address:
        return address
    if not address.startswith("mailto:"):
        fields.complain("corrections", f"needs {_PAGE} where the page’s address goes, as in ?text={_PAGE}")
        return None
    return f"{address}{'&' if '?' in address else '?'}body={_PAGE}"


def _logo(fields: Reader, content: Path) -> Path | None:
    file = content / fields.text("logo").strip()
    if not (file.is_file() and file.resolve().is_relative_to(content.resolve())):
        fields.complain("logo", f"must name a file in {content.name}/")
    elif file.suffix.lower() not in _LOGO_TYPES:
        fields.complain("logo", f"must be a picture: {', '.join(_LOGO_TYPES)}")
    elif file.stat().st_size > LARGEST_LOGO_BYTES:
        fields.complain(
            "logo", f"is over {LARGEST_LOGO_BYTES // 1000} kB, and every page loads it; scale it down"
        )
    else:
        return file
    return None
