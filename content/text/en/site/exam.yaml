title: Test yourself
about: "Is this meld legal? {n} questions on melds, contracts and jokers, each with the reason."
no_scripts: The test needs JavaScript. These puzzles work without it.
waiting: The cards are being dealt. With house options, the judge has to load first.
place: "Question {n} of {of}"
standing: "{right} right, {wrong} wrong"
next: Next
result: Result
score: "{n} of {of}"
perfect: "Every answer right! Now keep going: the questions get harder until you have missed {n}."
invite: "Your misses are explained below. Or keep going: the questions get harder until you have missed {n}."
misses: "Your {n|miss|misses}"
share: Share the result
shared: "Loba: is this meld legal? I got {score}. Can you?"
again: New test
run:
  title: Keep going
  score: "{n} right"
  over: "That makes {n} misses, so this run is over."
  best: "Your best run: {n} right"
  shared: "Loba: is this meld legal? I got {score} before my third miss. Can you?"
  again: Another run
