theme: escaleras
level: 1
kind: contract
round: 3
melds: [5H 6H 7H 8H, 5C 6C 7C 8C]
answer: legal
mistake: illegal
title:
  en: Side by side
  fa: شانه به شانه
note:
  en: The same four numbers twice may look like cheating. Each escalera is judged alone, and neither cares what the other holds.
  fa: چهار عدد که عیناً دو بار بیاید شاید مشکوک باشد. ولی هر اسکالرا را جدا می‌سنجند و به آن یکی کاری ندارد.
