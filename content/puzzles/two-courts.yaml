theme: decisions
level: 3
kind: discard
round: 5
hand: 4S 4H 4C 7S 7H 7C JD QD KD QS KS AS
answer: AS
mistake: JD
title:
  en: Two courts
  fa: دو دربار
note:
  en: Jack, queen and king can take the ten or the ace. Queen, king and ace have reached the top, and can take only the jack.
  fa: خشت‌ها هم با ده کامل می‌شوند و هم با آس. پیک‌ها به آس رسیده‌اند و فقط سرباز را می‌خواهند.
relies_on: [ace]
