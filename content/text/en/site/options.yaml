# These also go to the scripts of each page that reads a choice of rules.
rules: Rules
short: {loba: Loba, carioca: Carioca, chile: Chile}
name: {loba: Loba, carioca: Carioca, chile: Chilean Carioca, long: The long Chilean game}
title: House options
lacking: "Left out, because it has no effect in this game:"
with: "{name} ({changes})"
changed: "{name}, with {n} {n|change|changes}"
in_force: "Rules:"
ours: "Your table’s rules:"
set_ours: Set your table’s rules
change_ours: Change your table’s rules
use_ours: Use your table’s rules
unreadable: The rules that you saved cannot be read, so they are not in force.
none: No house options
own_list: As the rule set has them
list: "{n} in all, ending with {last}"
qr: A QR code that leads to the player aid for these rules
stamp: {right: Allowed, wrong: Not allowed}
not_played: Some tables let you buy a discard out of turn, or take a joker from a meld into your hand. We play neither.

fault:
  rules: "There is no rule set called “{got}”."
  option: "There is no option called “{got}”."
  misspelt: "The link says “{got}”, which means nothing here, so it was left out. Perhaps “{meant}” was meant."
  own_instead: This page follows your own rules instead.
  count: "A game has from {least} to {most} rounds."
  contract: "There is no contract called “{got}”."
  switch: "“{option}” must be true or false, not “{got}”."
  number: "“{option}” must be a whole number from {least} to {most}."
  lacking: "{rules} has no option “{option}”."
