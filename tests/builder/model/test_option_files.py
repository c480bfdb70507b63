"""content/house-rules/: the engine confirms each option's picture, and the build names what a file lacks."""

import shutil

from loba.rules.options import OPTIONS
from loba_site.model.choices import kind_of
from loba_site.model.languages import load_languages
from loba_site.model.option_pictures import load_option_pictures
from loba_site.source.files import CONTENT
from loba_site.source.problems import Problems


def test_each_option_has_a_picture_and_the_engine_says_which_value_allows_it(published):
    pictures = published.option_pictures
    assert list(pictures) == [name for name, option in OPTIONS.items() if kind_of(option) != "rounds"]
    assert (pictures["wrap"]["allowedBy"], pictures["jokers_apart"]["allowedBy"]) == (True, False)


def test_each_fault_in_an_options_file_is_named_with_its_line(tmp_path):
    for folder in ("text", "house-rules"):
        shutil.copytree(CONTENT / folder, tmp_path / folder)
    slips = [
        ("wrap", "KS AS 2S 3S", "KS AS 2S 4S", 1, "the engine refuses this answer"),
        ("faces_and_aces_ten", "with: 40", "with: 44", 1, "the engine refuses this answer"),
        ("out_bonus", "with: -10", "with: -5", 1, "“with” is -10 in the engine"),
        ("deal", " 10D", "", 1, "it needs 12 cards"),
        ("joker_points", "try: 30", "try: 300", 1, "“try” does not suit this option"),
        ("swap_middle_joker", "without: joker_fixed", "without: legal", 1, "must differ from “without”"),
        ("jokers_apart", "  label:", "  # label:", 1, "“label” is missing under each language"),
        ("rounds", "fa:", "af:", 3, "“house.ask.rounds” has no translation under “fa”"),
    ]
    for option, right, wrong, *_ in slips:
        file = tmp_path / f"house-rules/{option}.yaml"
        file.write_text(file.read_text("utf-8").replace(right, wrong), "utf-8")
    (tmp_path / "house-rules/real_jokers.yaml").rename(tmp_path / "house-rules/buying.yaml")
    problems = Problems()
    load_option_pictures(tmp_path, load_languages(tmp_path, problems), problems)
    told = [f"{place.file.stem}:{place.line} {cause}" for place, cause in problems.found]
    expected = [(f"{option}:{line} ", cause) for option, *_, line, cause in slips]
    for start, cause in [*expected, ("real_jokers", "file is missing"), ("buying", "no option “buying”")]:
        assert any(each.startswith(start) and cause in each for each in told), (start, told)
