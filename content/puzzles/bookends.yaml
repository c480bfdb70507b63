theme: jokers
level: 2
kind: meld
cards: JK 6S 7S JK
answer: too_many_jokers
mistake: legal
title:
  en: Bookends
  fa: این‌ور و آن‌ور
note:
  en: The order is perfect and the jokers do not touch, but neither helps. With `5S` or `8S` in place of one, you could lay the other off later.
  fa: ترتیب درست است و جوکرها هم به هم نچسبیده‌اند، ولی این‌ها کمکی نمی‌کند. اگر `5S` یا `8S` بیاید، با یک جوکر رو می‌کنید و دومی را بعداً اضافه می‌کنید.
relies_on: [jokers-apart]
