theme: points
level: 2
kind: points
rules: carioca
hand: JK AH AS 2D
answer: 92
mistake: 55
title:
  en: Only four cards
  fa: همه‌اش چهار کارت
note:
  en: A small hand is not always a cheap one. Carioca doubles Loba’s joker and raises the ace to twenty.
  fa: دستِ کم‌کارت همیشه ارزان نیست. در کاریوکا جوکر دو برابرِ لوباست و آس هم به بیست می‌رسد.
