theme: aces
level: 2
kind: layoff
round: 3
table: [JH QH KH AH, AS 2S 3S 4S]
hand: 2H KS 10H 5S
answer: 10H 5S
mistake: 2H KS 10H 5S
title:
  en: The ends of the earth
  fa: آخر دنیا
note:
  en: An ace shuts the end that it lies on. Each of these escaleras can now grow in one direction only.
  fa: آس در هر سرِ اسکالرا که بنشیند، همان سر را می‌بندد. این دو اسکالرا را حالا فقط از یک طرف می‌شود ادامه داد.
relies_on: [ace]
