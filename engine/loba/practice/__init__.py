"""The practice table: a learner's game against bots, its save, its coach, and the page's calls."""
