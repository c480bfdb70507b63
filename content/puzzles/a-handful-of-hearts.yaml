theme: escaleras
level: 1
kind: meld
cards: 5H 6H 7H
answer: too_few_cards
mistake: legal
title:
  en: A handful of hearts
  fa: یک مشت دل
note:
  en: This is a common slip for anyone who has played rummy, where a run of three is enough. Here you must wait for `4H` or `8H`, or a joker.
  fa: رامی‌بازها زیاد اینجا اشتباه می‌کنند، چون در رامی ردیف سه‌تایی کافی است. اینجا باید منتظر `4H` یا `8H` یا یک جوکر بمانید.
