theme: trios
level: 1
kind: meld
rules: carioca
cards: 10S JK KH
answer: mixed_ranks
mistake: legal
title:
  en: Ten points each
  fa: هر کدام ده امتیاز
note:
  en: In Carioca a ten and a king cost the same, but that matters only when you score. The joker can match one of them, never both.
  fa: در کاریوکا امتیاز ده و شاه یکی است، ولی این فقط موقع شمردن به درد می‌خورد. جوکر با یکی از این دو جفت می‌شود، نه با هر دو.
relies_on: [carioca-points]
