# Copy this file to content/puzzles/ and name it for its title, such as nine-lives.yaml. The name becomes
# the puzzle's address for good, and is seen before the answer, so it must not give the answer away.
# Then run `loba build`: it says what is wrong, with the line. Files in this folder are not published.

# trios, escaleras, aces, jokers, contracts, laying-off, table-jokers, going-out, points, decisions or variants.
# The puzzle must practise a rule of its theme.
theme: escaleras
# 1 (easy) to 4. The engine measures it, and the build tells you if yours differs.
level: 1

# Is this meld legal? If not, why not?
kind: meld
# loba (the default), carioca or chile. House options go on a line like "options: {joker_points: 50}".
rules: loba
# opening (the default) for cards being laid down; table for a meld that may have grown there.
stage: opening
# A 2 … 10 J Q K, then S H D C. A joker is JK.
cards: 8H 9H 10H QH
# legal, or the code of the reason, such as gap, wraps, mixed_suits or too_many_jokers. Plain illegal does too.
answer: gap
# What a newcomer would say.
mistake: legal
# Optional: rules that the note speaks of, though the answer does not turn on them. A table that changes one
# is then not served this puzzle. For example: "relies_on: [points, ace]".

# Plain text in every language. It is seen before the answer.
title:
  en: Four red cards
  fa: چهار کارت قرمز
# One or two sentences on the trap, seen after the answer. The engine gives the verdict, so do not repeat it.
# Cards go in backticks. Put the text in double quotes if it starts with a backtick or holds ": ".
note:
  en: A picture seems to follow the ten, whichever picture it is. Only `JH` does.
  fa: بعد از ده نوبت عکس‌دارهاست، ولی به ترتیب. اول `JH` می‌آید.
