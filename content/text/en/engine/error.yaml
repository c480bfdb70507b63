unknown_card: "“{token}” is not a card."
missing_suit: "Which suit is “{token}”?"
missing_rank: "“{token}” is a suit, but which rank?"
how_to_type: "Give each card a rank and a suit, such as 7H, 10♠ or queen of clubs. A joker is JK."
unclear:
  article:
    cause: "In “{token}”, the “a” may be an ace or just a word."
    advice: For the card, write “ace”. Otherwise leave the “a” out.
  count:
    cause: "It is not clear how many cards “{token}” means, or which."
    advice: Write each card by itself, with commas between, such as “7 of hearts, 7 of spades, joker”.
  note:
    cause: "In “{token}”, it is not clear what is a card and what a joker stands for."
    advice: Write the joker alone, as JK, or with one card after an equals sign, as JK=8C. Put commas between the cards.
  one:
    cause: "“{token}” may be an ace, a ten or a count."
    advice: Write A for an ace and 10 for a ten.
  range:
    cause: "It is not clear which cards “{token}” takes in."
    advice: A range rises within one suit, such as “4 to 7 of hearts”. Or write every card, with commas between.
readings: "Write the one that you mean: {readings}."
too_many_of_rank: "The two packs hold only {limit} cards of each rank, and the {rank} is here {count} times."
bad_meld: No such meld can be on the table.
ambiguous_meld: This escalera can lie in more than one way. Give its cards in the order in which they lie.
no_such_round: "{rules} has rounds 1 to {rounds}, and no other."
bad_date: "“{got}” is not a date. Write it like 2027-03-21."
too_large:
  characters: "That is too long. The limit is {limit} characters."
  cards: "That is too many cards. The limit is {limit}."
  melds: "That is too many melds. The limit is {limit}."
  moves: "That is too many moves. The limit is {limit}."
bad_record:
  deal: The record does not begin with a deal that these rules allow.
  illegal: "Move {move} of the record, counting from 0, breaks a rule."
  not_in_pile: "Move {move} of the record, counting from 0, draws a card that is not there."
type: {str: text, int: a whole number, bool: true or false, list: a list, dict: an object, rows: a list of melds}
bad_request:
  not_json: This is not valid JSON.
  missing_field: "“{field}” is missing."
  unknown_field: "There is no field “{field}”. These exist: {allowed}."
  wrong_type: "“{field}” must be {expected}."
  not_bare: "Write “{field}” as just {meant}, with no quotes or decimal point."
  not_one_of: "“{got}” is not a value for “{field}”. Choose from: {allowed}."
  out_of_range: "“{field}” must be a whole number from {least} to {most}."
  count: "“{field}” must hold from {least} to {most}, not {have}."
  not_one_card: "Give exactly one card here, not {count}."
  no_seventh_round: Loba has no round 7, so it has no escalera real.
  empty_hand: After the draw a hand is never empty. Give at least one card.
  not_utf8: This is not UTF-8 text.
bad_question:
  either: "Give either “{field}” or “{other}”, and not both."
  down_before_draw: Nobody lays down before drawing.
  unsolvable: This question has no right answer.
  no_verdict: This kind of question has no yes-or-no verdict.
bad_answer:
  no_cards: Pick some cards first.
  not_in_hand: "The hand does not hold {got}."
  not_offered: "{got} is not among the choices."
  not_a_number: "“{got}” is not a whole number. Type digits only."
bad_deal:
  cut_short: This link has been cut short, so some of the cards are missing. Copy the whole of it, or ask your friend to send it again.
  altered: Some letters of this link have been changed, so it would not give the same cards. Ask your friend to send it again.
  newer: This link was made by a newer version of the site. Go online and reload the page.
damaged_save: "The saved game cannot be opened, because its “{part}” is damaged."
newer_save: "The saved game is in format {version}, and this version of the site knows formats up to {known}."
