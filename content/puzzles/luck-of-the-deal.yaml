theme: jokers
level: 1
kind: contract
round: 1
melds: [9H 9D 9S, 5C JK JK]
answer: too_many_jokers
mistake: legal
title:
  en: Luck of the deal
  fa: شانسِ پخش
note:
  en: The nines did not use their joker, but they cannot lend the allowance to the five. Find a second five, and one joker is left over for later.
  fa: نُه‌ها جوکر نگرفته‌اند، ولی سهمشان به ترکیب دیگر نمی‌رسد. یک پنجِ دیگر پیدا کنید تا یک جوکر هم برای بعد بماند.
