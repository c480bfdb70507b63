# Persian that misleads. The format is that of content/text/fa/spelling.yaml.
checks:
  tab:
    find: '\bزبانه'
    say: is not the site’s word for a browser’s tab; write تب
  dealing:
    find: '\bکارت ندهید'
    say: means “do not deal”; write دستش را جور نکنید
  foul-points:
    find: '\bامتیاز خطا'
    say: reads as “foul points”; write کمتر یا بیشتر
  hand-for-round:
    find: '(?:[۰-۹]|\}) دست (?:لوبا|کاریوکا)'
    say: uses the word for the cards held; write راند
  not-downloaded:
    find: '\bداور دانلود نشد'
    say: blames the connection, whatever the cause; write داور راه نیفتاد
  rules-of-addition:
    find: '\bقانون\u200cهای جمع(?![\wِ]| (?:شما|ما|او|خود))'
    say: reads as “the rules of addition”; write قانون‌های جمع شما
  adding-to-the-hand:
    find: '(?:[۰-۹}] کارت|\bبیشتری) اضافه (?:می\u200c)?(?:کنید|کردید)'
    say: reads as adding cards to the hand; write به ترکیب‌ها اضافه
  give-back:
    find: '\bیک کارت را [^.؛]{0,25}برگردانید'
    say: is also “give back”; write رو به بالا بگذارید
  surplus-value:
    find: '\bارزش اضافی'
    say: is the economists’ “surplus value”; write کارت‌های اضافی
  lawless:
    find: '\bخودسرانه'
    say: accuses; write خودبه‌خود
  supporter:
    find: '(?<!نسخه\u200cی )\bپشتیبانِ? این'
    say: reads as “supporter”; write نسخه‌ی پشتیبان
  plot-of-land:
    find: '(?<!روی )\bزمین(?:ِ? شما|تان)'
    say: is “your plot of land”; write کارت‌های روی زمین
  one-of:
    find: '\bیکی از قبلی'
    say: first reads as “one of”; write یک پله از قبلی
  own-place:
    find: '\bکارت سر جای خودش می\u200cنشیند'
    say: does not say what moves; write جای جوکر را می‌گیرد
