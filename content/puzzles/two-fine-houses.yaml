theme: decisions
level: 4
kind: discard
round: 5
hand: QS QH QC 7S 7D 8D 9D 10D 2C 3C 4C 5C
answer: 10D
mistake: 7S
title:
  en: Two fine houses
  fa: دو خانه‌ی آباد
note:
  en: "You hold two escaleras, and the round asks for one. Break up the diamonds: their seven and the lonely `7S` are the start of the trio that you lack."
  fa: "دو اسکالرا دارید و این راند یکی می‌خواهد. خشت‌ها را خراب کنید: هفتِ خشت با `7S` که تنها مانده، شروعِ همان تریویی است که کم دارید."
