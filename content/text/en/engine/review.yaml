played:
  stock: "Here you left {card} and drew from the stock."
  discard: "Here you took {card} from the discards."
  threw: "Here you discarded {card}."
  laid_off: "Here you laid off {card}."
task:
  pile: Look at your hand again. Which pile is better?
  move: There was a better move. Can you find it?
attempt:
  good: Yes, that is a better move.
  go_on: Good so far. Go on.
  same: That is the move that you made.
  worse: Not that one.
  short: There is a better one still.
worse:
  missed_going_out: That misses a bigger chance. See how many of your cards the table could take.
  missed_lay_down: Before you discard, look at what your hand already holds.
  missed_lay_off: "That leaves you {left} {left|card|cards}, and you can end the turn with fewer."
  broke_contract: "Your contract needs {card}. Without it you are {missing} {missing|card|cards} short."
  few_outs: "Without {card}, only {live} of the unseen cards would help you."
  passed_useful_discard: "See what {card} would do for your hand."
  took_useless_discard: "{card} brings you no nearer."
  kept_dear_card: "Somebody is down, and throwing {card} gets rid of only {points} points."
short_of:
  nearness: "That leaves you {n} {n|card|cards} short of the contract. Another discard leaves you {best} short."
  use: You could lay that card off later.
  outs: "That keeps {n} {n|card|cards} that would help you. Another discard leaves you just as near, and keeps {best}."
  safety: The next player may want that card, and you have a safer one.
  points: "That gets rid of {n} points, but you have a spare card that costs more."
better:
  missed_going_out: You could have gone out.
  missed_lay_down: You held the contract, and could have laid it down.
  missed_lay_off: You could have laid off more.
  discard: "It was better to discard {card}."
  passed_useful_discard: "It was better to take {card}."
  took_useless_discard: It was better to draw from the stock.
closed_the_way: "Putting {card} there blocked another of your cards. Try this instead:"
step:
  lay_off: "Lay off {card}"
  discard: "Then discard {card}."
why:
  missed_going_out: "That empties your hand, and the others count theirs. Your move left you {left} {left|card|cards}."
  missed_lay_down: "That takes {points} points out of your hand at once. And only a player who is down can go out."
  missed_lay_off: "That puts {points} points on the table, and ends the turn with {better_left} {better_left|card|cards} in your hand, not {left}."
  broke_contract: "That leaves you {better_missing} {better_missing|card|cards} short of the contract. Discarding {card} left you {missing} short, because it was needed here:"
  few_outs: "That keeps {better_live} cards that help you. Discarding {card} kept {live}."
  fed_next_player: "{better} was safer, and throwing it would not have set your own hand back."
  kept_dear_card: "An opponent was down, so the round could end at any time. You could spare either card, but {better} costs {better_points} points and {card} only {points}."
  passed_useful_discard:
    not_down: "You were {lacks} cards short of the contract. With {card} you are {better_lacks} short."
    ready: "With {card} your contract is complete, and you can lay it down at once."
    down: "With {card} you are sure to end the turn with {better_lacks} {better_lacks|card|cards}, not {lacks}."
    out: "With {card} you are sure to go out in this turn."
  took_useless_discard:
    not_down: "With {card} or without it, you were {lacks} {lacks|card|cards} short of the contract."
    down: "{card} could not be laid off, so it did not make your hand smaller."
wanted:
  joker: "{card} is a gift to the next player: it stands for any card."
  fits: "The next player was down, and could take {card} and lay it off."
  rank: "The next player had taken {taken} from the discards, so {card} may well help their trio."
  neighbour: "The next player had taken {taken} from the discards, so {card} may well help their escalera."
outs:
  lost: "You gave up these, shown with the copies that you had not seen:"
  odds: "A draw from the stock was a gamble: of the {unseen} cards that you had not seen, {n} would have helped."
  copies: "×{n}"
praise:
  clean: The review found no costly decision in your play.
  lead: What you did well
  went_out: "You went out in {turns} {turns|turn|turns}."
  down_in: "You laid down as soon as you could, in your turn {n}."
  best_discards: "While you built your contract, {n} of your {discards} {discards|discard|discards} kept you as near to it as possible, with the best chance of getting nearer."
  laid_off: "You laid off {n} {n|card|cards}, worth {points} points."
  taken: "You saw a use for the top discard, and took it, {n} {n|time|times}."
lesson:
  going-out: "Lesson: Going out"
  laying-down: "Lesson: Laying down"
  laying-off: "Lesson: Laying off"
  long-chilean: "Lesson: The long Chilean game"
  counting-outs: "Lesson: Count your outs"
  the-spare-card: "Lesson: Which spare card goes"
  take-or-draw: "Lesson: Take it, or draw?"
  shedding-points: "Lesson: Shed points in time"
  the-next-player: "Lesson: Don’t feed the next player"
