theme: escaleras
level: 1
kind: meld
cards: 9C 10C JC QC
answer: legal
mistake: illegal
title:
  en: Into the palace
  fa: دم در قصر
note:
  en: There is no wall between the numbers and the pictures. The jack follows the ten just as the ten follows the nine.
  fa: بین عددها و عکس‌دارها دیواری نیست. همان‌طور که بعد از نُه، ده می‌آید، بعد از ده هم سرباز می‌آید.
