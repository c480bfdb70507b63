theme: contracts
level: 1
kind: contract
rules: chile
round: 2
melds: [9S 9H 9D 9C, 4H 5H 6H]
answer: too_many_cards
mistake: legal
title:
  en: Adding up to seven
  fa: جمعش می‌شود هفت
note:
  en: "Seven cards, a set and a run: the total is right, and most rummy tables would take it. But the spare nine cannot make up for the missing heart."
  fa: هفت کارت است، یک دسته هم‌عدد و یک ردیف؛ در بیشتر بازی‌های رامی کسی ایراد نمی‌گیرد. ولی اسکالرا یک دل کم دارد و نُهِ اضافی جبرانش نمی‌کند.
