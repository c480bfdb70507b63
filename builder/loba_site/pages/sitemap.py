"""sitemap.xml and robots.txt, when the site's address is known."""

from xml.etree.ElementTree import Element, SubElement, tostring

from loba_site.render.site import Site

_NAMESPACES = {
    "xmlns": "http://www.sitemaps.org/schemas/sitemap/0.9",
    "xmlns:xhtml": "http://www.w3.org/1999/xhtml",
}


def add(site: Site) -> None:
    if not site.base_url:
        return
    urls = Element("urlset", _NAMESPACES)
    SubElement(SubElement(urls, "url"), "loc").text = site.base_url
    for page in site.pages.values():
        if page.lang:
            url = SubElement(urls, "url")
            SubElement(url, "loc").text = f"{site.base_url}{page.lang}/{page.path}"
            for other in site.languages:
                address = f"{site.base_url}{other.code}/{page.path}"
                SubElement(url, "xhtml:link", rel="alternate", hreflang=other.code, href=address)
    site.files["sitemap.xml"] = tostring(urls, encoding="utf-8", xml_declaration=True)
    site.files["robots.txt"] = f"User-agent: *\nAllow: /\n\nSitemap: {site.base_url}sitemap.xml\n".encode()
