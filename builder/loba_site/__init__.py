"""Builds the Loba site. Private: the command line is its only public face."""
