theme: variants
level: 3
kind: find
rules: carioca
round: 7
hand: KH 3H 8S AH 6S QH 2H JK 9S 4H JH 7S 9D
answer: [JH QH KH AH, JK 2H 3H 4H, 6S 7S 8S 9S]
mistake: [JH QH KH, AH 2H 3H 4H, 6S 7S 8S 9S JK]
title:
  en: The final dozen
  fa: دوازده‌تای آخر
note:
  en: One ace cannot finish both groups of hearts. The spades need no help, so the joker goes to whichever group the ace does not.
  fa: یک آس نمی‌تواند هر دو دسته‌ی دل را کامل کند. پیک‌ها کمک نمی‌خواهند، پس جوکر را به دسته‌ای بدهید که آس به آن نرسیده است.
