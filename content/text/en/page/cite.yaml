ruling: our ruling
lesson: Lesson
