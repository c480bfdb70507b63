"""The tables made for pages that never load the engine."""
