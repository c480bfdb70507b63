"""How a page appears in a search or a messenger: its title, description, picture and structured data."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from loba.rules.errors import Json
from loba_site.model import showing
from loba_site.model.content import Content
from loba_site.model.languages import Language
from loba_site.render.previews import Scene, pictures

# Links that were shared before each page had its own still name this picture.
USUAL_PICTURE = "preview.png"
PICTURES = "previews/"
_ARTICLES = ("learn/", "guides/", "rules/", "jokers/")


class Listing(NamedTuple):
    title: str
    description: str
    picture: str | None  # an absolute address
    structured: Markup | None  # JSON-LD


class Listings:
    def __init__(self, content: Content, base_url: str | None) -> None:
        self.content, self.base_url = content, base_url
        self._pictures: dict[str, str] = {}

    def draw_pictures(self, progress: Callable[[str], None]) -> dict[str, Path]:
        """Gives the files. Until this is called, no page names a picture."""
        scenes = {
            start: Scene(lines, start.partition("/")[0] in showing.ASKING)
            for start, lines in ({"": showing.USUAL} | showing.cards_by_page(self.content)).items()
            if lines
        }
        files = pictures(scenes.values(), progress)
        for start, scene in scenes.items():
            self._pictures[start] = (
                f"{PICTURES}{files[scene].parent.name[-12:]}.png" if start else USUAL_PICTURE
            )
        return {self._pictures[start]: files[scene] for start, scene in scenes.items()}

    def picture(self, path: str) -> str | None:
        name = next(filter(None, map(self._pictures.get, (path, path.partition("/")[0] + "/", ""))), None)
        return name and f"{self.base_url}{name}"

    def name(self, language: Language) -> str:
        return self.content.owner.name.get(language.code) or language.messages["site.name"]

    def titled(self, language: Language, title: str, key: str = "search.titled") -> str:
        """A title that names the game and the site, however the owner has named that."""
        return self._signed(language, language.words.plain(key, title=title))

    def _signed(self, language: Language, title: str) -> str:
        return title if self.name(language) in title else f"{title} · {self.name(language)}"

    def of(self, language: Language, path: str, heading: str, description: str) -> Listing:
        """`search.page.*` holds what people search for, where a page's own heading and words would not do."""
        section, _, slug = path.rstrip("/").partition("/")
        key = f"search.page.{path.rstrip('/').replace('/', '.') or 'home'}"
        description = language.messages.get(f"{key}.description", description)
        if section == "puzzles" and slug in self.content.puzzles:
            description = showing.asked(self.content.puzzles[slug], language.words)
        if f"{key}.title" in language.messages:
            title = self._signed(language, language.messages[f"{key}.title"])
        else:
            own = f"search.titled_in.{section}"
            title = self.titled(language, heading, own if own in language.messages else "search.titled")
        picture = self.picture(path)
        data = self.base_url and self._structured(language, path, heading, description, picture)
        json = htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":")) if data else None
        return Listing(title, description, picture, json)

    def _structured(
        self, language: Language, path: str, heading: str, description: str, picture: str | None
    ) -> Json:
        home, name = f"{self.base_url}{language.code}/", self.name(language)
        about = {"url": home + path, "description": description, "inLanguage": language.code}
        if not path:
            return {"@context": "https://schema.org", "@type": "WebSite", "name": name, **about}
        section = path.partition("/")[0]
        trail = [(name, home), (heading, home + path)]
        if path != f"{section}/" and f"site.nav.{section}" in language.messages:
            trail.insert(1, (language.messages[f"site.nav.{section}"], f"{home}{section}/"))
        steps = [
            {"@type": "ListItem", "position": place, "name": text, "item": address}
            for place, (text, address) in enumerate(trail, 1)
        ]
        graph: list[Json] = [{"@type": "BreadcrumbList", "itemListElement": steps}]
        if path.startswith(_ARTICLES) and path != "learn/":
            publisher = {"@type": "Organization", "name": name, "url": home}
            author = self.content.owner.author.get(language.code)
            by = {
                "author": {"@type": "Person", "name": author} if author else publisher,
                "publisher": publisher,
            }
            graph.append(
                {"@type": "Article", "headline": heading, **about, **by}
                | ({"image": picture} if picture else {})
            )
        return {"@context": "https://schema.org", "@graph": graph}
