theme: table-jokers
level: 2
kind: layoff
round: 2
table: [8S 8H 8C, JK 4D 5D 6D]
hand: 3D 2D 7D 9D
answer: 3D 2D 7D
mistake: 2D 7D
title:
  en: The joker at the door
  fa: جوکرِ دم در
note:
  en: The three’s place looks taken, but an end joker steps outward to make room. So this end takes two different cards.
  fa: به نظر می‌رسد جای سه پر است، ولی جوکرِ سرِ اسکالرا یک پله بیرون‌تر می‌رود و جا باز می‌کند. پس این سر دو کارتِ مختلف را قبول می‌کند.
relies_on: [end-joker]
