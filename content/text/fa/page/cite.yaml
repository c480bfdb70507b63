ruling: تصمیم ما
lesson: درس
