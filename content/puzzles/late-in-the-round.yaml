theme: aces
level: 2
kind: meld
stage: table
cards: AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS
answer: legal
mistake: illegal
title:
  en: Late in the round
  fa: آخرهای راند
note:
  en: An ace, a two and a king in one row set off an alarm, but here the king is at the far end and never meets the ace. There is even room for a second `AS` above it.
  fa: آس و دو و شاه که در یک ردیف باشند آدم شک می‌کند، ولی اینجا شاه آن سرِ ردیف است و کاری به آس ندارد. تازه بعد از شاه برای `AS` دوم هم جا هست.
relies_on: [ace]
