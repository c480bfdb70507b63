"""The site in memory: its files, and the rendering of a page."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError
from markupsafe import Markup

from loba.explain.words import Fact
from loba.rules.rule_sets import RULE_SETS
from loba_site.model.content import Content
from loba_site.model.languages import Language
from loba_site.render.assets import Assets, digest
from loba_site.render.compact import compact_json, json_attribute
from loba_site.render.compiled_templates import CompiledTemplates
from loba_site.render.drawing import Drawing, rule_links
from loba_site.render.labels import label_scripts
from loba_site.render.listing import Listings
from loba_site.runtime import Runtime, cache
from loba_site.source.files import TEMPLATES
from loba_site.source.problems import Place, Problems

_JINJA_OPTIONS: dict[str, Any] = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}


@dataclass(frozen=True)
class Page:
    lang: str | None  # None for the pages at the root, which speak every language
    path: str  # from the language's home, such as "learn/trios/"
    template: str
    html: str
    link_places: Mapping[str, Place]


class Site:
    def __init__(self, content: Content, runtime: Runtime, base_url: str | None, problems: Problems) -> None:
        self.content = content
        self.languages = list(content.languages.values())
        self.runtime = runtime
        self.base_url = base_url
        self.problems = problems
        self.assets = Assets(runtime.libraries)
        self.owner = content.owner
        self.listings = Listings(content, base_url)
        self.logo = f"logo{self.owner.logo.suffix.lower()}" if self.owner.logo else "favicon.svg"
        if self.owner.logo:
            self.assets.add(self.logo, self.owner.logo.read_bytes())
        self.files: dict[str, bytes | Path] = {**runtime.files, **self.assets.files}
        self.pages: dict[str, Page] = {}
        # Pages that a reported problem kept out. Links to them are not news.
        self.unrendered: set[str] = set()
        # Pages that are not saved for offline use, each with the address of one that shows the same.
        # That address ends in the name of the page's folder.
        self.stand_ins: dict[str, str] = {}
        # What hundreds of pages draw alike, such as a label or the navigation.
        self._parts: dict[tuple[object, ...], Markup] = {}
        self._rules = rule_links(content.lesson_of)
        self._texts = {language.code: self._add_texts(language) for language in self.languages}
        self._jinja = Environment(
            loader=FileSystemLoader(TEMPLATES),
            undefined=StrictUndefined,
            auto_reload=False,
            bytecode_cache=CompiledTemplates(_JINJA_OPTIONS),
            **_JINJA_OPTIONS,
        )
        self._jinja.filters["json"] = json_attribute
        self._jinja.globals |= {"site": self, "rule_sets": list(RULE_SETS)}

    def add_hashed(self, folder: str, name: str, text: str) -> str:
        """Add a file whose address changes with its content, and return that address."""
        address = f"{folder}/{digest(text.encode())}/{name}"
        self.files[address] = text.encode()
        return address

    def once_for_engine(self, kind: str, make: Callable[[Path], None], *inputs: str | bytes) -> Path:
        """The folder that `make` fills. It runs again only for another engine, its messages or `inputs`."""
        messages = (texts["engine"] for texts in self._texts.values())
        return cache.cached(kind, cache.digest(self.runtime.manifest, *messages, *inputs), make).folder

    def _add_texts(self, language: Language) -> dict[str, str]:
        files = {f"{name}.js": text for name, text in label_scripts(self.content, language).items()}
        files["engine.json"] = compact_json(language.messages_for("engine"))
        return {
            name.partition(".")[0]: self.add_hashed("text", f"{language.code}-{name}", text)
            for name, text in files.items()
        }

    def drawing(self, language: Language, path: str) -> Drawing:
        """Draws cards and blocks for the page at `path`."""
        return Drawing(language.words, "../" * path.count("/") or "./", self._rules, path)

    def add_page(
        self,
        template: str,
        language: Language,
        path: str,
        link_places: Mapping[str, Place] | None = None,
        /,
        **context: object,
    ) -> None:
        """Render `<language>/<path>index.html`. `link_places` tells where an author wrote each link."""
        draw = self.drawing(language, path)

        def alike(*key: object, caller: Callable[[], Markup]) -> Markup:
            """Draws once for all the pages of a language and depth that give the same key."""
            key = (language.code, draw.home, *key)
            if key not in self._parts:
                self._parts[key] = caller()
            return self._parts[key]

        def t(key: str, /, **facts: Fact) -> Markup:
            def label() -> Markup:
                return draw.text(language.words.text(key, **facts))

            return label() if facts else alike("label", key, caller=label)

        root = "../" * (path.count("/") + 1)
        context |= {
            "alike": alike,
            "language": language,
            "words": language.words,
            "t": t,
            "draw": draw,
            "path": path,
            "home": draw.home,
            "root": root,
            "asset": lambda name: root + self.assets.address(name),
            "texts": self._texts[language.code],
        }
        self._render(f"{language.code}/{path}index.html", language.code, path, template, link_places, context)

    def add_root_page(self, template: str, name: str, /, root: str, **context: object) -> None:
        context |= {"root": root, "asset": lambda name: root + self.assets.address(name)}
        self._render(name, None, "", template, None, context)

    def _render(
        self,
        name: str,
        lang: str | None,
        path: str,
        template: str,
        link_places: Mapping[str, Place] | None,
        context: Mapping[str, object],
    ) -> None:
        try:
            html = self._jinja.get_template(template).render(context)
        except (TemplateError, KeyError) as error:
            frames = traceback.extract_tb(error.__traceback__)
            places = [Place(Path(f.filename), f.lineno or 1) for f in frames if f.filename.endswith(".html")]
            cause = f"there is no message or fact {error}" if isinstance(error, KeyError) else str(error)
            self.problems.add(places[-1] if places else Place(TEMPLATES / template), cause)
            self.unrendered.add(name)
        else:
            self.files[name] = html.encode()
            self.pages[name] = Page(lang, path, template, html, link_places or {})
