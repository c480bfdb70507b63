theme: decisions
level: 4
kind: discard
round: 6
hand: 4S 4H 4C 10S 10H 10C 5D 7D JD QD KD AD
answer: 10S
mistake: 7D
title:
  en: A thin thread
  fa: نخِ باریک
note:
  en: It hurts to break a whole trio, but this round takes only one. `5D` and `7D` look like nothing, and they are half of your second escalera.
  fa: خراب کردنِ تریوی کامل سخت است، ولی این راند فقط یک تریو می‌خواهد. `5D` و `7D` به چشم نمی‌آیند، ولی نصفِ اسکالرای دوم شما هستند.
