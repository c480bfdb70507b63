"""play/first/: the guided round. The page never asks the engine, so all that it would say is recorded here.

domain/play/recording.ts has the form of the result, and names moves as `_name` does.
"""

from collections.abc import Iterator, Sequence

from loba.explain.blocks import chips, row
from loba.explain.explanation import Explanation
from loba.explain.moves import explain_move
from loba.explain.words import Words
from loba.formats.moves import move_json
from loba.game import DISCARD, STOCK, Discard, Draw, Game, LayDown, LayOff, Move, Round, judge_move, view_of
from loba.practice.coach import standing
from loba.practice.scene import scene
from loba.practice.session import Session
from loba.practice.shapes import TableScene
from loba.rules.cards import NAMES, without
from loba.rules.errors import Json
from loba_site.model.articles.steps import READER, Step
from loba_site.render.compact import compact_json
from loba_site.render.site import Site

PATH = "play/first/"
_LABELS = (
    *("goal", "going_down", "again", "restart.question", "restart.detail", "restart.no"),
    *("end.points", "end.game", "end.real", "end.against", "end.lessons"),
)


def add(site: Site) -> None:
    steps = site.content.first_round
    for language in site.languages:
        if not steps:
            site.unrendered.add(f"{language.code}/{PATH}index.html")
            continue
        site.add_page("pages/first.html", language, PATH, recording=record(steps, language.words))


def record(steps: dict[str, Step], words: Words) -> Json:
    places: dict[str, int] = {}
    answers: list[Json] = []

    def kept(answer: Json) -> int:
        """Most answers serve many moves, so each is listed once."""
        place = places.setdefault(compact_json(answer), len(answers))
        if place == len(answers):
            answers.append(answer)
        return place

    listed = list(steps.values())
    turns = sum(isinstance(_move(step), Draw) for step in listed)
    # The table's usual examples would have the learner collect other cards than the guide does.
    aim = next((move.melds for move in map(_move, listed) if isinstance(move, LayDown)), ())
    recorded, turn = [], 0
    for at, (name, step) in enumerate(steps.items()):
        move = _move(step)
        turn += isinstance(move, Draw)
        shown = _scene(step.before, words)
        for slot, meld in zip(shown["slots"], aim, strict=False):
            slot["example"] = [NAMES[card] for card in meld]
        if move:
            shown["prompt"] = words.text(f"first.step.{name}.say")
        recorded.append(
            {
                "id": name,
                "turn": words.plain("first.turn", n=turn, total=turns),
                "scene": shown,
                "move": move and move_json(move),
                "answers": {
                    tried: kept(answer) for tried, answer in _answers(name, listed[at:], words).items()
                },
            }
        )
    end = _scene(listed[-1].after, words)
    if summary := end["summary"]:
        summary["heading"] = words.plain("first.end.heading")
    rounds = listed[0].before.variant.last_round
    hints = ("draw", "discard", "lay_off", "lay_down", "other", "stray", "mixed")
    return {
        "steps": recorded,
        "end": end,
        "answers": answers,
        "labels": {key: words.plain(f"first.{key}", n=rounds) for key in _LABELS},
        "then": {hint: words.text(f"first.then.{hint}", card=chips([])) for hint in hints},
    }


def _scene(state: Round, words: Words) -> TableScene:
    game = Game(state, state.number, (), 0)
    return scene(Session(game, ("easy",) * (state.players - 1), "rank"), words)


def _move(step: Step) -> Move | None:
    """The learner's move, or None in a bot's turn."""
    event = step.after.history[-1]
    if event.seat != READER:
        return None
    if event.source:
        return Draw(event.source)
    if event.card is None:
        return LayDown(tuple(meld.cards for meld in event.melds))
    return Discard(event.card) if event.meld is None else LayOff(event.card, event.meld)


def _name(move: Move) -> str:
    match move:
        case Draw(source):
            return f"draw {source}"
        case Discard(card):
            return f"discard {NAMES[card]}"
        case LayOff(card, meld, _):
            return f"lay_off {NAMES[card]} {meld}"
        case LayDown(melds):
            spelt = (" ".join(sorted(NAMES[card] for card in meld)) for meld in melds if meld)
            return f"lay_down {','.join(sorted(spelt))}"


def _answers(name: str, coming: Sequence[Step], words: Words) -> dict[str, Json]:
    """What is said to each move but the step's own. Under "lay_down" alone is the answer to any other."""
    state, wanted = coming[0].before, _move(coming[0])
    later = [_move(step) for step in coming[1:]]
    answers = {"lay_down": _to_any_lay_down(state, wanted, words)}
    for move in _tries(state, wanted):
        if wanted and _name(move) == _name(wanted):
            continue
        verdict = judge_move(state, move, READER)
        if not verdict.legal:
            answer = {"refusal": verdict.reasons[0].code, "blocks": explain_move(verdict, words).blocks()}
        else:
            lead, why = "first.allowed", words.say(f"first.step.{name}.why")
            if isinstance(move, LayOff) and isinstance(wanted, LayOff) and move in later:
                lead, why = "first.fits", words.say("first.soon", card=chips([wanted.card]))
            answer = {"blocks": Explanation(words.text(lead), [why]).blocks()}
        answers[_name(move)] = answer
    return answers


def _tries(state: Round, wanted: Move | None) -> Iterator[Move]:
    """Every move of one card. Lay-downs are too many, so only those one slip from the right one."""
    hand = state.hands[READER]
    yield from (Draw(STOCK), Draw(DISCARD))
    for card in hand:
        yield Discard(card)
        yield from (LayOff(card, meld) for meld in range(len(state.table)))
    if isinstance(wanted, LayDown):
        spare = without(hand, (card for meld in wanted.melds for card in meld))
        for at, meld in enumerate(wanted.melds):
            others = wanted.melds[:at] + wanted.melds[at + 1 :]
            short = [meld[:place] + meld[place + 1 :] for place in range(len(meld))]
            yield LayDown(others)
            for slipped in (*short, *((*cards, card) for cards in (meld, *short) for card in spare)):
                yield LayDown((*others[:at], slipped, *others[at:]))


def _to_any_lay_down(state: Round, wanted: Move | None, words: Words) -> Json:
    verdict = judge_move(state, LayDown(()), READER)
    if verdict.on_cards is None:
        return {"refusal": verdict.reasons[0].code, "blocks": explain_move(verdict, words).blocks()}
    if isinstance(wanted, LayDown):
        told = Explanation(words.text("first.not_these"), [words.say("first.these"), *map(row, wanted.melds)])
    else:
        told = standing(view_of(state, READER), words)
    return {"blocks": told.blocks()}
