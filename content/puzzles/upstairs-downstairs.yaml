theme: aces
level: 1
kind: contract
round: 3
melds: [AH 2H 3H 4H, JC QC KC AC]
answer: legal
mistake: illegal
title:
  en: Upstairs, downstairs
  fa: طبقه‌ی بالا، طبقه‌ی پایین
note:
  en: You do not choose once for the whole hand whether aces are high or low. Each ace makes its own choice.
  fa: لازم نیست برای کل دست تصمیم بگیرید آس بزرگ باشد یا کوچک. هر آسی تکلیف خودش را دارد.
relies_on: [ace]
