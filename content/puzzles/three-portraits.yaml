theme: points
level: 1
kind: points
hand: JH QS KD
answer: 36
mistake: 30
title:
  en: Three portraits
  fa: سه قاب عکس
note:
  en: "Most rummy games make every picture ten. Loba just goes on counting after the ten: eleven, twelve, thirteen."
  fa: "در بیشتر بازی‌های رامی هر کارت عکس‌دار ده امتیاز است. در لوبا شمردن بعد از ده ادامه دارد: یازده، دوازده، سیزده."
