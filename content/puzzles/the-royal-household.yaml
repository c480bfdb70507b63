theme: aces
level: 1
kind: meld
cards: JD QD KD AD
answer: legal
mistake: illegal
title:
  en: The royal household
  fa: اهل دربار
note:
  en: In gin rummy the ace is only ever low, and this run would be refused. Here the ace may sit above the king, as long as the escalera ends there.
  fa: در جین رامی آس فقط کوچک است و چنین ردیفی را قبول نمی‌کنند. اینجا آس بالای شاه هم می‌نشیند، به شرطی که اسکالرا همان‌جا تمام شود.
relies_on: [ace]
