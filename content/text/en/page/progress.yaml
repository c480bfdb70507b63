level: Your level
mastered: Rules mastered
part: "{n} of {of}"
latest: Latest answers
result: {right: right, hinted: right with a hint, wrong: wrong}
status: {new: Not tried, learning: "{n} of {of} in a row", missed: To review, mastered: Mastered}
solved: solved
solved_count: "({n} solved)"
reset: Start again
reset_question: Erase your progress?
reset_detail: Your finished lessons, answers and level will be erased from this browser. Saved games and score sheets stay. This cannot be undone, so export first if in doubt.
reset_yes: Erase it
reset_no: Keep it
was_reset: Your progress has been erased.
not_reset: What is saved in this browser could not be erased, and is still there.
imported: The file has been added to your progress.
imported_unsaved: The file has been read, but this browser could not save it. Keep the file.
refused:
  unreadable: "{file} could not be opened. Nothing has changed."
  too_large: "{file} is far too large to be a progress file. Nothing has changed."
  not_json: "{file} is not a progress file, or has been cut short. Nothing has changed."
  not_progress: "{file} holds something other than progress from this site. Nothing has changed."
  newer: "{file} comes from a newer version of the site. Reload and try again. Nothing has changed."
  damaged: "{file} is damaged in its part “{field}”. Nothing has changed."
