"""The positions in content/rules.yaml, each judged by the engine under every rule set that it concerns."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from loba.explain.blocks import Block, faces
from loba.explain.words import Words
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.kinds.move import MoveQuestion
from loba.rules.cards import unspell
from loba.rules.errors import Json
from loba.rules.meld_verdict import lying_meld
from loba.rules.rule_sets import PRESETS, rule_sets_with
from loba.rules.rulebook import ALL_RULES, DISPUTED, RULINGS
from loba_site.model.questions import read_example
from loba_site.source.fields import Reader
from loba_site.source.problems import Problems
from loba_site.source.records import Record, read_yaml

_SMALL_KINDS = ("meld", "fits")  # those that one line of cards can show
_CITING = {True: "allowed_by", False: "refused_by"}


def picture_of(question: YesNoQuestion) -> Json:
    """The `card` in question, if any; the `melds`, as faces; and the `result` that is asked about."""
    position = question.position
    rows = position.get("melds") or position.get("cards", "").splitlines()
    melds = [faces(unspell(row)) for row in rows]
    if "meld" in position:
        lying = position["table"][position["meld"]] if "table" in position else position["meld"]
        melds = [faces(lying_meld(unspell(lying), question.variant))]
    card = position.get("card") or position.get("upcard")
    return {"card": card, "melds": melds, "result": position.get("result")}


@dataclass(frozen=True)
class Answer:
    """One rule set's verdict on a position."""

    question: YesNoQuestion
    rules: tuple[str, ...]  # what it rests on, the deciding rule first
    caption: str | None = None  # an example's, under `rules.caption`

    @property
    def picture(self) -> Json:
        return picture_of(self.question)

    @property
    def legal(self) -> bool:
        return self.question.legal

    @property
    def ruling(self) -> str | None:
        """The ruling of ours that it rests on, if any: a disputed one before another."""
        return next((rule for kind in (DISPUTED, RULINGS) for rule in self.rules if rule in kind), None)


@dataclass(frozen=True)
class Dispute:
    id: str
    answers: Mapping[str, Answer]  # by rule set
    only_with: str | None
    cited: Mapping[bool, str]  # the author's choice of the rule behind a yes, or a no

    @property
    def anchor(self) -> str:
        return f"ask-{self.id}"

    @property
    def picture(self) -> Json:
        return next(iter(self.answers.values())).picture

    @property
    def differs(self) -> bool:
        """Whether one rule set says yes and another no."""
        return len({answer.legal for answer in self.answers.values()}) > 1

    @property
    def rules(self) -> dict[str, list[str]]:
        """The rules behind the answers, each with the rule sets whose answer rests on it."""
        behind: dict[str, list[str]] = {}
        for name, answer in self.answers.items():
            for rule in answer.rules:
                behind.setdefault(rule, []).append(name)
        return behind

    def reasons(self, words: Words) -> list[tuple[list[str], list[Block]]]:
        """The engine's explanations, each with the rule sets that share it."""
        told: list[tuple[list[str], list[Block]]] = []
        for name, answer in self.answers.items():
            blocks = answer.question.explain(words).told()
            if sharing := next((names for names, others in told if others == blocks), None):
                sharing.append(name)
            else:
                told.append(([name], blocks))
        return told


@dataclass(frozen=True)
class RulePositions:
    examples: Mapping[str, list[Answer]]  # by rule
    jokers: Mapping[str, list[Dispute]]  # by group


def load_rule_positions(content: Path, problems: Problems) -> RulePositions:
    record = read_yaml(content / "rules.yaml", problems)
    if record is None:
        return RulePositions({}, {})
    fields = Reader(record, problems)
    fields.allow_only("examples", "jokers")
    examples, jokers = fields.part("examples"), fields.part("jokers")
    return RulePositions(
        examples=_read_examples(examples) if examples else {},
        jokers={group: _read_disputes(disputes) for group, disputes in (jokers.by_id() if jokers else ())},
    )


def _read_examples(fields: Reader) -> dict[str, list[Answer]]:
    fields.allow_only(*ALL_RULES)
    examples: dict[str, list[Answer]] = {}
    for rule, records in fields.record.items():
        if not (isinstance(records, list) and all(isinstance(record, Record) for record in records)):
            fields.complain(rule, "needs a list of positions")
            continue
        for record in records:
            position = Reader(record, fields.problems)
            first, *_ = [_judge(position, name, position, "answer") for name in rule_sets_with(rule)]
            if first and first.question.kind not in _SMALL_KINDS:
                position.complain("kind", f"must be one of: {', '.join(_SMALL_KINDS)}")
            elif first:
                caption = position.text("caption") if "caption" in position else None
                examples.setdefault(rule, []).append(replace(first, caption=caption))
    return examples


def read_contrast(record: Record, problems: Problems) -> Answer | None:
    """A meld or a lay-off on which another game disagrees with ours. Its `answer` is ours."""
    example = read_example(record, problems)
    if example and isinstance(example.question, YesNoQuestion) and example.question.kind in _SMALL_KINDS:
        return answer_of(example.question, {})
    if example:
        Reader(record, problems).complain("kind", f"must be one of: {', '.join(_SMALL_KINDS)}")
    return None


def _read_disputes(fields: Reader) -> list[Dispute]:
    disputes = []
    for name, position in fields.by_id():
        if expected := position.part("answer"):
            only_with = position.one_of("only_with", ALL_RULES) if "only_with" in position else None
            names = rule_sets_with(only_with) if only_with else list(PRESETS)
            expected.allow_only(*names)
            judged = {rules: _judge(position, rules, expected, rules) for rules in names}
            if answers := {rules: answer for rules, answer in judged.items() if answer}:
                disputes.append(Dispute(name, answers, only_with, _cited(position)))
    return disputes


def _judge(fields: Reader, rules: str, expected: Reader, key: str) -> Answer | None:
    """The position under one rule set, if the engine agrees with the answer that `expected` has at `key`."""
    if not (answer := expected.text(key)):
        return None
    for own in {"rules", "options"} & set(fields.record):
        fields.complain(own, "does not belong here: this position is judged under each rule set")
    position = Record(fields.place)
    position.update(fields.record, rules=rules, answer=answer)
    position.lines = fields.record.lines | {"answer": expected.record.at(key).line}
    example = read_example(position, fields.problems, own=(*_CITING.values(), "only_with", "caption"))
    if example is None:
        return None
    question = example.question
    if not isinstance(question, YesNoQuestion):
        fields.complain("kind", "must be one whose answer is yes or no")
        return None
    return answer_of(question, _cited(fields))


def _cited(fields: Reader) -> dict[bool, str]:
    return {legal: fields.one_of(key, ALL_RULES) for legal, key in _CITING.items() if key in fields}


def answer_of(question: YesNoQuestion, cited: Mapping[bool, str]) -> Answer:
    rests_on = [cited.get(question.legal) or question.practises()[0]]
    rests_on += question.rulings()
    # A lay-off with the wrong result cites nothing of its own, but the right result may rest on a ruling.
    if isinstance(question, MoveQuestion) and question.verdict.on_cards and rests_on[0] not in RULINGS:
        rests_on += question.verdict.on_cards.rulings
    return Answer(question, tuple(dict.fromkeys(rests_on)))
