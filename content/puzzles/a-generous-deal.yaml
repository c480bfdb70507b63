theme: contracts
level: 1
kind: contract
round: 1
melds: [4H 4S 4D, 9C 9D 9H, QS QD QC]
answer: wrong_contract
mistake: legal
title:
  en: A generous deal
  fa: دستِ پربرکت
note:
  en: Doing more than the round asks is not allowed either. Lay down the queens and the nines, which would cost most; the fours can never go down as a meld of their own.
  fa: بیشتر از قرارداد هم نمی‌شود رو کرد. بی‌بی‌ها و نُه‌ها را که گران‌ترند رو کنید؛ چهارها دیگر در این راند ترکیبِ جدا نمی‌شوند.
relies_on: [points]
