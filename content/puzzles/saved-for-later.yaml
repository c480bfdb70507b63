theme: points
level: 1
kind: points
hand: JK 3H 2S
answer: 30
mistake: 5
title:
  en: Saved for later
  fa: برای روز مبادا
note:
  en: A joker has no number on it, but it costs the most if it stays in your hand. Once you are down, lay it off before someone goes out.
  fa: روی جوکر عددی ننوشته‌اند، ولی گران‌ترین کارتی است که ممکن است در دستتان بماند. اگر رو کرده‌اید، پیش از آنکه کسی دستش را تمام کند، اضافه‌اش کنید.
