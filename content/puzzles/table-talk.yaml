theme: variants
level: 3
kind: contract
rules: chile
options: {escalera_real: false}
round: 7
melds: [4H 5H 6H 7H, JK 9D 10D JD, 2S 3S 4S 5S]
answer: legal
mistake: illegal
title:
  en: Table talk
  fa: حرف‌های قبل از بازی
note:
  en: “Chile” and “round 7” together suggest the escalera real, but it is only an option. This table has turned it off, which brings back the three escaleras.
  fa: اسم شیلی و راند هفتم که بیاید، همه یاد اسکالرا رئال می‌افتند؛ ولی رئال توافقی است. این جمع آن را نخواسته و همان سه اسکالرا را بازی می‌کند.
