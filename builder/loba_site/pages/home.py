"""Each language's home page."""

from loba_site.site import Site


def add(site: Site) -> None:
    for language in site.languages:
        site.add_page("home.html", language, "")
