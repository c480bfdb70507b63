title: Learn the card game Loba / Carioca
heading: Learn Loba, and play it tonight
about: Loba, or Carioca, is a rummy game from Latin America. Match your cards up, put them on the table, and race to be the first with an empty hand.
read: {title: Read the rules, about: "Five minutes, with pictures."}
legal: {title: "Is this meld legal?", about: Test yourself with ten questions.}
first: {title: Play your first round, about: "Three minutes, move by move."}
today:
  heading: Today
  progress: Your progress
  deal: Today’s deal
  lesson:
    title: The lessons
    resume: Continue the course
    start: Start the lessons
    finished: You have finished them all.
  game:
    title: The practice table
    first_title: Your first round
    resume: Back to your game
    round: "You are in round {n}."
    between: "Round {n} is over."
    first: Three minutes, move by move.
    first_begun: Go on from where you stopped.
    new: Play against the bots.
  reviews:
    title: Review your misses
    due: "{n} {n|is|are} ready for another try."
    instead: Puzzles
    none: Nothing to review. Try new ones.
  daily:
    title: The daily five
    new: Five puzzles, easy to hard.
    begun: "{n} of {total} answered."
    done: "Done: {n} of {total} right."
quick: A round in pictures
onward: Where next
go:
  learn: {title: The lessons, about: "Short lessons with exercises. Every wrong answer is explained."}
  puzzles: {title: Puzzles, about: "Is this meld legal? Can you go out? Test yourself."}
  play: {title: The practice table, about: "Play against bots, with a coach at your elbow."}
  score: {title: The score pad, about: "Play with real cards, and leave the sums to us."}
  rules: {title: All the rules, about: "On one sheet, to print and keep beside you."}
