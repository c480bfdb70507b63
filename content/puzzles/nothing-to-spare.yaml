theme: jokers
level: 3
kind: find
round: 6
hand: 5C JK 9D 6C QD 5H 8C JK 10D 5S 5C KH
answer: [5C 5H 5S, 5C 6C JK 8C, 9D 10D JK QD]
mistake: [5H 5S JK, 5C 6C JK 8C, 9D 10D QD]
title:
  en: Nothing to spare
  fa: بی‌کم‌وزیاد
note:
  en: Once a five has gone to the clubs, the trio seems to need a joker. There is a second `5C`, and both jokers are needed in the escaleras.
  fa: وقتی یک پنج را به گشنیزها می‌دهید، به نظر می‌رسد تریو جوکر لازم دارد. ولی یک `5C` دیگر هم دارید و هر دو جوکر را اسکالراها می‌خواهند.
