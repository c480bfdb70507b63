"""The rounds that have ended, and the review that the page shows of the latest."""

from loba.bots.memory import next_seat
from loba.explain.blocks import Text, chips, faces
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.game import Discard, Draw, Round, view_of
from loba.game.replay import states_of
from loba.practice.narration import name_of
from loba.practice.review import (
    Assessment,
    Finding,
    assess,
    costliest,
    explain_finding,
    lesson_link,
    pose,
    praise,
)
from loba.practice.saved_round import part, read_advised, read_round
from loba.practice.scene import sort_hand, table_melds
from loba.practice.session import Session, handiest_order
from loba.practice.shapes import EndedRound, ReviewedDecision, RoundReview, Taught
from loba.quiz.puzzles.from_play import puzzle_from
from loba.rules.cards import NAMES
from loba.rules.checks import require_in_range
from loba.rules.errors import CannotJudge


def ended_rounds(session: Session) -> list[int]:
    """Those that the save keeps. The round in play is not among them, since it has hidden cards."""
    kept = [number for number, saved in enumerate(session.earlier, session.game.first_round) if saved]
    return [*kept, session.round.number] if session.round.over else kept


def ended_round(session: Session, number: int) -> Round:
    now, first = session.round, session.game.first_round
    if number == now.number and now.over:
        return now
    require_in_range("round", number, range(first, first + len(session.earlier)))
    with part("earlier"):
        state = read_round(
            Fields(session.earlier[number - first], "earlier"), now.variant, number, now.players
        )
    if not state.over:
        raise CannotJudge("damaged_save", part="earlier")
    return state


def every_state(ended: Round) -> list[Round]:
    if (states := states_of(ended)) is None:
        raise CannotJudge("damaged_save", part="moves")
    return states


def advised_in(session: Session, number: int) -> tuple[int, ...]:
    """For a round that `ended_round` has given."""
    if number == session.round.number:
        return session.advised
    return read_advised(Fields(session.earlier[number - session.game.first_round], "earlier"))


def assessment_of(session: Session) -> Assessment | None:
    """None until the round ends, or if its deal is lost."""
    if not session.round.over or (states := states_of(session.round)) is None:
        return None
    return assess(states, session.seat, session.advised)


def round_review(session: Session, assessed: Assessment | None, words: Words) -> RoundReview | None:
    """The costliest decisions, or else what was done well. A round played mostly with help gets no praise."""
    if not session.round.over:
        return None
    told: RoundReview = {
        "round": session.round.number,
        "heading": None,
        "praised": False,
        "accuracy": None,
        "counts": "",
        "blocks": [],
        "decisions": [],
    }
    if assessed is None:
        return {**told, "blocks": [words.note("table.review.lost")]}
    findings, choices, helped = assessed
    counts = (
        [words.plain("table.review.choices", n=choices, sound=choices - len(findings))] if choices else []
    )
    if helped:
        counts.append(words.plain("table.review.helped", n=len(helped)))
    told["counts"] = " ".join(counts)
    told["accuracy"] = None if assessed.accuracy is None else _rounded(assessed.accuracy)
    if findings:
        decisions = [_decision(finding, words) for finding in costliest(findings)]
        return {**told, "heading": words.plain("table.review.mistakes"), "decisions": decisions}
    if choices <= len(helped):
        case = "with_help" if helped else "no_turn"
        advice = words.say(f"table.review.{case}.text")
        return {**told, "heading": words.plain(f"table.review.{case}.heading"), "blocks": [advice]}
    blocks = praise(every_state(session.round), session.seat, words, helped).blocks()
    return {**told, "heading": words.plain("table.review.clean"), "praised": True, "blocks": blocks}


def _rounded(accuracy: float) -> int:
    """Half goes up, as it does in the browser."""
    return int(accuracy + 0.5)


def for_progress(session: Session, assessed: Assessment | None) -> EndedRound:
    """One round alone is not a game."""
    game, findings = session.game, assessed.findings if assessed else []
    is_whole = game.over and len(game.scores) == game.round.variant.last_round
    positions = (puzzle_from(view_of(one.before), one.made) for one in costliest(findings))
    return {
        "id": str(game.seed),  # Each round has its own.
        "choices": assessed.choices if assessed else 0,
        "mistakes": len(findings),
        "won": session.seat in game.winners if is_whole else None,
        "puzzles": [{"position": position} for position in positions if position],
    }


def answer_to(finding: Finding, words: Words) -> Taught:
    why, lesson = explain_finding(finding, words), lesson_link(finding.code, words)
    return {"blocks": why.told() if lesson else why.blocks(), "lesson": lesson}


def taken_by_next(finding: Finding, words: Words) -> Text | None:
    """What the learner had seen the next player take, for a decision on a discard."""
    view = view_of(finding.before)
    seat = next_seat(view)
    taken = view.known_cards(seat)
    if not taken or view.down[seat] or not isinstance(finding.made, Discard):
        return None
    return words.text("table.review.taken", name=name_of(seat, view.seat, words), cards=chips(taken))


def _decision(finding: Finding, words: Words) -> ReviewedDecision:
    """The position as the learner saw it, with the card that was thrown crossed."""
    view, made = view_of(finding.before), finding.made
    hand = sort_hand(view.hand, handiest_order(finding.before))
    turn = 1 + sum(event.seat == view.seat and event.do == "discard" for event in view.history)
    return {
        "move": finding.move,
        "code": finding.code,
        "turn": words.plain("table.review.turn", n=turn),
        "contract": words.contract(view.contract),
        "pose": pose(finding, words).told(),
        "hand": faces(hand, faults=[hand.index(made.card)] if isinstance(made, Discard) else []),
        "discard": NAMES[view.discards[-1]] if isinstance(made, Draw) else None,
        "table": table_melds(view, words),
        "taken": taken_by_next(finding, words),
        "answer": answer_to(finding, words),
    }
