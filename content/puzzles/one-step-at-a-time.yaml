theme: going-out
level: 2
kind: out
round: 3
table: [5C 6C 7C 8C, 9D 10D JD QD KD]
hand: 10C 2H 9C
answer:
  - {card: 9C, meld: 0}
  - {card: 10C, meld: 0}
mistake:
  - {card: 10C, meld: 0}
title:
  en: One step at a time
  fa: پله‌پله
note:
  en: "The ten fits nowhere when you first look, so it seems to be the discard. Look again after each card you lay: the nine makes a place for it."
  fa: "در نگاه اول ده هیچ‌جا نمی‌خورد و فکر می‌کنید باید دورش بیندازید. بعد از هر کارت دوباره ترکیب‌های روی زمین را ببینید: نُه برایش جا باز می‌کند."
