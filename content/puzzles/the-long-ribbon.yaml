theme: decisions
level: 4
kind: discard
round: 5
hand: 8S 8D 8C 3H 4H 5H 6H 7H JS JD KD KC
answer: 7H
mistake: KC
title:
  en: The long ribbon
  fa: روبانِ بلند
note:
  en: Five hearts in a row look too good to touch, but only four can go down. Each pair is a chance at the second trio, so shorten the hearts and keep both.
  fa: حیفِ این دل‌های پشت سر هم است، ولی فقط چهار تایش را می‌شود رو کرد. هر جفت یک شانس برای تریوی دوم است؛ پس از دل‌ها کم کنید و هر دو جفت را نگه دارید.
