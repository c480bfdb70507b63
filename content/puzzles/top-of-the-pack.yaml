theme: trios
level: 1
kind: meld
rules: carioca
cards: AD JK AD
answer: legal
mistake: illegal
title:
  en: Top of the pack
  fa: بالانشین‌ها
note:
  en: "Aces, a repeated card and a joker: three things that feel as if they need a special rule. In a trio none of them does, and you are rid of the cards that cost the most."
  fa: "آس، کارت تکراری، جوکر: آدم فکر می‌کند بالاخره یکی از این‌ها ایراد دارد. در تریو هیچ‌کدام ایرادی ندارد و تازه از گران‌ترین کارت‌هایتان هم خلاص می‌شوید."
relies_on: [carioca-points]
