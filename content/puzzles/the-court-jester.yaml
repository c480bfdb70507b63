theme: escaleras
level: 2
kind: contract
round: 3
melds: [JK JS QS KS, 4D JK 6D 7D]
answer: legal
mistake: illegal
title:
  en: The court jester
  fa: دلقک دربار
note:
  en: Some rummy games want one run with no joker in it before you may open. Here no meld has to be pure, and a joker may sit at an end or inside.
  fa: در بعضی بازی‌های رامی دست‌کم یک ردیف باید بدون جوکر باشد. اینجا چنین شرطی نیست و جوکر هم سرِ اسکالرا می‌نشیند و هم وسطش.
