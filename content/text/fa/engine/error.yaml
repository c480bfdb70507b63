unknown_card: "کارتی به اسم «{token}» نداریم."
missing_suit: "خالِ «{token}» معلوم نیست."
missing_rank: "«{token}» خال است؛ عدد کارت را هم بنویسید."
how_to_type: "برای هر کارت، عدد و خال را بنویسید؛ مثلاً «۷ دل، بی‌بی گشنیز، جوکر»."
bad_meld: چنین ترکیبی نمی‌تواند روی زمین باشد.
ambiguous_meld: این اسکالرا را چند جور می‌شود چید. کارت‌ها را به همان ترتیبی بدهید که روی زمین هستند.
no_such_round: "{rules} فقط راندهای ۱ تا {rounds} را دارد."
too_large:
  characters: "متن خیلی بلند است. بیشتر از {limit} حرف نمی‌شود."
  cards: "کارت‌ها خیلی زیادند. بیشتر از {limit} کارت نمی‌شود."
  melds: "ترکیب‌ها خیلی زیادند. بیشتر از {limit} ترکیب نمی‌شود."
type: {str: متن, int: عدد صحیح, bool: «بله» یا «نه», list: فهرست, dict: مجموعه‌ای از نام و مقدار, rows: فهرستی از ترکیب‌ها}
bad_request:
  not_json: این متن قالب درست JSON را ندارد.
  missing_field: "«{field}» جا افتاده است."
  unknown_field: "بخشی به اسم «{field}» نداریم. این‌ها را داریم: {allowed}."
  wrong_type: "«{field}» باید {expected} باشد."
  not_one_of: "«{got}» برای «{field}» درست نیست. یکی از این‌ها را بنویسید: {allowed}."
  out_of_range: "«{field}» باید عددی صحیح از {least} تا {most} باشد."
  not_one_card: "اینجا فقط یک کارت بدهید، نه {count} کارت."
  no_seventh_round: لوبا راند هفتم ندارد، پس اسکالرا رئال هم ندارد.
  empty_hand: بعد از کارت برداشتن، دست خالی نیست. دست‌کم یک کارت بدهید.
  not_utf8: این متن با کدگذاری UTF-8 نوشته نشده است.
bad_question:
  count: "«{field}» باید از {least} تا {most} مورد داشته باشد، نه {have} مورد."
  numbers: "«{field}» باید فهرستی از عددهای صحیحِ کمتر از ۱۰۰۰۰ باشد."
  either: "یا «{field}» را بدهید یا «{other}» را، نه هر دو را."
  down_before_draw: قبل از کارت برداشتن نمی‌شود رو کرد.
  unsolvable: این سؤال جواب درستی ندارد.
  no_verdict: جواب این نوع سؤال «بله» یا «نه» نیست.
bad_answer:
  no_cards: اول چند کارت انتخاب کنید.
  not_in_hand: "{got} در این دست نیست."
  not_offered: "{got} جزو گزینه‌ها نیست."
  not_a_number: "«{got}» عدد صحیح نیست. فقط رقم بنویسید."
