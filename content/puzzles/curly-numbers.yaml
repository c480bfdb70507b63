theme: trios
level: 1
kind: meld
cards: 6C 9D 6H
answer: mixed_ranks
mistake: legal
title:
  en: Curly numbers
  fa: عددهای قلاب‌دار
note:
  en: In a fanned hand a nine is easily taken for a six. Read the corner of every card before you put it on the table.
  fa: وقتی کارت‌ها را بادبزنی گرفته‌اید، شش و نُه راحت با هم اشتباه می‌شوند. پیش از رو کردن، گوشه‌ی تک‌تک کارت‌ها را بخوانید.
