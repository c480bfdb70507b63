theme: decisions
level: 4
kind: draw
round: 6
hand: 2S KS 9H 10H JH 8D KD 4C 5C 6C KC
upcard: 5C
answer: stock
mistake: take
title:
  en: Among friends
  fa: در جمعِ دوستان
note:
  en: This five has a neighbour on each side and a twin as well, and none of them needs it. The kings are your trio, and the clubs can grow only at their ends.
  fa: این پنج در دستتان هم دو همسایه دارد و هم یک همزاد، ولی هیچ‌کدام لازمش ندارند. تریو را با شاه‌ها ساخته‌اید و گشنیزها را فقط از دو سر می‌شود ادامه داد.
