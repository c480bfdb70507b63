theme: jokers
level: 2
kind: contract
round: 2
melds: [JS JH JD, 7C JK 9C JK]
answer: too_many_jokers
mistake: legal
title:
  en: Seating the guests
  fa: هر کس کجا بنشیند؟
note:
  en: The escalera is half real cards, which some rummy games accept. Here it needs three real ones, however natural the trio beside it is.
  fa: نصف این اسکالرا کارت واقعی است و بعضی بازی‌های رامی به همین راضی‌اند. اینجا سه کارت واقعی لازم است، حتی اگر تریوی کنارش هیچ جوکری نداشته باشد.
