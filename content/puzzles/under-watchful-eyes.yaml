theme: decisions
level: 2
kind: discard
round: 2
table: [KS KH KD, 8S 9S 10S JS]
hand: 2S 7S 7H 7C 3H 4H 5H 6D QD 3C 8C KC
answer: QD
mistake: KC
title:
  en: Under watchful eyes
  fa: زیر نگاه حریف
note:
  en: The king is the spare card that costs the most, but it fits the trio on the table. The queen sheds nearly as much and helps nobody.
  fa: شاه گران‌ترین کارتِ اضافیِ شماست، ولی به تریوی روی زمین می‌خورد. بی‌بی تقریباً همان‌قدر امتیاز کم می‌کند و به درد کسی هم نمی‌خورد.
