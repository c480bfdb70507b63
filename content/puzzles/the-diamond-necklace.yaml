theme: variants
level: 2
kind: contract
rules: chile
round: 7
melds: [AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD]
answer: too_few_cards
mistake: legal
title:
  en: The diamond necklace
  fa: خشت روی خشت
note:
  en: Each earlier round ends with a discard, so twelve cards feel like all that you could lay. The real takes the thirteenth too, and nothing is discarded.
  fa: راندهای قبلی همه با دور انداختن تمام می‌شوند و آدم فکر می‌کند دوازده کارت بس است. ولی رئال کارت سیزدهم را هم می‌خواهد و دور انداختن ندارد.
relies_on: [last-card]
