theme: contracts
level: 3
kind: find
round: 5
hand: 8H 9H 8S JH 8D 10H 4C 7H 8C 4D JK 2S
answer: [8S 8D 8C, 4C 4D JK, 8H 9H 10H JH]
mistake: [8H 8S 8D 8C, 4C 4D JK, 9H 10H JH 7H]
title:
  en: Sharing out the eights
  fa: تقسیم هشت‌ها
note:
  en: Four eights ask to stay together, but a trio goes down with three. Only `8H` can join up the hearts, so it is the one to let go.
  fa: چهار تا هشت دلشان می‌خواهد با هم بمانند، ولی تریو با سه کارت رو می‌شود. فقط `8H` می‌تواند دل‌ها را به هم وصل کند، پس همان را جدا کنید.
