name: Loba
tagline: Learn Loba and Carioca, the contract rummy of Latin America, by playing the cards.
skip: Skip to the content
sections: Sections
nav: {rules: Rules, learn: Learn, puzzles: Puzzles, play: Play, tools: Table tools}
tools:
  check: Check your cards
  jokers: Joker questions
  score: Score pad
  teach: Teach your friends
  aid: Player aid
  house-rules: Your table’s rules
progress: Progress and backup
by: By
report: Report a mistake
source: The rules follow John McLeod’s account at pagat.com.
lost:
  title: Page not found
  text: This card is not in the pack. Start again from the home page.
