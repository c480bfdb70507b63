theme: contracts
level: 3
kind: find
round: 5
hand: 8H 9H 8S JH 8D 10H 4C 7H 8C 4D JK 2S
answer: [8S 8D 8C, 4C 4D JK, 8H 9H 10H JH]
mistake: [8H 8S 8D 8C, 4C 4D JK, 9H 10H JH 7H]
title:
  en: Pieces of eight
  fa: هشت‌بهشت
note:
  en: Four eights ask to stay together, but a trio goes down with three. The fours need the joker, so only `8H` can complete the hearts.
  fa: آدم دلش نمی‌آید چهار تا هشت را از هم جدا کند، ولی تریو با سه کارت رو می‌شود. جوکر را چهارها لازم دارند، پس دل‌ها فقط با `8H` کامل می‌شوند.
