theme: variants
level: 2
kind: which
round: 7
melds: [3H 4H 5H 6H, 8C 9C JK JC, 10D JD QD KD]
answer: [carioca]
mistake: [carioca, chile]
title:
  en: Extra time
  fa: وقت اضافه
note:
  en: The cards are sound, so the question is who asks for them. Loba has finished by now, and Chile wants one whole suit.
  fa: کارت‌ها ایرادی ندارند؛ سؤال این است که کدام بازی آن‌ها را می‌خواهد. لوبا راند هفتم ندارد و شیلی یک خالِ کامل می‌خواهد.
