theme: decisions
level: 1
kind: discard
round: 1
hand: 3S 3H 3D 5C 6H 6C 9S 9D JH JC KS KD
answer: 5C
mistake: KS
title:
  en: A full dance floor
  fa: مجلس شلوغ
note:
  en: Each pair is a chance at the second trio, and four chances beat three. The king costs more than the five, but points can wait until someone is down.
  fa: هر جفت یک شانس برای تریوی دوم است و چهار شانس از سه تا بهتر است. شاه از پنج گران‌تر است، ولی تا کسی رو نکرده لازم نیست غصه‌ی امتیاز را بخورید.
relies_on: [points]
