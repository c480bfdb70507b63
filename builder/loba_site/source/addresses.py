"""Web and mail addresses that an owner gives. Each function raises ValueError for anything else."""

import re
from urllib.parse import quote, urlsplit

_MAIL = re.compile(r"(?:mailto:)?([^\s@:/?<>\"]+@[^\s@:/?<>\"]+\.[^\s@:/?<>\"]+(?:\?\S*)?)", re.IGNORECASE)
_KEPT = "/%:@!$&()*+,;=~"


def web_address(text: str) -> str:
    """In ASCII, as links and sitemaps need it."""
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r'[\s"<>\\]', text):
        raise ValueError(text)
    host = parts.netloc if parts.netloc.isascii() else parts.netloc.encode("idna").decode()
    rest = {name: quote(getattr(parts, name), safe=_KEPT + "?{}") for name in ("path", "query", "fragment")}
    return parts._replace(netloc=host, **rest).geturl()


def web_or_mail(text: str) -> str:
    mail = _MAIL.fullmatch(text)
    return f"mailto:{quote(mail[1], safe=_KEPT + '?{}')}" if mail else web_address(text)


def base_url(text: str) -> str:
    if set(text) & set("?#{}"):
        raise ValueError(text)
    return web_address(text).rstrip("/") + "/"
