continue: "Continue: {title}"
second: "Second course: Playing well"
done: done
helped: solution seen
lesson_end: End of the lesson
with_help: "You looked at the solution of {n} {n|exercise|exercises}. Solve {n|it|them} yourself to complete the lesson."
lessons_done: "You have finished {n} of {total} lessons."
exercises_done: "{n} of {total} exercises"
lesson_done: Well done. Lesson complete!
finished:
  rules: Well done! You have finished the first course.
  playing-well: Well done! You have finished the second course.
still_open: "Go to the exercises left ({n})"
done_but_new: "done · new exercises: {n}"
go_to_new: "Go to the new exercises ({n})"
