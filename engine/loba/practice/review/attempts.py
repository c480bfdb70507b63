"""The learner looks for the better move. Any move as good passes, and no worse one does."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from loba.explain.explanation import Explanation
from loba.explain.moves import explain_move
from loba.explain.words import Words
from loba.game import Discard, Draw, Move, Round, judge_move, view_of
from loba.practice.review.explanations import sentence_facts, why_wanted
from loba.practice.review.faults import fewest_left, find_fault
from loba.practice.review.finding import Finding
from loba.practice.review.throws import weigh_discards


class Attempt(NamedTuple):
    status: Literal["good", "go_on", "worse", "illegal"]
    state: Round  # after the last move that stands; a draw is never made, since it could show a hidden card
    explanation: Explanation


def attempt(finding: Finding, moves: Sequence[Move], words: Words) -> Attempt:
    """`moves` is all that was tried from `finding.before`. Why one is worse never gives the answer away."""
    state = finding.before
    for move in moves:
        verdict = judge_move(state, move)
        if not verdict.legal:
            return Attempt("illegal", state, explain_move(verdict, words))
        if why_not := _why_worse(finding, state, move, words):
            return Attempt("worse", state, why_not)
        state = state if isinstance(move, Draw) else verdict.after
        if isinstance(move, Draw | Discard) or state.over or _has_laid_all(finding, state):
            return Attempt("good", state, Explanation(words.text("review.attempt.good")))
    return Attempt("go_on", state, Explanation(words.text("review.attempt.go_on")))


def _has_laid_all(finding: Finding, state: Round) -> bool:
    """Whether the chance that was missed has been taken, so that the turn's discard is beside the point."""
    taken = fewest_left(view_of(state)) == len(state.hand) - 1
    return taken and finding.code in ("missed_lay_down", "missed_lay_off")


def _why_worse(finding: Finding, state: Round, move: Move, words: Words) -> Explanation | None:
    if fault := find_fault(state, move):
        same = state is finding.before and move == finding.made
        lead = words.text("review.attempt.same" if same else "review.attempt.worse")
        if fault.code == "fed_next_player":
            return Explanation(lead, [why_wanted(fault, words)])
        return Explanation(lead, [words.say(f"review.worse.{fault.code}", **sentence_facts(fault))])
    better = finding.better[0]
    if not (isinstance(move, Discard) and isinstance(better, Discard)):
        return None
    tried, best = (weigh_discards(view_of(state), one.card)[0] for one in (move, better))
    if tried.lacks > best.lacks:
        case = "use" if view_of(state).is_down else "nearness"
        why = words.say(f"review.short_of.{case}", n=tried.lacks, best=best.lacks)
    elif tried.live < best.live:
        why = words.say("review.short_of.outs", n=tried.live, best=best.live)
    elif tried.want and not best.want:
        why = words.say("review.short_of.safety")
    elif finding.code == "kept_dear_card" and tried.points < best.points:
        why = words.say("review.short_of.points", n=tried.points)
    else:
        return None
    return Explanation(words.text("review.attempt.short"), [why])
