theme: variants
level: 2
kind: meld
rules: chile
cards: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
answer: legal
mistake: illegal
title:
  en: The whole garden
  fa: باغ گشنیز
note:
  en: Everywhere else an escalera goes down as exactly four cards. Chile’s last round is the exception, and its one ace may stand at either end.
  fa: همه‌جا اسکالرا را دقیقاً با چهار کارت رو می‌کنند، جز راند آخر شیلی. آسِ اسکالرا رئال هم می‌تواند کوچک باشد یا بزرگ.
relies_on: [contracts]
