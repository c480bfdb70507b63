title: Puzzles
intro: Loba and Carioca puzzles that follow your level and never run out. Every wrong answer is explained.
one: "A Loba and Carioca puzzle. {kind}"
tab: {train: Train, daily: Daily five, all: All puzzles, progress: Progress}
start: Start the first puzzle
all_intro: "{n} written puzzles, each with a trap of its own. Pick a theme to practise it: when its puzzles run out, the trainer deals new ones."
written: "{n} {n|puzzle|puzzles}"
practise_theme: "Practise: {theme}"
progress:
  title: Your progress
  intro: Get a rule right several times in a row, with no hint, to master it. Pick a rule to practise it.
  needs_script: Progress needs JavaScript. You can still do every lesson and written puzzle without it.
