theme: contracts
level: 1
kind: contract
round: 1
melds: [JH JD JC, 4S 5S 6S 7S]
answer: wrong_contract
mistake: legal
title:
  en: Jacks and spades
  fa: سربازها و پیک‌ها
note:
  en: An escalera is harder to collect than a trio, so it feels as if it should count for at least as much. But the round names its melds, and a better one is no substitute.
  fa: جمع کردن اسکالرا از تریو سخت‌تر است و آدم انتظار دارد دست‌کم جای آن را بگیرد. ولی هر راند ترکیب‌های خودش را می‌خواهد و ترکیبِ بهتر هم قبول نیست.
