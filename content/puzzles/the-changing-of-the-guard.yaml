theme: decisions
level: 4
kind: draw
round: 5
hand: 3S JS KS 8H 9H 10H JH 3D JD 3C 6C
upcard: JC
answer: take
mistake: stock
title:
  en: The changing of the guard
  fa: تعویضِ نگهبان
note:
  en: "All three melds look finished, but `JH` is counted twice: in the trio and in the hearts. One more jack lets it leave the trio."
  fa: "هر سه ترکیب کامل به نظر می‌رسند، ولی `JH` را دو بار شمرده‌اید: هم در تریو و هم در دل‌ها. با یک سربازِ دیگر، تریو به آن نیازی ندارد."
