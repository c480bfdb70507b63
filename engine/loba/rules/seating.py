"""Who starts a round and who deals the next, and what a deal leaves on the table."""

# In seats after the dealer, in playing order.
STARTS, DEALS_NEXT = 1, 1
# The cards that a deal turns up to start the discard pile.
UPCARDS = 1


def starter(dealer: int, players: int) -> int:
    return (dealer + STARTS) % players


def next_dealer(dealer: int, players: int) -> int:
    return (dealer + DEALS_NEXT) % players
