theme: jokers
level: 2
kind: find
round: 2
hand: KS KD JK 4H 5H 7H 9C 9D 9S 2S JC 10H
answer: [9C 9D 9S, 4H 5H JK 7H]
mistake: [KS KD JK, 4H 5H 7H]
title:
  en: One joker, two offers
  fa: یک جوکر و دو خواستگار
note:
  en: The kings would like the joker, and they cost a lot if they stay in your hand. But the nines are a trio already, and the hearts have no other way.
  fa: شاه‌ها جوکر را می‌خواهند و ماندنشان هم گران تمام می‌شود. ولی نُه‌ها خودشان تریو هستند و دل‌ها جز جوکر چاره‌ای ندارند.
