theme: trios
level: 1
kind: meld
cards: 2C 2D 2H
answer: legal
mistake: illegal
title:
  en: Small fry
  fa: ریزه‌میزه‌ها
note:
  en: Some rummy games ask for a minimum of points before you may open. This one does not, so three twos do the job as well as three kings.
  fa: در بعضی بازی‌های رامی، اولین ترکیب باید به یک حداقل امتیاز برسد. اینجا چنین شرطی نداریم و سه تا دو همان کارِ سه تا شاه را می‌کند.
