name: "{rank} {suit}"
joker: جوکر
rank: {A: آس, 2: دو, 3: سه, 4: چهار, 5: پنج, 6: شش, 7: هفت, 8: هشت, 9: نُه, 10: ده, J: سرباز, Q: بی‌بی, K: شاه}
suit: {S: پیک, H: دل, D: خشت, C: گشنیز}
rules: {loba: لوبا, carioca: کاریوکا, chile: کاریوکای شیلی}
colour: {red: قرمز, black: مشکی}
kind: {trio: تریو, escalera: اسکالرا, escalera_real: اسکالرا رئال, escalera_color: اسکالرا کولور, escalera_sucia: اسکالرا سوسیا}
long: {escalera_real: اسکالرا رئال, escalera_color: اسکالرا کولور, escalera_sucia: اسکالرا سوسیا}
melds:
  trio: {1: یک تریو, 2: دو تریو, 3: سه تریو, 4: چهار تریو}
  escalera: {1: یک اسکالرا, 2: دو اسکالرا, 3: سه اسکالرا}
  escalera_real: {1: "اسکالرا رئال (از آس تا شاه، هم‌خال)"}
  escalera_color: {1: "اسکالرا کولور (از آس تا شاه، هم‌رنگ)"}
  escalera_sucia: {1: "اسکالرا سوسیا (از آس تا شاه، با خال‌های قاطی)"}
stands_for: "جوکر، به‌جای {card}"
mark: {fault: ایراد دارد, new: تازه اضافه شده, right: انتخاب درست}
ruling: منبع در این مورد چیزی نگفته و این تصمیم خود ماست.
