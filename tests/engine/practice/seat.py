"""The practice table's calls, made as the page makes them."""

import json

from loba.api.table import table
from loba.explain.blocks import flatten
from loba.formats.fields import Fields
from loba.practice.save import write_save
from loba_site.model.languages import words_for

ENGLISH = words_for("en")


def said(blocks):
    return " ".join(flatten(block["say"]) for block in blocks if "say" in block)


class Seat:
    """Talks to the engine as the page does."""

    def __init__(self, session, words=ENGLISH):
        self.save, self.words = write_save(session), words
        self.ask("open")

    def ask(self, action, **fields):
        answer = json.loads(
            json.dumps(table(Fields({"action": action, "save": self.save, **fields}), self.words))
        )
        self.save = answer.get("save", self.save)
        if "scene" in answer:
            self.scene = answer["scene"]
        return answer

    def move(self, do, settled=0, **fields):
        return self.ask("move", move={"do": do, **fields}, settled=settled)

    def draw(self, source="stock"):
        return self.move("draw", **{"from": source})

    def hears(self, question):
        return said(self.ask(question)["blocks"])

    @property
    def melds(self):
        return self.save["position"]["table"]
