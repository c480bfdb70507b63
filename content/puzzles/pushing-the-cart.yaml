theme: table-jokers
level: 4
kind: out
round: 3
table: [5C 6C 7C JK, 9D 10D JD QD]
hand: 9C 8C JC 4H
answer:
  - {card: 8C, meld: 0}
  - {card: 9C, meld: 0}
  - {card: JC, meld: 0}
mistake:
  - {card: 9C, meld: 0}
title:
  en: Pushing the cart
  fa: هل دادنِ گاری
note:
  en: "The nine is legal straight away, and that is the trap: it fixes the joker as the eight. Push the joker along with both cards, until it is the ten."
  fa: "نُه همین حالا هم مجاز است و دام همین‌جاست: جوکر را در جای هشت ثابت می‌کند. با هر دو کارت جوکر را جلو ببرید تا ده شود."
relies_on: [end-joker]
