# Titles and descriptions for search engines and messengers, in the words that people search with.
titled: "{title} | Loba (Carioca) card game"
titled_in:
  learn: "{title} | Learn the card game Loba (Carioca)"
  puzzles: "{title} | A Loba (Carioca) card game puzzle"
puzzle: "{question} {cards} A puzzle from the card game Loba (Carioca), with every answer explained."
# By address. A page that is not here uses its own heading and first words.
page:
  home:
    title: "Learn the card game Loba (Carioca): rules, puzzles and practice"
  rules:
    title: "Rules of the card game Loba (Carioca): how to play"
    description: "How to play the card game Loba, or Carioca, in five minutes: the deal, trios and escaleras, each round’s contract, jokers and scoring, with pictures."
  jokers:
    title: Joker rules in the card game Loba (Carioca)
    description: How many jokers may a meld have? May a joker be swapped or moved? Every joker dispute in Loba and Carioca, settled with pictures.
  test:
    title: Is this meld legal? A quiz on the card game Loba (Carioca)
    description: Ten quick questions on the rules of the card game Loba (Carioca). Every miss is explained.
  learn:
    title: Learn to play the card game Loba (Carioca), step by step
  puzzles:
    title: Puzzles for the card game Loba (Carioca)
  play:
    title: Play the card game Loba (Carioca) online, free, against the computer
  check:
    title: Meld checker for the card game Loba (Carioca)
    description: Is this trio or escalera legal in Loba or Carioca? Tap or type the cards, and get the verdict with its reason.
  score:
    title: Score sheet for the card game Loba (Carioca)
    description: Keep the score of Loba or Carioca on your phone. It counts each hand, and says who deals and what each round asks for.
  house-rules:
    title: House rules for the card game Loba (Carioca)
  teach:
    title: How to teach the card game Loba (Carioca) in five minutes
  aid:
    title: Cheat sheet for the card game Loba (Carioca)
