theme: escaleras
level: 1
kind: meld
cards: 4D 5D 6H 7D
answer: mixed_suits
mistake: legal
title:
  en: Seeing red
  fa: سرخِ سرخ
note:
  en: When the numbers run smoothly and the colour matches, the eye stops checking. Keep red and black suits in turn in your hand, and a heart cannot hide among diamonds.
  fa: وقتی عددها ردیف است و رنگ هم یکی، چشم دیگر دقت نمی‌کند. خال‌ها را در دستتان یکی‌درمیان قرمز و سیاه بچینید تا دل لای خشت‌ها قایم نشود.
