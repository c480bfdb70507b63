title: Learn Loba
intro: "{lessons} two-minute lessons and {exercises} exercises, from never having played to tonight’s game."
# The parts of the course. A lesson names one of these.
part: {basics: First steps, play: Playing a game, jokers: Jokers, variants: Carioca}
start: Start the first lesson
all: All lessons
position: "Lesson {n} of {total}"
previous: Previous lesson
next: Next lesson
exercise: "Exercise {n}"
end: End of the lesson
after_course: That was the last lesson. Time to play.
step:
  stock: Stock
  discards: Discards
  table: On the table
  hand: Your hand
  left: "Left in the other hand: {n} penalty points"
seats:
  about: Four players sit round a table. Play starts on the dealer’s right and goes anticlockwise.
  dealer: Dealer
  first: Plays first
  second: Second
  third: Third
