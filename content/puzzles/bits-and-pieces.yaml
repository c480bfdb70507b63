theme: aces
level: 4
kind: find
round: 2
hand: 3S 3H 3C AC 4C JK QH QD QS 7D 9H KC
answer: [QS QH QD, AC JK 3C 4C]
mistake: [3S 3H 3C, KC AC JK 4C]
title:
  en: Bits and pieces
  fa: هر کدام یک گوشه
note:
  en: Count the ace as a one, and the clubs have two holes. The joker fills one, and the other needs `3C`, so the threes must part.
  fa: اگر آس را در سرِ کوچک بگذارید، گشنیزها دو جای خالی دارند. یکی را جوکر پر می‌کند و دیگری `3C` را می‌خواهد؛ پس سه‌ها باید از هم جدا شوند.
relies_on: [ace]
