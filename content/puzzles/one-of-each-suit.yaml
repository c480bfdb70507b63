theme: contracts
level: 1
kind: meld
cards: 8S 8H 8D 8C
answer: too_many_cards
mistake: legal
title:
  en: One of each suit
  fa: از هر خال یکی
note:
  en: In rummy, four of a kind is better than three. Here the fourth eight must wait, but it is a sure lay-off from your next turn on.
  fa: "در رامی چهارتایی از سه‌تایی بهتر است، ولی اینجا هشتِ چهارم باید صبر کند. نگران نباشید: از نوبت بعد جایش روی همین تریو محفوظ است."
