theme: variants
level: 3
kind: meld
rules: chile
options: {real_jokers: 1}
cards: AS 2S 3S 4S 5S 6S 7S 8S 9S JK JS QS KS
answer: legal
mistake: illegal
title:
  en: A baker’s dozen
  fa: سیزده‌به‌در
note:
  en: Read the house options before the cards. This table has agreed to one joker in the escalera real, and here it saves waiting for one of only two `10S`.
  fa: پیش از کارت‌ها، قرارهای خودمانی را بخوانید. این جمع یک جوکر را در اسکالرا رئال قبول دارد و دیگر لازم نیست چشم‌به‌راه `10S` بمانید.
relies_on: [contracts]
