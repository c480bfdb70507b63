theme: points
level: 3
kind: points
rules: chile
options: {joker_points: 30}
hand: JK JK AH QC 10D 7S 7S
answer: 114
mistake: 154
title:
  en: Grandmother’s rules
  fa: قانون مادربزرگ
note:
  en: Many Chilean tables charge thirty for a joker, and so does this one. With two of them in hand, forgetting that costs forty points.
  fa: در شیلی خیلی‌ها جوکر را سی حساب می‌کنند و این جمع هم همین‌طور. با دو جوکر، اگر این یادتان برود چهل امتیاز زیادی می‌نویسید.
