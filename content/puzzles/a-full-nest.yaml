theme: decisions
level: 4
kind: discard
round: 5
hand: 9H 9D 9C 9C 2H 3H 4H 5S 6S 7S QD QC
answer: 9H
mistake: QD
title:
  en: A full nest
  fa: لانه‌ی شلوغ
note:
  en: The queens look the weakest, and they are your only start on the second trio. The fourth nine looks the safest, and it does nothing to get you down.
  fa: بی‌بی‌ها از همه ضعیف‌تر به نظر می‌رسند، ولی برای تریوی دوم فقط همین‌ها را دارید. جای نُهِ چهارم محکم به نظر می‌رسد، ولی برای رو کردن به هیچ دردی نمی‌خورد.
