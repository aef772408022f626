"""The cards and options that the page's build writes down."""

import re

from skullking_tichu.page import respond


def test_no_choice_is_offered_in_english_on_the_korean_page():
    options = [option for game in respond({"request": "catalog"}).values() for option in game["options"]]
    offered = {choice["value"]: choice["meaning"] for option in options for choice in option["choices"]}
    assert offered["whirlpool"]["en"].startswith("Whirlpool: hands of 9, 9, 7")
    korean = [choice["meaning"]["ko"] for option in options for choice in option["choices"]]
    assert [words for words in korean if re.search("[A-Za-z]", words)] == []
