count:
  ready: You held the whole contract, so you could have gone down first.
  best: "By the count, {card} was the best discard."
  tied: "By the count, no discard was better than {card}."
  nearer: "Discarding {best} would have left you nearer to going down."
  outs: "Discarding {best} would have left you just as near, with more cards that help."
  points: "{card} was as good as any for your contract. Discarding {best} would only have shed more points."
next:
  no_sign: "{name} was next, and had shown no sign of collecting anything."
  took: "{name} was next, and had picked up {taken}."
  wants: "{name} was next, had picked up {taken}, and so may have wanted {cards}."
  joker: Anyone would want your joker.
  fits: "{name} was next and already down, so could use {cards} on the table."
  no_fit: "{name} was next and already down, but none of your cards fitted the table."
