theme: contracts
level: 1
kind: contract
round: 1
melds: [8S 8D 8C, 4H 5H 6H]
answer: too_few_cards
mistake: legal
title:
  en: Two times three
  fa: سه تا و سه تا
note:
  en: “Trio” sounds like any three cards that go together. Here it means three of one rank only, so the hearts are just an unfinished escalera.
  fa: «تریو» یعنی سه‌تایی، ولی نه هر سه‌تایی‌ای. فقط سه کارت هم‌عدد تریو است و این دل‌ها یک اسکالرای نیمه‌کاره‌اند.
