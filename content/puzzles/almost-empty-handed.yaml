theme: contracts
level: 1
kind: contract
round: 6
melds: [4S 4H 4C, 7D 8D 9D 10D, 10H JH QH KH]
answer: legal
mistake: illegal
title:
  en: Almost empty-handed
  fa: دستِ تقریباً خالی
note:
  en: Eleven cards look like your whole hand, with nothing left to discard. But you drew a twelfth, and throwing it away wins the round on the spot.
  fa: یازده کارت یعنی کل دست، و به نظر می‌رسد چیزی برای دور انداختن نمی‌ماند. ولی یک کارت هم برداشته‌اید و با انداختن کارتِ دوازدهم دستتان همان‌جا تمام می‌شود.
relies_on: [deal, last-card]
