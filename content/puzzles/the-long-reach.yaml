theme: table-jokers
level: 2
kind: out
round: 3
table: [JK 6C 7C 8C, 10H JH QH KH]
hand: 3C 5C AH 9S
answer:
  - {card: 5C, meld: 0}
  - {card: 3C, meld: 0}
  - {card: AH, meld: 1}
mistake:
  - {card: 3C, meld: 0}
title:
  en: The long reach
  fa: دور از دسترس
note:
  en: The three looks a step too far, as you hold no four. Tuck in the five, and the joker becomes the four that you were missing.
  fa: چهار ندارید و به نظر می‌رسد سه به اسکالرا نمی‌رسد. پنج را جای جوکر بگذارید تا جوکر یک پله بیرون‌تر برود و همان چهاری شود که کم داشتید.
