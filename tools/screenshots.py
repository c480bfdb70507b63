"""Takes the README's screenshots and the picture for link previews: `python -m tools.screenshots`."""

from bench.harness import PROJECT, built_site, chromium
from bench.host import Host

_PICTURES = {
    "docs/checker-en.png": ("en/check/?cards=KS+AS+2S+3S&rules=loba", 1000, 720),
    "docs/checker-fa.png": ("fa/check/?cards=JK+10H+JH+QH&rules=loba", 1000, 720),
    "templates/art/preview.png": ("index.html", 1200, 630),
}


def main() -> None:
    with built_site() as site, Host(site) as host, chromium() as browser:
        for file, (address, width, height) in _PICTURES.items():
            page = browser.new_page(viewport={"width": width, "height": height}, service_workers="block")
            page.goto(host.url + address)
            page.wait_for_selector("[data-verdict], .doors")
            page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")
            page.screenshot(path=PROJECT / file)


if __name__ == "__main__":
    main()
