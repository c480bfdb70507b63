theme: table-jokers
level: 3
kind: which
meld: JK 7H 8H 9H
card: JH
among: [loba, carioca]
answer: []
mistake: [carioca]
title:
  en: The far side
  fa: آن سرِ ماجرا
note:
  en: Carioca’s jokers do travel, so it seems that this one could slip over and be the ten. It moves only when `6H` takes its place.
  fa: جوکرهای کاریوکا اهل سفرند و آدم فکر می‌کند این یکی هم می‌تواند برود و ده شود. ولی تا `6H` جایش ننشیند، از جایش تکان نمی‌خورد.
