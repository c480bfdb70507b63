theme: decisions
level: 4
kind: discard
round: 5
hand: 9S 10S JS 4H 5H 6H 7H KH KD KC 2D 2C
answer: JS
mistake: 2D
title:
  en: The poor relations
  fa: فامیلِ دور
note:
  en: Three spades in a row look far better than two twos. But the hearts are your escalera already, and what you lack is a trio.
  fa: سه تا پیکِ پشت سر هم خیلی بهتر از جفتِ «دو» به نظر می‌رسد. ولی اسکالرا را با دل‌ها ساخته‌اید و حالا تریو کم دارید.
