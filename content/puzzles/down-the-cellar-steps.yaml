theme: table-jokers
level: 4
kind: out
round: 3
table: [JK 6H 7H 8H, 9C 10C JC QC]
hand: 4H 2H 5H 7S
answer:
  - {card: 5H, meld: 0}
  - {card: 4H, meld: 0}
  - {card: 2H, meld: 0}
mistake:
  - {card: 4H, meld: 0}
title:
  en: Down the cellar steps
  fa: پله‌های زیرزمین
note:
  en: The four fits outside the joker, and locks it in. Tuck the five and then the four, and the joker walks down to meet your two.
  fa: چهار بیرونِ جوکر جا می‌شود، ولی جوکر را حبس می‌کند. اول پنج و بعد چهار را جای جوکر بگذارید تا پله‌پله پایین بیاید و به دوی شما برسد.
relies_on: [end-joker]
