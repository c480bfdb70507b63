round: "Round {round}: {wanted}"
seen: Already gone
count: "{choice}: {n} {n|card|cards} short, with {outs_count} {outs_count|out|outs}"
no_outs: "{choice}: {n} {n|card|cards} short, with no outs left"
ready: "{choice}: the contract is complete."
many: "Any of these would help: {cards}."
copies: "×{n}"
gone: "Some or all copies of {cards} have been seen, and only unseen cards count as outs."
legend: Outs are the unseen cards that bring you a step nearer. The figure under a card counts its unseen copies.
nearness_first: A hand that needs more cards often has more outs. That does not make it better. Be as near as you can first, and only then count outs.
starts: "This is one best start on the contract. There may be others as good:"
think_seen: A card that has gone will not come from the stock, so leave it out of your count.
unclear: The best choice here is not clear. Every card is as good, or the best leaves no out, or a wrong one is a single out or under three points behind, or is ahead on another count.
discard:
  prompt:
    plain: You have drawn. Which card goes?
    table: You have drawn, and another player is already down. Which card goes?
  without: "Without {card}"
  yours: "Your choice, {card}"
  ideal: "The best, {card}"
  fault:
    missing: "You need {card}. Without it you are a step further from the contract."
    joker: Keep the joker. Once you are down it fits almost any meld, and whoever takes it gains as much.
    fewer_outs: "Throwing {card} leaves you {n} {n|out|outs} fewer than throwing {best}."
    feeds: "{card} fits a meld on the table. A player who is down could take it and lay it off, and so could you later."
    fewer_points: "Your outs are the same either way, but {card} sheds {points} points and {best} sheds {most}."
  best:
    missing: "The contract can spare {card}."
    joker: "The contract can spare {card}, and a joker is worth keeping."
    fewer_outs: "Of the discards that keep you this near to the contract, {card} leaves the most outs."
    feeds: "The contract can spare {card}, and it is no use to the player who is down."
    fewer_points: "The round may end soon. Of the discards that are otherwise just as good, {card} sheds the most: {points} points."
  also: "{cards} would do as well."
  think: First find the cards that you can throw and stay as near to the contract. Then, for each of those, count the outs that you would still have. Outs are the unseen cards that bring you a step nearer.
  think_table: Among equals, keep what fits the table and throw what costs most.
  nearly: "The best discard leaves you {n} {n|card|cards} short, with {outs_count} {outs_count|out|outs}."
draw:
  prompt: Your turn begins. Take the top discard, or draw from the stock?
  take: "Take {card}"
  stock: Draw from the stock
  helps: "Take {card}: it is a sure step nearer. Of the {unseen} cards that you have not seen, only {outs_count} would do as much."
  no_help: "Draw from the stock. {card} brings you no nearer and adds no outs, while {outs_count} of the {unseen} unseen cards would help."
  with: "With {card}, after your best discard"
  as_it_is: Your hand as it is
  either_way: "With or without {card}"
  think: Take the discard if it leaves you fewer cards short of the contract. Looking like your other cards is not enough.
  nearly: "You are {n} {n|card|cards} short now. Count again with {card} in your hand."
