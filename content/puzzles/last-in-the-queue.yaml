theme: aces
level: 2
kind: meld
cards: QC KC AC JK
answer: legal
mistake: illegal
title:
  en: Last in the queue
  fa: نفر آخر صف
note:
  en: "Held after the ace, the joker looks like a two. But these cards are not on the table yet, so move it to the other end: `JK QC KC AC`."
  fa: "جوکر چون بعد از آس آمده، به نظر می‌رسد جای دو نشسته است. ولی هنوز چیزی رو نشده و می‌توانید آن را به سرِ دیگر ببرید: `JK QC KC AC`."
relies_on: [ace]
