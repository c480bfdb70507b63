"""The review of a round: each decision, judged by what the player could see. See docs/review.md."""

from loba.practice.review.accuracy import Assessment, assess
from loba.practice.review.attempts import Attempt, attempt
from loba.practice.review.explanations import explain_finding, pose
from loba.practice.review.faults import find_fault, review
from loba.practice.review.finding import Finding, costliest
from loba.practice.review.lessons import lesson_link
from loba.practice.review.praise import praise

__all__ = [
    "Assessment",
    "Attempt",
    "Finding",
    "assess",
    "attempt",
    "costliest",
    "explain_finding",
    "find_fault",
    "lesson_link",
    "pose",
    "praise",
    "review",
]
