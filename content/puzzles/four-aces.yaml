theme: aces
level: 3
kind: contract
rules: carioca
round: 5
melds: [AS AH AC, 8D 8D JK, AD JK 3D 4D]
answer: legal
mistake: illegal
title:
  en: Four aces
  fa: چهار تک
note:
  en: An ace in a trio is neither high nor low, so it puts no limit on the one in the escalera. And these four would have cost you eighty points.
  fa: آسِ تریو نه بزرگ است نه کوچک، پس کاری به آسِ اسکالرا ندارد. تازه این چهار تا اگر در دست می‌ماند، هشتاد امتیاز منفی داشت.
relies_on: [ace, carioca-points]
