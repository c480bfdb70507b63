"""A deal as the text of a link, and back. docs/game.md describes the format."""

from loba.formats.deal_link.contents import SharedDeal, identity, read_deal, write_deal

__all__ = ["SharedDeal", "identity", "read_deal", "write_deal"]
