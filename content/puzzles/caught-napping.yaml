theme: points
level: 1
kind: points
hand: AS 4D 7C
answer: 25
mistake: 12
title:
  en: Caught napping
  fa: غافلگیر
note:
  en: An ace may count as one in an escalera, but never in your hand. In Loba it costs one more than a king.
  fa: آس در اسکالرا می‌تواند «یک» باشد، ولی موقع امتیازشماری نه. در لوبا یک امتیاز از شاه هم گران‌تر است.
