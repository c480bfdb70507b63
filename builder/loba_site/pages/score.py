"""score/: the score pad for a game with real cards."""

from loba_site.exports.score_tables import score_tables
from loba_site.render.site import Site


def add(site: Site) -> None:
    tables = score_tables(site.content)
    for language in site.languages:
        site.add_page("pages/score.html", language, "score/", tables=tables)
