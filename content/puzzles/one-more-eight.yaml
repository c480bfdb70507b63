theme: decisions
level: 4
kind: draw
round: 2
hand: 8S 8D 8H 9H 10H JH 2S 5S 3D KC 4C
upcard: 8C
answer: take
mistake: stock
title:
  en: One more eight
  fa: یک هشتِ دیگر
note:
  en: A fourth eight looks idle, but it takes the place of `8H` in the trio. That frees the heart to start your escalera.
  fa: هشتِ چهارم بی‌مصرف به نظر می‌آید، ولی در تریو جای `8H` را می‌گیرد. آن وقت هشتِ دل آزاد می‌شود و اسکالرا را کامل می‌کند.
