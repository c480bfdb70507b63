theme: going-out
level: 3
kind: out
rules: chile
round: 3
table: [6D 7D 8D 9D, AS 2S 3S 4S]
hand: JK 4D KS 5S
answer:
  - {card: JK, meld: 0, result: JK 6D 7D 8D 9D}
  - {card: 4D, meld: 0}
  - {card: 5S, meld: 1}
mistake:
  - {card: JK, meld: 0, result: 6D 7D 8D 9D JK}
title:
  en: Pick a side
  fa: کدام طرف؟
note:
  en: "Most people put a joker at the high end without thinking. Decide first which card you will discard: the king cannot follow that ace, so the four must be the one to go down."
  fa: "بیشتر آدم‌ها جوکر را بی‌فکر سرِ بزرگ می‌گذارند. اول ببینید کدام کارت را دور می‌اندازید: شاه به آن آس وصل نمی‌شود، پس باید برای چهار جا باز کنید."
relies_on: [ace]
