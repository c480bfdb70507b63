ruling: حکم ما
lesson: درس
