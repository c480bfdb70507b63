theme: contracts
level: 1
kind: find
round: 2
hand: 4C 5C 6C 7C 8C 10H 10S 10D KH 2D JS AD
answer: [10H 10S 10D, 5C 6C 7C 8C]
mistake: [10H 10S 10D, 4C 5C 6C 7C 8C]
title:
  en: Spoilt for choice
  fa: از کجا شروع کنم؟
note:
  en: Five clubs in a row are one too many for now. Leave out an end card, never a middle one, and it will fit back on next turn.
  fa: از این پنج کارتِ گشنیز فعلاً یکی زیادی است. کارتِ یکی از دو سر را نگه دارید، نه کارت وسط را، تا نوبت بعد دوباره سر جایش بنشیند.
