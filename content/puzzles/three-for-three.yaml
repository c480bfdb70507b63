theme: jokers
level: 3
kind: contract
round: 5
melds: [JK 2C 2D, QS QH QC, 5H JK JK 8H]
answer: too_many_jokers
mistake: legal
title:
  en: Three for three
  fa: سه به سه
note:
  en: Three jokers for three melds is within the limit only on average. The queens have none, and the hearts have two.
  fa: سه جوکر برای سه ترکیب زیاد نیست، به شرطی که به هر کدام یکی برسد. اینجا بی‌بی‌ها جوکر ندارند و دل‌ها دو تا دارند.
