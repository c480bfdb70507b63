theme: table-jokers
level: 2
kind: layoff
round: 2
table: [2H 2D 2C, 9S 10S JS JK]
hand: 7S 8S QS KS
answer: 8S QS KS
mistake: 7S 8S QS KS
title:
  en: Four spades to try
  fa: چهار پیک برای امتحان
note:
  en: Before it went down, the joker could have been the eight. Its owner chose the high end, and that choice binds everyone.
  fa: پیش از رو شدن، جوکر می‌توانست هشت هم باشد. ولی صاحبش سرِ بزرگ را انتخاب کرده و این انتخاب برای همه می‌ماند.
