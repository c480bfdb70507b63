theme: aces
level: 2
kind: find
round: 3
hand: JS QS KS AS 2S 3S 4S 10S 7H 7D 9C QD
answer: [10S JS QS KS, AS 2S 3S 4S]
mistake: [JS QS KS AS, 2S 3S 4S]
title:
  en: Wanted at both ends
  fa: دو جا دعوت است
note:
  en: The ace completes either group of spades. The high ones can take the ten instead, so send the ace where nothing else will do.
  fa: آس هر دو دسته‌ی پیک را کامل می‌کند. سرباز و بی‌بی و شاه با ده هم کارشان راه می‌افتد، ولی دو و سه و چهار جز آس چاره‌ای ندارند.
