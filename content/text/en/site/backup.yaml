title: Backup
intro: What you do here is stored in this browser alone, for both languages. A backup keeps it safe, and takes it to another browser or phone.
part: {progress: Progress, score: Score sheets, game: Practice game, deals: Shared deals, rules: Table rules, first: Guided round, unreadable: Data that cannot be read}
make:
  title: Make a backup
  holds: "It will hold: {parts}."
lasting:
  "yes": This browser has agreed not to erase the site’s data by itself.
  "no": This browser has not promised to keep your data. It may erase it when space runs short, and Safari does after seven days of use without a visit here.
iphone:
  title: Keep it safe on an iPhone
  why: "Add the site to your home screen, where the seven days do not apply. It starts empty there, so go in this order:"
  back_up: Make a backup here.
  install: In Safari, tap Share, then Add to Home Screen.
  restore: Open the new icon, come to this page, and restore the backup.
restore:
  title: Restore a backup
  about: Progress and score sheets are added to what you have. You are asked before a game or your table rules are replaced.
  file: Choose a file
  paste: Or paste the text here
  text: Restore from the text
  checking: Checking the backup…
replace:
  game:
    question: Replace your practice game?
    about: "{rules}: round {round}, after {n} {n|move|moves}. Your hand:"
    dealt: "{rules}: round {round}, just dealt. Your hand:"
    between: "{rules}: round {round} is over."
    further:
      here: The game in this browser is further on.
      there: The backup’s game is further on.
      neither: Neither game is further on than the other.
    unknown: A game that may be damaged
  rules:
    question: Replace your table rules?
  here: In this browser
  there: In the backup
  detail: They differ, and only one can be kept. The rest of the backup is restored either way.
  theirs: Use the backup’s
  ours: Keep mine
outcome:
  merged: "{part}: added to what you had."
  restored: "{part}: restored."
  same: "{part}: already here."
  kept: "{part}: yours stays as it was."
  aside: "{part}: kept aside untouched. It will be in your next backup too."
  unsound: "{part}: the backup’s is damaged, so yours stays as it was."
  unsaved: "{part}: this browser could not save it. Keep the backup."
  unreadable: "{part}: not restored, because what is saved here cannot be read and is never overwritten. Keep the backup, and see the notice above."
source: {file: "The file {file}", text: The text}
refused:
  empty: "{source} is empty."
  unreadable: "{source} could not be opened."
  too_large: "{source} is far too large to be a backup."
  not_backup: "{source} is not a backup from this site."
  broken: "{source} has been cut short or changed, and cannot be read."
  incomplete: "{source} is incomplete. Missing or broken, of its {of} pieces: {pieces}. If a messenger split it, paste all of the messages, in any order."
  mixed: "{source} holds pieces of different backups. Use just one."
  altered: "{source} has been changed or damaged since the backup was made. Try the original."
  newer: "{source} comes from a newer version of the site. Reload and try again."
  damaged: "{source} is damaged in its part “{part}”."
  old_browser: "{source} is compressed, and this browser is too old to unpack it. Use “Download a file” to make the backup instead."
resaved: If it was opened and saved again, use the original, or save it as UTF-8.
unchanged: Nothing has changed.
