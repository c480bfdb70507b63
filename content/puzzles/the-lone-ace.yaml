theme: aces
level: 2
kind: find
round: 2
hand: AH 2H 3H 4H KH 6S 6D 6C 9S JD QC 8C
answer: [6S 6D 6C, AH 2H 3H 4H]
mistake: [6S 6D 6C, KH AH 2H 3H]
title:
  en: The lone ace
  fa: تکِ تنها
note:
  en: A Hokm player keeps the ace beside the king and hates to part them. Here the ace is needed below the two, and the king is just an expensive spare.
  fa: حکم‌باز آس را کنار شاه می‌گذارد و دلش نمی‌آید جدایشان کند. اینجا آس پیش دو لازم است و شاه فقط یک کارتِ اضافیِ گران است.
relies_on: [ace]
