theme: points
level: 3
kind: points
rules: chile
hand: AS 2S 3S 4S 5S 6S 8S 9S 10S JS QS KS
answer: 97
mistake: 78
title:
  en: Never got down
  fa: نشد که رو کنم
note:
  en: One card short of the escalera real earns no discount. The ace costs twenty even at the low end; add the plain cards, then thirty for the pictures.
  fa: یک کارت تا اسکالرا رئال مانده بود، ولی تخفیفی در کار نیست. آس در سرِ کوچک هم بیست امتیاز است؛ عددها را جمع بزنید و سی تا هم برای عکس‌دارها بگذارید.
