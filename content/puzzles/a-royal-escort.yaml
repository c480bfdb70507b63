theme: aces
level: 1
kind: contract
round: 2
melds: [6S 6D 6C, QD KD AD 2D]
answer: wraps
mistake: legal
title:
  en: A royal escort
  fa: اسکورت سلطنتی
note:
  en: "The three top diamonds need only one more card, and the two seems to be next. With the ace on top, only the low end is open: wait for `JD`."
  fa: "بی‌بی و شاه و آسِ خشت فقط یک کارت کم دارند و آدم خیال می‌کند بعدش نوبتِ دو است. ولی وقتی آس بزرگ است، فقط سرِ کوچک باز است: منتظر `JD` بمانید."
relies_on: [ace]
