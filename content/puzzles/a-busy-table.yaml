theme: trios
level: 3
kind: contract
rules: chile
round: 5
melds: [JK 6D 9H, 4C 4S 4H, 10S JK QS KS]
answer: mixed_ranks
mistake: legal
title:
  en: A busy table
  fa: میزِ شلوغ
note:
  en: The six and the nine share a colour and nearly a shape. The joker can make a pair with either, but a trio needs the pair first.
  fa: شش و نُه هم رنگشان یکی است و هم شکلشان شبیه. ولی جوکر فقط کارتِ سوم را جور می‌کند؛ جفتش را باید خودتان داشته باشید.
