level: سطح شما
mastered: قانون‌هایی که بلدید
part: "{n} از {of}"
latest: جواب‌های اخیر
result: {right: درست, hinted: با کمک, wrong: نادرست}
status: {new: امتحان نکرده‌اید, learning: "{n} از {of} پیاپی", missed: مرور می‌خواهد, mastered: بلدید}
solved: حل شد
solved_count: "({n} تا حل شده)"
