intro: Your lessons, puzzles and practice games. They stay on this device, with no account.
lessons: Lessons
rules: Rules
not_begun:
  title: A fresh pack
  text: Do an exercise, answer a puzzle or play a round, and it will show here. Go at your own pace.
  learn: Go to the lessons
  puzzle: Try a puzzle
  elsewhere: Began in another browser?
total:
  lessons: Lessons finished
  puzzles: Puzzles answered
  right: "{n} right unaided"
  days: Days practised
  since: since {date}
  games: Games played
  won: "{n} won"
  of: of {n}
  run: Best run
  in_test: in “Keep going”
  deals: Daily deals played
  ahead: "beat the strong bot in {n}"
days:
  title: Days practised
  earlier: Earlier weeks
  later: Later weeks
  span: "{from} – {to}"
  practised: "{date}: practised"
  # The day that a week starts on: 0 is Sunday, and 6 is Saturday.
  first_of_week: "1"
plot:
  title: Your accuracy
  meaning: Accuracy is the share of your own choices in which the review found no mistake.
  empty: Play a round at the practice table, and see how close you come to the bots.
  play: Play a round
  percent: "{n}%"
  bot: {easy: "Easy bot: {share}", strong: "Strong bot: {share}"}
  each: Each dot is one round.
  grouped: Each dot is the average of up to {n} rounds.
  trend: You had {first} in your first {n} rounds, and {latest} in your latest {n}.
  about: "Your accuracy, oldest first: {values}"
  table: Show as a table
  rounds: Rounds
  span: "{from}–{to}"
  date: Date
  accuracy: Accuracy
reset:
  button: Erase my progress and start again
  question: Erase your progress?
  detail: Your finished lessons, answers, level, days and results will be erased from this browser. The game in progress, score sheets and table rules stay. This cannot be undone, so make a backup first if in doubt.
  erase: Erase it
  keep: Keep it
  done: Your progress has been erased.
  failed: What is saved in this browser could not be erased, and is still there.
