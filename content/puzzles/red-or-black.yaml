theme: decisions
level: 2
kind: discard
round: 5
hand: 6S 7S 9S KH AH 2H 4D 4C 4S JD JC JS
answer: AH
mistake: 9S
title:
  en: Red or black
  fa: سرخ یا سیاه
note:
  en: "`KH AH 2H` looks like three in a row, and is really two separate starts that each lack two cards. The spades, hole and all, lack only one."
  fa: "`KH AH 2H` به سه کارتِ پشت سر هم می‌ماند، ولی در اصل دو تکه‌ی جداست که هر کدام دو کارت کم دارد. پیک‌ها با وجود جای خالی، فقط یک کارت کم دارند."
relies_on: [ace]
