level: Your level
mastered: Rules mastered
part: "{n} of {of}"
latest: Latest answers
result: {right: right, hinted: with help, wrong: wrong}
status: {new: Not tried, learning: "{n} of {of} in a row", missed: To review, mastered: Mastered}
solved: solved
solved_count: "({n} solved)"
