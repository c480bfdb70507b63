"""What a link holds, in order: the rules, the round, the seats, the cards and the sender's points."""

from typing import NamedTuple

from loba.formats.deal_link.digits import Reader, Writer
from loba.formats.deal_link.envelope import refusal, seal, unseal
from loba.game.round import Round, deal_from, fingerprint, repeatable, require_seats
from loba.rules.errors import CannotJudge, Json
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import variant_for
from loba.rules.variant import Variant


class SharedDeal(NamedTuple):
    dealt: Round
    opponents: tuple[str, ...]  # the bots in seats 1 and up
    points: int | None = None  # the sender's, from seat 0


class Names(NamedTuple):
    """A link holds a name by its place here. Links last, so add at the end and never change `room`."""

    known: str
    room: int

    def put(self, name: str, writer: Writer) -> None:
        writer.put(self.known.split().index(name), self.room)

    def take(self, reader: Reader) -> str:
        names, place = self.known.split(), reader.take(self.room)
        if place >= len(names):
            raise refusal("newer")
        return names[place]


RULE_SET_NAMES = Names("loba carioca chile", 8)
OPTION_NAMES = Names(
    "joker_points faces_and_aces_ten swap_middle_joker escalera_real rounds deal real_jokers wrap"
    " jokers_apart lay_off_last_card out_bonus",
    32,
)
CONTRACT_NAMES = Names("TT TE EE TTT TTE TEE EEE TTTT sucia color real", 16)
BOT_NAMES = Names("easy strong", 4)
_ROUNDS, _SEATS, _VALUES = 16, 9, 128
_POINTS = range(-128, 896)


def write_deal(dealt: Round, opponents: tuple[str, ...], points: int) -> str:
    writer = _written(dealt, opponents)
    writer.put(_POINTS.index(points), len(_POINTS))
    return seal(writer.number)


def identity(deal: SharedDeal) -> int:
    """The same for the same deal, whoever sent it and however they did."""
    return fingerprint(_written(deal.dealt, deal.opponents).number)


def read_deal(text: str) -> SharedDeal:
    """Raises `bad_deal`, whose `problem` is `cut_short`, `altered` or `newer`."""
    reader = Reader(unseal(text))
    try:
        variant = _take_rules(reader)
        number, players = reader.take(_ROUNDS), reader.take(_SEATS)
        require_seats(players, variant)
        size = variant.deal_size(number)
    except CannotJudge as error:
        raise (error if error.code == "bad_deal" else refusal("altered")) from None
    dealer = reader.take(players)
    opponents = tuple(BOT_NAMES.take(reader) for _ in range(1, players))
    held = [card for _ in range(players) for card in reader.hand(size)]
    dealt = repeatable(deal_from(variant, number, players, dealer, (*held, *reader.rest())))
    points = _POINTS[reader.take(len(_POINTS))]
    if reader.number or points < -variant.out_bonus:
        raise refusal("altered")
    return SharedDeal(dealt, opponents, points)


def _written(dealt: Round, opponents: tuple[str, ...]) -> Writer:
    writer = Writer()
    _put_rules(dealt.variant, writer)
    writer.put(dealt.number, _ROUNDS)
    writer.put(dealt.players, _SEATS)
    writer.put(dealt.dealer, dealt.players)
    for level in opponents:
        BOT_NAMES.put(level, writer)
    for hand in dealt.hands:
        writer.hand(hand)
    writer.rest(dealt.stock + dealt.discards)
    return writer


def _put_rules(variant: Variant, writer: Writer) -> None:
    RULE_SET_NAMES.put(variant.name, writer)
    for name, value in variant.agreed:
        writer.put(True, 2)  # An option follows.
        OPTION_NAMES.put(name, writer)
        if isinstance(value, tuple):
            writer.put(len(value), _ROUNDS)
            for code in value:
                CONTRACT_NAMES.put(code, writer)
        else:
            writer.put(value, 2 if isinstance(value, bool) else _VALUES)
    writer.put(False, 2)


def _take_rules(reader: Reader) -> Variant:
    rule_set = RULE_SET_NAMES.take(reader)
    options: Json = {}
    while reader.take(2):
        name = OPTION_NAMES.take(reader)
        values = OPTIONS[name].values
        if values is list:
            options[name] = [CONTRACT_NAMES.take(reader) for _ in range(reader.take(_ROUNDS))]
        else:
            options[name] = bool(reader.take(2)) if values is bool else reader.take(_VALUES)
    return variant_for(rule_set, options)
