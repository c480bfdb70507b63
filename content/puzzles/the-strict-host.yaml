theme: points
level: 3
kind: points
options: {joker_points: 50}
hand: JK AC KH QH 9S 3D
answer: 101
mistake: 102
title:
  en: The strict host
  fa: میزبان سخت‌گیر
note:
  en: A joker at fifty sounds like Carioca, but nothing else has changed. The ace and the pictures keep their Loba values.
  fa: جوکرِ پنجاه‌امتیازی آدم را یاد کاریوکا می‌اندازد، ولی چیز دیگری عوض نشده است. آس و عکس‌دارها همان امتیاز لوبا را دارند.
