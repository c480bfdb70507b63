theme: aces
level: 1
kind: meld
cards: KS AS 2S 3S
answer: wraps
mistake: legal
title:
  en: The king and the commoners
  fa: شاه و رعیت
note:
  en: Each pair of neighbours is fine on its own, which is why this fools people. Think of a ladder with an ace at each end, not of a ring.
  fa: هر دو کارتِ کنار هم را که نگاه کنید درست است و همین آدم را گول می‌زند. کارت‌ها حلقه نمی‌زنند؛ مثل نردبانی هستند که هر سرش یک آس است.
relies_on: [ace]
