theme: jokers
level: 3
kind: meld
stage: table
cards: 5D JK JK 8D 9D
answer: too_many_jokers
mistake: legal
title:
  en: The detective
  fa: کارآگاه
note:
  en: Two jokers may share a meld on the table, so ask how it began. It was `5D JK JK 8D` or `JK JK 8D 9D`, and neither could have gone down.
  fa: روی زمین دو جوکر در یک ترکیب عجیب نیست؛ پس ببینید اولش چه بوده است. یا `5D JK JK 8D` بوده یا `JK JK 8D 9D`، و هیچ‌کدام را نمی‌شده رو کرد.
