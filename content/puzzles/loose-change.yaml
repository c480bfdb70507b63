theme: contracts
level: 1
kind: contract
round: 2
melds: [2S 2D 2C, 2H 3H 4H 5H]
answer: legal
mistake: illegal
title:
  en: Loose change
  fa: پول خرد
note:
  en: These seven cards are worth only twenty points, which would be too little to open in many rummy games. A contract asks for melds, never for points.
  fa: این هفت کارت روی هم فقط بیست امتیاز است و در خیلی از بازی‌های رامی برای شروع کم است. قرارداد ترکیب می‌خواهد و کاری به امتیاز ندارد.
relies_on: [points]
