theme: escaleras
level: 1
kind: contract
round: 2
melds: [2H 2D 2S, 8S 9S 10C JS]
answer: mixed_suits
mistake: legal
title:
  en: Black on black
  fa: سیاه روی سیاه
note:
  en: The trio mixes its suits freely, and the habit spills over. Change your test when you move from one meld to the other.
  fa: در تریو خال‌ها قاطی است و آدم در ترکیب بعدی هم حواسش به خال نیست. از تریو که به اسکالرا می‌رسید، خال را هم نگاه کنید.
