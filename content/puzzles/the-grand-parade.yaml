theme: escaleras
level: 3
kind: meld
rules: carioca
stage: table
cards: AC 2C 3C 4C 5C JK 7C 8C 9C 10C JC QC KC AC JK
answer: too_many_cards
mistake: legal
title:
  en: The grand parade
  fa: رژه‌ی بزرگ
note:
  en: A joker can be laid off almost anywhere, but it must stand for some card. Ask what the last one is, and there is no answer.
  fa: جوکر تقریباً همه‌جا اضافه می‌شود، ولی بالاخره باید جای یک کارتی بنشیند. بپرسید جوکرِ آخر جای چه کارتی است؛ جوابی ندارد.
relies_on: [ace]
