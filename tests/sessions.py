"""Practice games at a chosen moment, for tests of the engine and of the page."""

from collections import Counter

from loba.bots import BOTS
from loba.game import STOCK, Discard, Draw, Round, judge_move, new_game, view_of
from loba.game.round import shuffled
from loba.game.soundness import flaw
from loba.practice.hindsight import assessment_of
from loba.practice.session import Session
from loba.rules.cards import PACK, unspell
from loba.rules.meld_verdict import lying_meld
from loba.rules.rule_sets import LOBA


def moments(rules=LOBA, bots=1, seed=0, only_round=None):
    """Every session of a game in which the learner plays as the strong bot does."""
    session = Session(new_game(rules, bots + 1, seed, only_round), ("easy",) * bots)
    yield session
    while not session.game.over:
        if session.round.over:
            session = session.dealt_again()
        elif session.bot_to_play:
            session = session.after_bot()
        else:
            session = session.after(judge_move(session.round, BOTS["strong"](view_of(session.round))))
        yield session


def played_badly(rules=LOBA, bots=1, seed=0, round=1):
    """A round that has ended, in which the learner only ever drew blind and threw the highest card."""
    session = Session(new_game(rules, bots + 1, seed, round), ("easy",) * bots)
    while not session.round.over:
        state = session.round
        if session.bot_to_play:
            session = session.after_bot()
        else:
            session = session.after(
                judge_move(state, Draw(STOCK) if state.phase == "draw" else Discard(max(state.hand)))
            )
    return session


def findings_of(session):
    return assessment_of(session).findings


def seated(hand, *, rules=LOBA, round=1, bots=1, table=(), owners=(), stock="KC", discard="QC"):
    """One round, before the learner's draw. `stock` and `discard` are the top cards."""
    hand, tops = unspell(hand), unspell(f"{stock} {discard}")
    melds = tuple(lying_meld(unspell(meld), rules) for meld in table)
    shown = [*hand, *tops, *(card for meld in melds for card in meld.cards)]
    rest, seed = shuffled((Counter(PACK) - Counter(shown)).elements(), 1)
    down = tuple(seat in owners for seat in range(bots + 1))
    dealt = rules.deal_size(round)
    # The bots that are down share what the learner's hand and the table leave of their deals.
    left = dealt * sum(down) - len(hand) * down[0] - sum(len(meld.cards) for meld in melds)
    hands = [hand]
    for seat in range(1, bots + 1):
        size = left // sum(down[seat:]) if down[seat] else dealt
        left -= size * down[seat]
        hands.append(rest[:size])
        rest = rest[size:]
    state = Round(rules, round, bots, tuple(hands), rest + tops[:1], tops[1:], 0, down, seed)
    state = state._replace(table=melds, owners=tuple(owners))
    assert flaw(state) is None
    return Session(new_game(rules, bots + 1, 0, round)._replace(round=state), ("easy",) * bots)


def crowded():
    """Five players, all down, with an escalera of fourteen cards among their ten melds."""
    table = [
        *("9S 9H 9C", "AH 2H 3H 4H 5H 6H JK 8H 9H 10H JH QH KH AH"),
        *("2C 2C 2D", "JK 4D 5D 6D"),
        *("KS KD KD", "3S 4S 5S 6S"),
        *("10C 10D 10S", "5C 6C 7C 8C"),
        *("JS JS JD", "7D 8D 9D JK"),
    ]
    return seated("3D JK QS", round=2, bots=4, table=table, owners=[seat // 2 for seat in range(10)])
