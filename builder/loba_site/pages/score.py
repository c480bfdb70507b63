"""score/: the score pad for a game with real cards."""

from loba.rules.meld_types import CONTRACTS
from loba_site.exports.score_tables import PAD_SEATS, score_tables
from loba_site.render.site import Site


def add(site: Site) -> None:
    tables = score_tables()
    for language in site.languages:
        site.add_page(
            "pages/score.html", language, "score/", tables=tables, seats=PAD_SEATS, contracts=CONTRACTS
        )
