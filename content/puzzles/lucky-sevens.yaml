theme: contracts
level: 1
kind: contract
round: 1
melds: [7H 7S 7D]
answer: wrong_contract
mistake: legal
title:
  en: Lucky sevens
  fa: هفت‌های خوش‌یمن
note:
  en: In most rummy games you put each meld down as it comes. Here a finished trio stays in your hand until the rest of the contract is ready too.
  fa: در بیشتر بازی‌های رامی هر ترکیبی که جور شد همان موقع رو می‌شود. اینجا تریوی آماده هم در دست می‌ماند تا بقیه‌ی قرارداد برسد.
