other_stage:
  table:
    legal: On the table, after cards have been laid off, this meld would be legal.
    illegal: This meld is legal only as a contract. Play cannot leave it on the table.
  opening:
    legal: As a contract, these cards would be legal.
    illegal: It could not be laid down like this. It gets there by cards laid off in later turns.
other_rules:
  legal: "In {rules} this would be legal."
  illegal: "In {rules} this would not be legal."
  points: "In {rules} it would cost {n}."
house:
  legal: Many Chilean tables allow this.
  illegal: Many Chilean tables do not allow this.
  yours: This verdict comes from one of your table’s house rules.
  points: "Many Chilean tables count a joker {joker}, which would make it {n}."
discards:
  throw: "By the count, discard {cards}."
  short: "You are then {n} {n|card|cards} short of {wanted}."
  spare: "Then discard {cards}, which costs the most of the cards that you can spare."
  size: "After the draw a hand holds {usual} cards, and this one has {n}."
