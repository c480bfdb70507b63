theme: trios
level: 1
kind: meld
cards: JS QH JD
answer: mixed_ranks
mistake: legal
title:
  en: Familiar faces
  fa: چهره‌های آشنا
note:
  en: Three pictures look like a family, but only the letter in the corner counts. Keep the two jacks, and wait for a third or a joker.
  fa: سه کارت عکس‌دار از دور شبیه هم‌اند، ولی ملاک حرفِ گوشه‌ی کارت است. دو سرباز را نگه دارید و منتظر سرباز سوم یا جوکر بمانید.
