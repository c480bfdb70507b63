theme: table-jokers
level: 2
kind: out
round: 2
table: [KS KH KC KD, 5H 6H 7H JK]
hand: 9H 8H 4H JC
answer:
  - {card: 8H, meld: 1}
  - {card: 9H, meld: 1}
  - {card: 4H, meld: 1}
mistake:
  - {card: 9H, meld: 1}
title:
  en: After you
  fa: اول شما بفرمایید
note:
  en: The nine fits at once, but it would shut the joker in and leave your eight homeless. Tuck in the joker’s own card first.
  fa: نُه همین حالا می‌خورد، ولی جوکر را وسط گیر می‌اندازد و هشت روی دستتان می‌ماند. اول هشت را جای جوکر بگذارید.
relies_on: [end-joker]
