"""What the table asks about a round that has ended. No answer here changes the game's save.

A trial is a game of its own, of that one round, which the page holds and never stores.
"""

from typing import Literal, NotRequired, TypedDict, cast

from loba.api.calls import takes
from loba.api.table import TableAction, act
from loba.explain.blocks import Block
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.formats.moves import read_move
from loba.game import Game, Round
from loba.game.replay import move_of
from loba.practice.hindsight import advised_in, ended_round, every_state, taken_by_next
from loba.practice.review import Finding, assess, attempt, find_fault, pose
from loba.practice.save import open_save, write_save
from loba.practice.scene import scene
from loba.practice.session import Session, handiest_order
from loba.practice.shapes import RoundSteps, TableReply, TableScene
from loba.practice.steps import steps
from loba.practice.weighing import WeighedDiscard, is_weighed, weigh
from loba.rules.checks import require_one_of
from loba.rules.errors import CannotJudge, Json


class StepsRequest(TypedDict):
    mode: Literal["steps"]
    save: object
    round: int


class WeighRequest(TypedDict):
    mode: Literal["discards"]
    save: object
    round: int
    step: int  # one that is `weighed`


class TrialRequest(TableAction):
    mode: Literal["trial", "decision"]
    save: object
    round: int
    start: int
    trial: NotRequired[object]


class TrialAnswer(TableReply, total=False):
    trial: Json  # its own save
    scene: TableScene
    tone: Literal["bad"]  # of a legal move that is no better than the one under review
    found: list[Block]  # what is said of one that is


@takes(StepsRequest | WeighRequest | TrialRequest)
def look_back(fields: Fields, words: Words) -> RoundSteps | WeighedDiscard | TrialAnswer:
    """`steps` gives the whole round, but for its tables of discards, which `discards` gives one at a time.

    `trial` and `decision` play on from before its move `start`.
    """
    session = open_save(fields.data.get("save"))
    real = ended_round(session, fields.get("round", int))
    mode = fields.one_of("mode", ("steps", "discards", "trial", "decision"))
    if mode == "steps":
        states = every_state(real)
        findings = assess(states, session.seat, advised_in(session, real.number)).findings
        return steps(states, session.seat, findings, words)
    if mode == "discards":
        states, step = every_state(real), fields.get("step", int)
        weighed = [str(at) for at, state in enumerate(states) if is_weighed(state, session.seat)]
        require_one_of("step", str(step), weighed)
        return weigh(states[step - 1], states[step], words)
    start = fields.number("start", range(len(real.history)))
    finding = _finding(real, start, session.seat) if mode == "decision" else None
    if "trial" in fields:
        before = open_save(fields.data["trial"])
    else:
        state = finding.before if finding else every_state(real)[start]
        game = Game(state, state.number, (), 0)
        before = Session(game, session.opponents, handiest_order(state), tips=session.tips and not finding)
    after, reply = act(before, fields, words)
    if reply:
        return cast(TrialAnswer, reply)
    if not finding:
        return {"trial": write_save(after), "scene": _trial_scene(after, real, words)}
    if fields.get("action", str) == "move":
        earlier = [move_of(event) for event in before.round.history[start:]]
        tried = attempt(finding, [*earlier, read_move(Fields(fields.get("move", dict)))], words)
        if tried.status == "good":
            return {"found": tried.explanation.told()}
        if tried.status != "go_on":
            return {"blocks": tried.explanation.blocks(), "tone": "bad"}
    return {"trial": write_save(after), "scene": _decision_scene(after, finding, words)}


def _finding(real: Round, move: int, seat: int) -> Finding:
    state = every_state(real)[move]
    if state.turn == seat and (finding := find_fault(state, move_of(real.history[move]))):
        return finding
    raise CannotJudge("damaged_save", part="moves")


def _decision_scene(trial: Session, finding: Finding, words: Words) -> TableScene:
    has_moved = len(trial.round.history) > finding.move
    said = [block["say"] for block in pose(finding, words).told() if "say" in block]
    task = [part for text in said for part in (*text, " ")]
    return {
        **scene(trial, words),
        "title": words.plain("table.trial.decision", n=trial.round.number),
        "reminder": taken_by_next(finding, words),
        "tip": words.text("table.review.go_on") if has_moved else task[:-1],
    }


def _trial_scene(trial: Session, real: Round, words: Words) -> TableScene:
    shown = scene(trial, words)
    shown["title"] = words.plain("table.trial.title", n=real.number)
    if summary := shown["summary"]:
        blocks = summary["blocks"]
        if trial.round.went_out != trial.seat:
            blocks.append(words.say("table.trial.left", n=trial.round.penalties[trial.seat]))
        case = "out" if real.went_out == trial.seat else "left"
        blocks.append(words.say(f"table.trial.real.{case}", n=real.penalties[trial.seat]))
        blocks.append(words.note("table.trial.unscored"))
        summary["heading"], summary["back"] = words.plain("table.trial.over"), words.plain("table.trial.back")
    return shown
