title: What each discard leaves, the best first
short: "{n} {n|card|cards} short"
ready: Can go down
live: "{n} {n|out|outs}"
no_outs: no outs left
points: "{n} points"
best: Best count
chosen: Your choice
legend: The small cards are your outs, the unseen cards that would bring the contract a step nearer. Under each is how many may still come.
