theme: contracts
level: 1
kind: contract
round: 2
melds: [8C 9C 10C JC, 3H 3D 3S]
answer: legal
mistake: illegal
title:
  en: The long and the short
  fa: یکی بلند، یکی کوتاه
note:
  en: People say “a trio and an escalera”, but that is a list and not an order. They go down in the same turn, so either may come first.
  fa: می‌گوییم «یک تریو و یک اسکالرا»، ولی این ترتیبِ رو کردن نیست. هر دو در یک نوبت رو می‌شوند و فرقی نمی‌کند کدام را اول بگذارید.
