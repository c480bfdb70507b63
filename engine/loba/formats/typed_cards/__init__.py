"""Reads cards as people type them. It never guesses: a phrase with several readings is a question."""
