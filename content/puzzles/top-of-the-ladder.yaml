theme: table-jokers
level: 3
kind: which
meld: JS QS KS JK
card: AS
among: [loba, carioca]
answer: [carioca]
mistake: [loba, carioca]
title:
  en: Top of the ladder
  fa: پله‌ی آخر نردبان
note:
  en: An end joker nearly always makes room, but this one has no step left. Only a game that lets it cross over, to be the ten, can take your ace.
  fa: جوکرِ سرِ اسکالرا تقریباً همیشه جا باز می‌کند، ولی این یکی دیگر پله‌ای ندارد. آس فقط در بازی‌ای می‌خورد که بگذارد جوکر به سرِ دیگر برود و ده شود.
