theme: laying-off
level: 1
kind: layoff
round: 2
table: [KS KD KC, 6C 7C 8C 9C]
hand: 5C 10C 10S QS
answer: 5C 10C
mistake: 10C
title:
  en: The house of clubs
  fa: کوچه‌ی گشنیزها
note:
  en: Beginners look only at the high end, as if an escalera were a pile that grows upward. The low end is just as open.
  fa: تازه‌کارها فقط سرِ بزرگ را نگاه می‌کنند، انگار اسکالرا فقط رو به بالا می‌رود. سرِ کوچک هم به همان اندازه باز است.
