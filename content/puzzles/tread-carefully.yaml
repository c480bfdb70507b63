theme: decisions
level: 2
kind: discard
round: 2
table: [5S 5H 5C, 6D 7D 8D JK]
hand: 2S 3S QS QH QC 2H 7C 8C 9C 6H 9D 10D
answer: 6H
mistake: 10D
title:
  en: Tread carefully
  fa: میزِ پرماجرا
note:
  en: "A joker at the end of an escalera makes two cards fit there: the nine that it stands for, and the ten beyond it. Keep both."
  fa: "جوکری که سرِ اسکالرا باشد برای دو کارت جا باز می‌کند: نُه که جوکر جایش نشسته، و ده که بعد از آن می‌آید. هر دو را نگه دارید."
relies_on: [end-joker]
