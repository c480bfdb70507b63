# The spelling check for Persian, wherever it stands in content/.

# To waive a false alarm, add the words here, with a neighbour if they are wrong elsewhere.
allow:
  - ماه می

# `find` is a regular expression; `except` is one for whole words that it finds but are right.
# \u200c is the zero-width non-joiner, and [آ-ی] is any letter.
checks:
  arabic-yeh:
    find: '[يى]'
    say: has the Arabic yeh; write the Persian ی
  arabic-kaf:
    find: 'ك'
    say: has the Arabic kaf; write the Persian ک
  teh-marbuta:
    find: 'ة'
    say: has the Arabic teh marbuta; write ه or ت
  presentation-forms:
    find: '[\ufb50-\ufdff\ufe70-\ufefc]+'
    say: has presentation forms, as text copied from a PDF does; type it again
  arabic-digits:
    find: '[٠-٩]+'
    say: has Arabic digits; write the Persian ۰۱۲۳۴۵۶۷۸۹
  latin-punctuation:
    find: '[آ-ی][?;]'
    say: has Latin punctuation; write ؟ or ؛

  mi-spaced:
    find: '(?<![\w\u200c])ن?می +[آ-ی]'
    say: needs a non-joiner after می, not a space
  nemi-joined:
    find: '\bنمی[آ-ی]{2,}'
    say: needs a non-joiner after نمی
  # Many nouns start with these two letters, so only a known stem with a verb's ending counts.
  mi-joined:
    find: >-
      (?x) \bمی
      (?: (?: شو|کن|توان|خواه|گیر|رو|آی|آور|ده|دان|دار|زن|مان|بر|ساز|خور|خوان|گوی|بین|رس|گذار|گذر|انداز
             |نشین|شمار|افت|چرخ|چین|چسب|باز|باش|کش|پرس|نویس|گرد|فهم|شناس|ارز|بند )
          (?: م|ی|د|یم|ید|ند )
        | (?: شد|کرد|توانست|خواست|گرفت|رفت|آمد|آورد|داد|دانست|داشت|زد|ماند|برد|ساخت|خورد|گفت|دید|رسید
             |گذاشت|انداخت|نشست )
          (?: م|ی|یم|ید|ند )? ) \b
    except: میدانی|میگوی
    say: needs a non-joiner after می

  ha-spaced:
    find: '[آ-ی] +ها(?:ی|یی|یم|یت|یش|یمان|یتان|یشان|ست)?\b'
    say: has a space before ها; join it with a non-joiner
  ha-joined:
    find: '[آ-ی][ئبپتثجچحخسشصضطظعغفقکگلمنهی]ها(?:ی|یی|یم|یت|یش|یمان|یتان|یشان|ست)?\b'
    except: (?:تنها|انتها|منتها|اشتها|گرانبها)\w*
    say: needs a non-joiner before ها

  tar-spaced:
    find: '[آ-ی] +تر(?:ی|ین|ند)?\b'
    say: has a space before تر; join it with a non-joiner
  tar-joined:
    find: >-
      (?x) \b
      (?: بزرگ|کوچک|سخت|آسان|ساده|راحت|سریع|قوی|ضعیف|سنگین|سبک|گران|ارزان|نزدیک|پایین|مهم|تازه|کوتاه
         |بیرون|عقب|قدیمی|طولانی|دقیق|کامل|روشن|مناسب|امن|قبل )
      تر (?: ی|ین|ند )? \b
    say: needs a non-joiner before تر

  queen:
    find: '(?<![\w\u200c])بی ?بی\b'
    say: needs a non-joiner, as in بی‌بی
  ending-spaced:
    find: '[آ-ی]ه +(?:ی|ای|ام|اش|ایم|اید|اند)(?![\w\u200c])'
    except: (?:که|به) ای
    say: has a space before its ending; join it with a non-joiner
  ending-joined:
    find: '[آ-ی][دت]ه(?:ایم|اید|اند)\b'
    say: needs a non-joiner before its ending
  stray-non-joiner:
    find: '\u200c[ \u200c]| \u200c'
    say: has a stray non-joiner, beside a space or another one

  # The site's terms, and phrases that a reader takes for something else. docs/authoring.md lists the terms.
  dealer:
    find: '\bپخش[ \u200c]?کننده'
    say: is a broadcaster; the dealer is کارت‌دهنده
  pack:
    find: '\bدسته(?:\u200cی)? ورق'
    say: is not what players say; write دست ورق
  rule-set:
    find: '\bبا (?:این|کدام) قانون|\bسه قانونِ? ما\b'
    say: calls a whole game قانون, which is one rule; write بازی
  natural-card:
    find: '\bکارت(?:ِ|\u200cهای)? واقعی'
    say: is easily taken for کارت اصلی; say that the card is not a joker
  download:
    find: '\bبارگیری'
    say: is not the site’s word; write دانلود
  cancel:
    find: '\bبی[ \u200c]?خیال\b'
    say: is too casual for a button; write انصراف
  browser-tab:
    find: '\bبرگه\u200cی (?:دیگری? از )?مرورگر'
    say: uses the word for a score sheet; write تب
  on-its-way:
    find: '\bداور (?:هنوز )?در راه'
    say: is translated; write داور دارد آماده می‌شود
  passed-away:
    find: '(?:\{name\}|\b(?:کسی?|نفر|او|کس دیگری))(?: که| زودتر)? تمام ن?(?:کرد|کند|می\u200cکند)'
    say: can mean “died”; write دستش را تمام کرد
  bank-card:
    find: '\bکارتِ? بانک\b'
    say: is a bank card; write کارتی که می‌کشید
  bank-transfer:
    find: '\bکارت[ \u200c]به[ \u200c]کارت'
    say: is a bank transfer; write یکی‌یکی
  stands-up:
    find: '\bبلند ن?می\u200cشو(?:د|ند)\b'
    say: is heard as “stands up”; an escalera is ادامه داده می‌شود
  empty-suit:
    find: '\b(?:هیچ|هر|چه) خالی\b'
    say: reads as “empty”; write خال without the ending
  series:
    find: '\b(?:آن|هر|کدام) سری\b'
    say: reads as “series”; write طرف
  by-itself:
    find: '\bجوکر خود[ \u200c]?به[ \u200c]?خود'
    say: means that the joker moves of its own accord; write بدون کارت اصلی
  colliding-numbers:
    find: 'راند (?:[۰-۹]+|\{\w+\}) (?:\{(?:wanted|last_contract|\w+\.contract\.\d)\}|(?:یک|دو|سه) (?:تریو|اسکالرا))'
    say: puts two numbers side by side; write در راند ۷ باید سه اسکالرا رو کنید
  count-spaced:
    find: '[۰-۹]+ تایی'
    say: has a space before تایی; write ۵۲تایی
