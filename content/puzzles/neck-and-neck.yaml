theme: decisions
level: 3
kind: discard
round: 5
hand: 9S 9H 9C JS JH JC 5D 6D 7D AC 2C 3C
answer: AC
mistake: 7D
title:
  en: Neck and neck
  fa: پا به پای هم
note:
  en: Both starts are three in a row, but nothing comes below an ace. The clubs wait for one card, and the diamonds for either of two.
  fa: هر دو سه کارتِ پشت سر هم‌اند، ولی پایین‌تر از آس چیزی نیست. گشنیزها فقط منتظر `4C` هستند، ولی خشت‌ها هم با `4D` کامل می‌شوند و هم با `8D`.
relies_on: [ace]
