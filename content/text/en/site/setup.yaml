title: Practice table
intro: Play against the computer before you play with friends. Try any move you like, and the coach explains those that are not allowed.
needs_script: The practice table needs JavaScript. The lessons and the rules work without it.
about:
  loba: "The plainest, with {rounds} rounds. Start here."
  carioca: "{rounds} rounds. Jokers move more freely."
  chile: "Ends with all {real} cards of one suit."
