rules: کدام بازی؟
short: {loba: لوبا, carioca: کاریوکا, chile: شیلی}
name: {loba: لوبا, carioca: کاریوکا, chile: کاریوکای شیلی, long: بازیِ بلندِ شیلی}
title: قرارهای خودمانی
lacking: "در این بازی اثری ندارد، پس فعلاً حساب نمی‌شود:"
with: "{name} ({changes})"
in_force: "بازیِ فعلی:"
ours: "قانون‌های جمع شما:"
set_ours: تنظیم قانون‌های جمع شما
change_ours: تغییر قانون‌های خودتان
use_ours: برگشت به قانون‌های خودتان
unreadable: قانون‌هایی که ذخیره کرده بودید خوانده نمی‌شود، پس فعلاً حساب نمی‌شود.
none: بدون قرار خودمانی
own_list: همان راندهای معمول
list: "{n} راند، آخری {last}"

fault:
  rules: "بازی‌ای به اسم «{got}» نداریم."
  option: "قراری به اسم «{got}» نداریم."
  count: "تعداد راندها باید از {least} تا {most} باشد."
  contract: "قراردادی به اسم «{got}» نداریم."
  switch: "مقدار «{option}» باید true یا false باشد، نه «{got}»."
  number: "«{option}» باید عددی صحیح از {least} تا {most} باشد."
  lacking: "«{option}» در {rules} ممکن نیست."
