theme: escaleras
level: 1
kind: meld
cards: 3S 4S 5S 7S
answer: gap
mistake: legal
title:
  en: Spadework
  fa: پیک پشت پیک
note:
  en: "Four rising cards of a suit would be a fine holding in Hokm. Here rising is not enough, so count them aloud: three, four, five, six."
  fa: "چهار تا پیک در حکم دست بدی نیست، ولی اینجا هم‌خال بودن کافی نیست. بلند بشمارید تا جای خالی پیدا شود: سه، چهار، پنج، شش."
