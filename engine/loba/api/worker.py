"""The one entry point of the browser's worker. Private: only the site's own pages call it."""

import json
from collections.abc import Callable
from importlib import import_module

from loba.api.calls import field_names
from loba.api.judge import judge
from loba.explain.errors import explain_error
from loba.explain.words import Words
from loba.formats.fields import Fields, decode
from loba.rules.errors import CannotJudge

# Each call is a function of `Fields` and `Words`, named here as "module:function" and imported on first
# use, so that a first verdict does not wait for the game or the generator.
CALLS = {
    "check": "loba.api.checker:check",
    "read": "loba.api.checker:read",
    "table": "loba.api.table:table",
    "look_back": "loba.api.look_back:look_back",
    "shared_deal": "loba.api.deals:shared_deal",
    "daily": "loba.api.trainer:daily",
    "generate": "loba.api.trainer:puzzle",
    "linked": "loba.api.trainer:linked",
    "recalled": "loba.api.trainer:recalled",
    "fit": "loba.api.trainer:fit",
    "exam": "loba.api.exam:exam",
    "question": "loba.api.questions:question",
    "grade": "loba.api.questions:grade",
    "verdict": "loba.api.questions:verdict",
}

_languages: dict[str, Words] = {}


def learn(lang: str, messages: str) -> None:
    """Keep a language's messages, given as a JSON object."""
    _languages[lang] = Words(json.loads(messages))


def handle(request: str) -> str:
    """Answer `{"call": …, "lang": …, …}`. Bad input gives `error`, and `blocks` that tell it."""
    words = None
    try:
        fields = Fields(decode(request))
        if fields.data.get("call") == "judge":
            return json.dumps(judge(fields.data.get("request")))  # type: ignore[arg-type]
        words = _languages[fields.one_of("lang", _languages)]
        module, name = CALLS[fields.one_of("call", CALLS)].split(":")
        call: Callable[[Fields, Words], object] = getattr(import_module(module), name)
        fields.allow_only("call", "lang", *sorted(field_names(call)))
        return json.dumps(call(fields, words))
    except CannotJudge as error:
        return json.dumps(
            {"error": error.as_json(), "blocks": explain_error(error, words).blocks() if words else []}
        )
