theme: aces
level: 2
kind: meld
rules: carioca
stage: table
cards: 10D JD QD KD AD 2D 3D
answer: wraps
mistake: legal
title:
  en: A string of diamonds
  fa: رشته‌ی خشت
note:
  en: "Many rules loosen once a meld is on the table: it may grow, and take more jokers. The ace’s rule does not, so this one stopped growing upward at the ace."
  fa: "روی زمین خیلی از سخت‌گیری‌ها برداشته می‌شود: ترکیب کارت و جوکرِ بیشتری می‌گیرد. ولی قانون آس سر جایش است و سرِ بزرگ با آس بسته می‌شود."
relies_on: [ace]
