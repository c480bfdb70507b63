theme: points
level: 1
kind: points
hand: 4H 5H JK 7H 10S
answer: 51
mistake: 32
title:
  en: The understudy
  fa: بدل
note:
  en: You were using the joker as a six, but it never reached the table. In the hand it stands for nothing and costs its own price.
  fa: جوکر را جای شش گرفته بودید، ولی در دستتان ماند. جوکرِ توی دست جای هیچ کارتی نیست و امتیاز خودش را دارد.
