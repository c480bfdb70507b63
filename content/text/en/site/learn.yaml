title: Learn Loba
intro: "{lessons} two-minute lessons and {exercises} exercises, from never having played to tonight’s game."
# A lesson names one of these parts. The last is the second course.
part: {basics: First steps, play: Playing a game, jokers: Jokers, variants: Carioca, playing-well: Playing well}
second:
  about: "For when you know the rules: {lessons} short lessons on how to win. Each tip was tested in games between bots."
  skip: Know the rules? Learn to win
start: Start the first lesson
optional: optional
all: All lessons
position: "Lesson {n} of {total}"
next: Next lesson
exercise: "Exercise {n}"
steps: {bar: How far you are in the lesson, onward: Continue, back: Step back, whole: Whole lesson, stepwise: Step by step}
after_required: That is all you need to play Loba. The lessons after this one are optional, for those who play Carioca.
after_course: That was the last lesson of this course. Time to play.
gain:
  unit: fewer points than its opponent, each round
  decimal: "."
  source: "The average of {deals} rounds of Loba between two bots. The true figure may be {margin} points higher or lower."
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
