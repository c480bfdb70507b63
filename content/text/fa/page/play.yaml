level: {easy: آسان, strong: قوی}
do:
  stock: برداشتن از بانک
  take: برداشتن از دورریز
  lay_down: رو کردن
  discard: دور انداختن
  sort: چیدن
  undo: برگشت
  coach: مربی
new_game: بازی تازه
next_round: راند بعد
opening: بازی‌تان دارد باز می‌شود…
starting: میز دارد آماده می‌شود…
no_engine: میز بدون موتور بازی کار نمی‌کند. اگر بازی ذخیره‌شده‌ای دارید، سر جایش می‌ماند.
other_tab: بازی در برگه‌ی دیگری جلو رفته است. وضع فعلی‌اش همین است که می‌بینید.
stock: {name: بانک, label: "بانک: {n} کارت مانده"}
discards: {name: دورریز, label: "دورریز: کارت رویی {card}", empty: "دورریز: خالی"}
bot: {down: رو کرده, dealer: پخش‌کننده, playing: دارد بازی می‌کند}
meld: "{kind}، مالِ {owner}: {cards}"
no_melds: هنوز کسی رو نکرده است.
drawn: "{card}، تازه برداشته‌اید"
you_drew: "{card} را برداشتید."
sorted: {suit: کارت‌ها به ترتیب خال چیده شد., rank: کارت‌ها به ترتیب عدد چیده شد.}
nudge:
  discard_none: اول کارتی را که می‌خواهید دور بیندازید انتخاب کنید.
  discard_many: برای دور انداختن فقط یک کارت انتخاب کنید.
  lay_off: برای اضافه کردن، اول یک کارت از دستتان انتخاب کنید و بعد ترکیب را بزنید.
tray:
  prompt: ترکیب‌ها را با کارت‌هایتان پر کنید و بعد «رو کردن» را بزنید.
  slot: "{name}: {have} از {size}"
  take_back: "پس گرفتن {card}"
  cancel: بی‌خیال
coach:
  close: بستن
  suggest: پیشنهاد مربی
  standing: دستم چطور است؟
  play_it: همین را بازی کن
scores: {title: امتیازها, round: راند, total: جمع, winner: برنده, lower: امتیاز هرچه کمتر، بهتر.}
log: {title: نوبت‌های اخیر, empty: هنوز کسی بازی نکرده است.}
