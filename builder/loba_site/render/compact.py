"""JSON as the site's files hold it."""

import json

from markupsafe import Markup


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def json_attribute(data: object) -> Markup:
    """JSON for an attribute in single quotes, where it needs few escapes."""
    return Markup(compact_json(data).replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;"))
