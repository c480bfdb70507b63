"""A number as text that survives a messenger: a head with the format and the length, the number, and a check.

Every format is to keep this envelope, so that any release can tell a newer link from a damaged one.
"""

import re

from loba.rules.errors import CannotJudge

FORMAT = 1

# No sign that a chat would take for markup or punctuation. With no suit's letter and no J, it spells no card.
ALPHABET = "0123456789ABEFGIKLMNOPQRTUVWXYZabefgiklmnopqrtuvwxyz"

_HEAD, _CHECK = 2, 3
_LENGTHS = 208
# The largest prime that the check has room for. It catches any wrong character, or swapped pair.
_PRIME = 140_603
_MOST_READ = 2_000


def refusal(problem: str) -> CannotJudge:
    return CannotJudge("bad_deal", problem=problem)


def seal(number: int, version: int = FORMAT) -> str:
    body = _spelt(number)
    text = _spelt(version * _LENGTHS + _HEAD + len(body) + _CHECK, _HEAD) + body
    return text + _check(text)


def unseal(given: str) -> int:
    """Whatever follows the length that the head gives is ignored."""
    text = _cleaned(given)
    if len(text) <= _HEAD + _CHECK:
        raise refusal("cut_short")
    version, length = divmod(_value(text[:_HEAD]), _LENGTHS)
    if len(text) < length:
        is_whole = seal(_value(text[_HEAD:-_CHECK]))[_HEAD:] == text[_HEAD:]  # and so its head is wrong
        raise refusal("altered" if is_whole else "cut_short")
    text, check = text[:length][:-_CHECK], text[:length][-_CHECK:]
    if check != _check(text):
        raise refusal("altered")
    if version != FORMAT:
        raise refusal("newer" if version > FORMAT else "altered")
    return _value(text[_HEAD:])


def _cleaned(text: str) -> str:
    """Less spaces, marks, punctuation, their escapes and words of another script. Digits become ASCII."""
    kept = re.sub(r"%(?:25)*[0-9A-Fa-f]{2}|[\W_]", "", text[:_MOST_READ])
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), kept)
    return re.split(r"[^0-9A-Za-z]", plain)[0]


def _check(text: str) -> str:
    return _spelt(_value(text) % _PRIME, _CHECK)


def _spelt(number: int, width: int = 1) -> str:
    text = ""
    while number or len(text) < width:
        number, digit = divmod(number, len(ALPHABET))
        text = ALPHABET[digit] + text
    return text


def _value(text: str) -> int:
    number = 0
    for character in text:
        if character not in ALPHABET:
            raise refusal("altered")
        number = number * len(ALPHABET) + ALPHABET.index(character)
    return number
