theme: variants
level: 2
kind: which
round: 7
melds: [AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH]
answer: [chile]
mistake: [carioca, chile]
title:
  en: All my heart
  fa: با تمام دل
note:
  en: Three escaleras are hiding in these hearts, but as one long row they are not Argentina’s contract. There you would have to split them up and discard one card.
  fa: سه اسکالرا لای این دل‌ها هست، ولی یک ردیفِ بلند قراردادِ آرژانتین نیست. آنجا باید سه قسمتش کنید و یک کارت را هم دور بیندازید.
