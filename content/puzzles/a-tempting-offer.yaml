theme: decisions
level: 4
kind: draw
round: 2
hand: 3S 4S 5S QS 9H QH 5D 6D 7D QD 9C
upcard: 9S
answer: stock
mistake: take
title:
  en: A tempting offer
  fa: پیشنهادِ وسوسه‌انگیز
note:
  en: The nine makes a trio on the spot, and you have one already. You lack an escalera, and two rows of three are waiting for the stock.
  fa: این نُه همین حالا تریو می‌سازد، ولی شما تریو دارید. اسکالرا کم دارید و پیک‌ها و خشت‌هایتان چشم‌به‌راهِ بانک‌اند.
