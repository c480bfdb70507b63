import shutil
from pathlib import Path

import pytest

from loba_site.source.files import CONTENT
from loba_site.source.problems import Problems
from loba_site.source.spelling import check_spelling, read_speller

PATTERNS = CONTENT / "text/fa/spelling.yaml"
# These guard the project's own sentences. In the build they would stop an owner's, which were sound before.
WORDING = Path(__file__).with_name("wording")


@pytest.fixture(scope="module")
def speller():
    problems = Problems()
    read, more = (read_speller(file, problems) for file in (PATTERNS, WORDING / "fa.yaml"))
    problems.stop_if_any()
    return read._replace(checks=read.checks + more.checks)


@pytest.mark.parametrize(
    "wrong",
    [
        *("بازي", "كارت", "بازى", "دورة", "٤٥", "\ufedb\ufe8e\ufead\ufe95", "چرا?"),
        *("می شود", "نمی توانید", "میشود", "نمیخورد", "میتوانید", "میکردند", "میاندازد"),
        *("کارت ها", "کارت هایتان", "جوکر ها", "کارتها", "ترکیبهای", "دستهایش"),
        *("بزرگ تر", "کوچک ترین", "بزرگتر", "سادهترین", "بی بی", "بیبی", "پخش کننده"),
        *("همه ی", "کرده اید", "کردهاید", "نشستهاند", "کارت\u200c\u200cها"),
    ],
)
def test_a_misspelling_is_found_and_quoted(speller, wrong):
    [((line, _), cause)] = speller.faults(f"خط اول\nاین {wrong} است")
    assert line == 1
    assert f"“{wrong}”" in cause


@pytest.mark.parametrize(
    "wrong",
    [
        *("پخش‌کننده", "دو دسته ورق", "با کدام قانون‌ها", "هر سه قانون ما", "سه کارت واقعی", "بارگیری"),
        *("بی‌خیال", "برگه‌ی دیگری از مرورگر", "داور هنوز در راه است", "{name} تمام کرد", "کسی زودتر تمام کند"),
        *("کارت بانک", "کارت به کارت", "اسکالرا بلند می‌شود", "هیچ خالی", "به آن سری ببرید", "جوکر خودبه‌خود"),
        *("راند {round} {wanted}", "راند ۷ سه اسکالرا", "۵۲ تایی"),
        *("به نفر بعدی کارت ندهید", "امتیاز خطا", "۵۰۰۰ دست لوبا", "داور دانلود نشد", "تغییر قانون‌های جمع"),
        *("{n} کارت اضافه کردید", "کارت‌های بیشتری اضافه می‌کنید", "یک کارت را برگردانید", "ارزش اضافی‌ها"),
        *("خودسرانه", "پشتیبانِ این سایت", "شبیه زمینِ شماست", "یکی از قبلی", "کارت سر جای خودش می‌نشیند"),
    ],
)
def test_a_phrase_that_misleads_is_found(speller, wrong):
    assert len(list(speller.faults(wrong))) == 1


@pytest.mark.parametrize(
    "right",
    [
        "{name} دستش را تمام کرد. کارت روییِ بانک، جای خالی، آن سرِ اسکالرا، راند هفتم سه اسکالرا، ۵۲تایی",
        "میز میان میانه میانگین میدان میدانی میزبان میزان میل میلیون میوه میهمان میمون میگوی میراث",
        "کمی صبر، قدیمی است، رسمی نیست، دومی را، نیمی از",
        "تنها تنهایی رها بها بهای انتها انتهای نهایی نهایت بی‌نهایت اشتها جوکرها تریوها راندهای",
        "بهتر بهترین بیشتر کمتر بلندتر بالاتر دفتر دختر کامپیوتر فیلتر متر این ترکیب یک تریو به ترتیب",
        "می‌شود نمی‌توانید کارت‌ها بزرگ‌ترین بی‌بی بی‌بی‌ها بی بیمه همه‌ی کرده‌اید ۴۵۶ که ای کاش سه یا چهار",
        "در ماه می بازی کردیم",
        "قانون‌های جمع شما، قانون‌های جمعتان، به ترکیب‌ها کارت اضافه کنید، نسخه‌ی پشتیبانِ این سایت",
    ],
)
def test_good_persian_raises_no_alarm(speller, right):
    assert list(speller.faults(right)) == []


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("Let your dear cards go. Dearer still is the dearest.", 3),
        ("Your contract can do with one. It paid no heed.", 2),
        ("::exercise dear-one-first, safe-then-dear, kept_dear_card: and dearest: are names", 0),
    ],
)
def test_english_that_misleads_is_found(text, faults):
    english = read_speller(WORDING / "en.yaml", Problems())
    assert len(list(english.faults(text))) == faults


def test_the_published_text_has_no_wording_that_misleads(tmp_path):
    content = shutil.copytree(CONTENT, tmp_path / "content")
    for code in ("en", "fa"):
        shutil.copy(WORDING / f"{code}.yaml", content / "text" / code / "spelling.yaml")
    check_spelling(content, ["en", "fa"], problems := Problems())
    assert problems.found == []


def found_in(tmp_path, files, languages=("en", "fa")):
    (tmp_path / "text/fa").mkdir(parents=True)
    shutil.copy(PATTERNS, tmp_path / "text/fa")
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    problems = Problems()
    check_spelling(tmp_path, languages, problems)
    return sorted((place.file.relative_to(tmp_path).as_posix(), place.line) for place, _ in problems.found)


def test_every_kind_of_file_is_checked(tmp_path):
    files = {
        "glossary.yaml": "card:\n  en: card\n  fa: كارت\n",
        "lessons/one/fa.md": "# درس\n\nاین\nمی شود\n",
        "text/fa/page/one.yaml": "a: کارت ها\n",
    }
    assert found_in(tmp_path, files) == list(zip(files, (3, 4, 1), strict=True))


def test_another_language_in_the_same_script_is_left_alone(tmp_path):
    files = {
        "glossary.yaml": "a: {ar: كتاب, fa: کتاب}\nb: {ar: كتاب, fa: كتاب}\nc:\n  ar: |\n    في\n  fa: في\n",
        "lessons/one/ar.md": "كتاب",
        "text/ar/page/one.yaml": "a: كتاب",
    }
    assert found_in(tmp_path, files, ("ar", "fa")) == [("glossary.yaml", 2), ("glossary.yaml", 6)]


def test_a_language_brings_its_own_patterns_and_waivers(tmp_path):
    files = {
        "text/en/spelling.yaml": "allow: [color red]\nchecks:\n  colour: {find: color, say: is American}\n",
        "lessons/one/en.md": "the color red\nthe color black\n",
    }
    assert found_in(tmp_path, files) == [("lessons/one/en.md", 2)]


def test_a_broken_pattern_is_reported_at_its_line(tmp_path):
    files = {"text/en/spelling.yaml": "checks:\n  one:\n    find: '('\n    say: is wrong\n"}
    assert found_in(tmp_path, files) == [("text/en/spelling.yaml", 3)]
