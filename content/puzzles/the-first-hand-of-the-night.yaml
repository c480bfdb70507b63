theme: contracts
level: 1
kind: contract
round: 1
melds: [5H 5S 5C, KD KH KS]
answer: legal
mistake: illegal
title:
  en: The first hand of the night
  fa: سرِ شب
note:
  en: "Rummy players look for a run before they open, and some rummy games insist on one. Round 1 has no use for it: collect pairs, and wait for their thirds."
  fa: "رامی‌بازها پیش از رو کردن دنبال ردیف می‌گردند، چون در بعضی بازی‌ها بدون ردیف نمی‌شود رو کرد. راند اول ردیف لازم ندارد: جفت جمع کنید و منتظر سومی باشید."
