theme: aces
level: 1
kind: meld
rules: chile
cards: QH KH AH 2H
answer: wraps
mistake: legal
title:
  en: An evening in Santiago
  fa: شبی در سانتیاگو
note:
  en: Many tables in Chile do allow this, but the Chilean rules taught here do not. Ask your hosts before the first deal.
  fa: در شیلی خیلی‌ها این ترکیب را قبول می‌کنند، ولی در بازی‌ای که ما یاد می‌دهیم مجاز نیست. پیش از پخش کارت از میزبان بپرسید.
relies_on: [ace]
