title: Learn the card game Loba / Carioca
heading: Learn Loba, and play it tonight
about: Loba, or Carioca, is a rummy game from Latin America. Match your cards up, put them on the table, and race to be the first with an empty hand.
quick: Loba in five minutes
onward: Where next
go:
  learn: {title: The lessons, about: "Short lessons with exercises. Every wrong answer is explained."}
  puzzles: {title: Puzzles, about: "Is this meld legal? Can you go out? Test yourself."}
  play: {title: The practice table, about: "Play against bots, with a coach at your elbow."}
  check: {title: The checker, about: "A meld in dispute? Give the cards and get the answer."}
  score: {title: The score pad, about: "Play with real cards, and leave the sums to us."}
  rules: {title: All the rules, about: "On one sheet, to print and keep beside you."}
