"""Where a finding, or a piece of the coach's advice, is taught."""

from typing import TypedDict

from loba.explain.words import Words

# A lesson's slug, and the codes of findings and reasons of bots that it teaches.
TAUGHT_IN = {
    "going-out": ("missed_going_out", "goes_out"),
    "laying-down": ("missed_lay_down", "contract_is_ready"),
    "laying-off": ("missed_lay_off", "fewer_cards_to_count", "can_be_laid_off"),
    "long-chilean": ("not_for_the_suit", "not_for_the_colour", "one_too_many"),
    "counting-outs": ("few_outs",),
    "the-spare-card": ("broke_contract", "least_use_to_contract"),
    "take-or-draw": (
        "passed_useful_discard",
        "took_useless_discard",
        "brings_contract_nearer",
        "discard_is_no_help",
    ),
    "the-next-player": ("fed_next_player",),
    "shedding-points": ("kept_dear_card", "costly_and_stuck", "last_to_be_laid_off"),
}


class LessonLink(TypedDict):
    address: str
    text: str


def lesson_link(name: str, words: Words) -> LessonLink | None:
    """The address counts from the language's home page."""
    for slug, names in TAUGHT_IN.items():
        if name in names:
            return {"address": f"learn/{slug}/", "text": words.plain(f"review.lesson.{slug}")}
    return None
