title: آموزش لوبا
intro: "{lessons} درسِ دودقیقه‌ای و {exercises} تمرین، از صفر تا بازیِ امشب."
# A lesson names one of these parts. The last is the second course.
part: {basics: قدم‌های اول, play: بازی از اول تا آخر, jokers: جوکرها, variants: کاریوکا, playing-well: خوب بازی کردن}
second:
  about: "قانون‌ها را که یاد گرفتید، این {lessons} درسِ کوتاه راهِ بردن را نشانتان می‌دهد. هر توصیه را در مسابقه‌ی ربات‌ها امتحان کرده‌ایم."
  skip: قانون‌ها را بلدید؟ بردن را یاد بگیرید
start: شروع از درس اول
optional: اختیاری
all: همه‌ی درس‌ها
position: "درس {n} از {total}"
next: درس بعد
exercise: "تمرین {n}"
steps: {position: "{n} از {total}", bar: پیشرفت شما در این درس, onward: ادامه, back: قدم قبل, whole: کل درس, stepwise: قدم‌به‌قدم}
after_required: برای بازی لوبا همین‌قدر کافی است. درس‌های بعدی اختیاری‌اند و به کار کسانی می‌آیند که کاریوکا بازی می‌کنند.
after_course: درس‌های این دوره تمام شد. حالا وقت بازی است.
gain:
  unit: امتیاز منفیِ کمتر از حریف، در هر راند
  decimal: "٫"
  source: "میانگینِ {deals} راند لوبا بین دو ربات؛ عدد واقعی شاید {margin} امتیاز کمتر یا بیشتر باشد."
step:
  stock: بانک
  discards: دورریز
  table: روی زمین
  hand: دست شما
  left: "مانده در دست حریف: {n} امتیاز منفی"
seats:
  about: چهار بازیکن دور هم نشسته‌اند. نوبت از سمت راستِ کارت‌دهنده و خلاف عقربه‌های ساعت می‌چرخد.
  dealer: کارت‌دهنده
  first: نفر اول
  second: نفر دوم
  third: نفر سوم
