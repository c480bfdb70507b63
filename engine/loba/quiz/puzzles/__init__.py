"""A question as a puzzle: its level, its link, the rules under which it holds, and its source in play."""
