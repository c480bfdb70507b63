next: Next puzzle
skip: Skip
afresh: Try it afresh
fresh: A fresh deal
daily: "Puzzle of {date}"
review: A rule you missed
own: From your own game
own_note: You had a better move
no_reviews: You have no more reviews for now. Carry on with a new puzzle.
five:
  title: "Daily five: {date}"
  step: "Puzzle {n}, {level}: {result}"
  open: not answered yet
  see_result: See your result
  score: "{n} of {of}"
  done: right at the first try, with no help
  begun: answered so far
  tomorrow: Five new ones come tomorrow, the same for everyone.
  resume: Finish the five
  today: Go to today’s five
  share: Share your result
  no_spoilers: Your friends see the marks alone, with no cards and no answers.
  heading: "Loba daily five, {date}"
  train: Keep training
trap: The trap
level: "Your level:"
share: Copy this puzzle’s link
filter:
  title: Choose puzzles
  theme: Theme
  level: Level
  rules: Rules
  kind: Question
  fresh: Only freshly dealt puzzles
  apply: Show puzzles
  clear: Clear the filters
  close: Cancel
any: {theme: All themes, level: Follow my level, rules: My table’s rules, kind: All questions}
fit:
  differs: Your table would judge this differently. Answer by the rules named here.
  unknown: Your table may judge this differently. Answer by the rules named here.
  agrees: We have checked, and your table would judge this one the same way.
loading: Fetching the puzzles…
waiting: This puzzle will appear as soon as the judge has loaded. The written puzzles need no wait.
no_engine: This puzzle needs the judge, which did not load. The written puzzles work without it.
no_bank: The puzzles did not arrive. Check your connection.
nothing_fits: No puzzle fits all these filters at once.
bad_link: This link does not hold a puzzle. Part of it may have been cut off.
skill: {turn: Drawing and discarding, joker-stays-put: When a joker moves}
outcome:
  wrong: "To review later: {rule}"
  hinted: You had help, so this one does not count.
  other_rules: These are not your rules, so we will not drill it.
  right: "{rule}: {n} of {of} in a row"
  mastered: "Mastered: {rule}"
  level_up: "You move up to {level}!"
  put_right: Put right. This one will not come back.
  kept_up: "You still have it: {rule}"
  repeat: Answered before, so it does not count again.
