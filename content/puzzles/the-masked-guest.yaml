theme: aces
level: 1
kind: meld
cards: KD JK 2D 3D
answer: wraps
mistake: legal
title:
  en: The masked guest
  fa: مهمان نقاب‌دار
note:
  en: With no ace in sight, it is easy to forget the ace’s rule. A joker may do only what the card it stands for could do.
  fa: چون آسی در کار نیست، قانون آس هم یاد آدم نمی‌افتد. جوکر فقط کاری را می‌تواند بکند که از خودِ آن کارت برمی‌آمد.
relies_on: [ace]
