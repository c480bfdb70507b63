theme: escaleras
level: 3
kind: find
rules: carioca
round: 6
hand: 9C 6D 9D JC 7D 9S QC 8D 10C 9H 5D 3S
answer: [9D 9S 9H, 5D 6D 7D 8D, 9C 10C JC QC]
mistake: [9C 9S 9H, 6D 7D 8D 9D, 10C JC QC]
title:
  en: A tangle of threads
  fa: کلاف سردرگم
note:
  en: Both escaleras can use a nine, and the trio needs three of the four. The diamonds can start from the five instead, so only the clubs get theirs.
  fa: هر دو اسکالرا نُه می‌خواهند، ولی سه تا از چهار نُه سهم تریو است. خشت‌ها را از پنج شروع کنید تا نُهِ باقی‌مانده به گشنیزها برسد.
