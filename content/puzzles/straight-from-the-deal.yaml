theme: escaleras
level: 1
kind: meld
cards: 8D 6D 9D 7D
answer: legal
mistake: illegal
title:
  en: Straight from the deal
  fa: همان‌طور که آمد
note:
  en: "The order in which you hold the cards does not matter. Sort them before you judge: `6D 7D 8D 9D`."
  fa: "مهم نیست کارت‌ها با چه ترتیبی به دستتان رسیده‌اند. اول مرتبشان کنید، بعد نظر بدهید: `6D 7D 8D 9D`."
