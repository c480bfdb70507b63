"""The record of a round, as docs/interface.md gives it."""

from collections import Counter

from loba.formats.fields import Fields
from loba.formats.moves import event_json, read_move
from loba.game import Draw, Round
from loba.game.replay import Played, retrace
from loba.game.round import open_history
from loba.rules.cards import NAMES, PACK, spell
from loba.rules.errors import CannotJudge, Json
from loba.rules.meld_types import FEWEST_PLAYERS
from loba.rules.seating import starter

MOST_MOVES = 5000


def round_record(dealt: Round, ended: Round, game: int = 0) -> Json:
    """From one round as it was dealt and as it ended."""
    return {
        "rules": dealt.variant.name,
        "options": dealt.variant.options,
        "game": game,
        "round": dealt.number,
        "dealer": dealt.dealer,
        "hands": [spell(hand) for hand in dealt.hands],
        "upcard": NAMES[dealt.discards[-1]],
        "moves": [event_json(move) for move in open_history(ended)],
        "penalties": list(ended.penalties),
    }


def read_record(record: Fields) -> list[Round]:
    """Each state of the round. The cards that it never names lie in the stock, in no special order."""
    record.allow_only("rules", "options", "game", "round", "dealer", "hands", "upcard", "moves", "penalties")
    moves = record.get("moves", list)
    if len(moves) > MOST_MOVES:
        raise CannotJudge("too_large", field="moves", what="moves", limit=MOST_MOVES)
    return retrace(_dealt(record), (_played(index, move) for index, move in enumerate(moves)))


def _dealt(record: Fields) -> Round:
    variant, number = record.variant(), record.get("round", int)
    size, hands, upcard = variant.deal_size(number), record.rows("hands"), record.card("upcard")
    players, shown = len(hands), Counter((upcard, *(card for hand in hands for card in hand)))
    seated = FEWEST_PLAYERS <= players <= variant.most_players
    if not seated or any(len(hand) != size for hand in hands) or shown - Counter(PACK):
        raise CannotJudge("bad_record", problem="deal", move=None)
    dealer = record.number("dealer", range(players))
    stock = tuple((Counter(PACK) - shown).elements())
    first = starter(dealer, players)
    return Round(variant, number, dealer, tuple(hands), stock, (upcard,), first, (False,) * players, seed=0)


def _played(index: int, entry: object) -> Played:
    try:
        fields = Fields(entry, "moves")
        move = read_move(fields)
        return fields.get("seat", int), move, fields.card("card") if isinstance(move, Draw) else None
    except CannotJudge as error:
        raise CannotJudge(error.code, **error.facts, move=index) from None
