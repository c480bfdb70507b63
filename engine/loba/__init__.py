"""The rules of Loba and Carioca. `judge` is the only public name; every module is private."""

from loba.requests import judge

__all__ = ["judge"]
