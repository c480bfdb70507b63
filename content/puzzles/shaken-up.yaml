theme: aces
level: 2
kind: meld
rules: carioca
cards: 4H AH JK 3H
answer: legal
mistake: illegal
title:
  en: Shaken up
  fa: درهم‌وبرهم
note:
  en: "The ace and the four look too far apart, and they are as far apart as an escalera of four allows. That leaves the joker exactly one place: `AH JK 3H 4H`."
  fa: "آس و چهار دور از هم به نظر می‌رسند، ولی درست دو سرِ یک اسکالرای چهارتایی‌اند. برای جوکر هم فقط یک جا می‌ماند: `AH JK 3H 4H`."
relies_on: [ace]
