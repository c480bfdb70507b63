"""check/: the page where a learner asks about any cards."""

from loba_site.render.site import Site


def add(site: Site) -> None:
    for language in site.languages:
        site.add_page("pages/checker.html", language, "check/")
