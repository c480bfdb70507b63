theme: table-jokers
level: 3
kind: layoff
round: 3
table: [JD QD KD JK, JK 3C 4C 5C]
hand: AD 2C AC 10D
answer: 2C AC 10D
mistake: AD 2C AC 10D
title:
  en: Backs to the wall
  fa: پشت به دیوار
note:
  en: Both jokers are at an end, but only one has a step left behind it. The one in clubs can still become an ace; the one in diamonds already is.
  fa: هر دو جوکر سرِ اسکالرا هستند، ولی فقط یکی جای عقب رفتن دارد. جوکرِ گشنیز هنوز می‌تواند آس شود؛ جوکرِ خشت همین حالا آس است.
relies_on: [ace]
