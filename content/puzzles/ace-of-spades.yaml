theme: aces
level: 1
kind: meld
cards: AS 2S 3S 4S
answer: legal
mistake: illegal
title:
  en: Ace of spades
  fa: تک پیک
note:
  en: In Hokm the ace is always the highest card, so it looks lost beside a two. Here it may just as well count as one.
  fa: در حکم، آس همیشه بالاترین کارت است و کنار دو غریبه به نظر می‌آید. اینجا آس می‌تواند «یک» هم باشد.
relies_on: [ace]
