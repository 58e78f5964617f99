import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.markup import compact, passages, unmarked, without_gaps


def runs(text):
    return [(span.text, *span.styles) for each in passages(text) for span in each.spans]


HERO = ("Hero", "bold", "capitals")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**^^Hero^^**", [HERO]),
        ("^^**Hero**^^", [HERO]),
        ("**^^Hero**^^", [HERO]),
        ("Anti-**^^Hero^^**(+1)", [("Anti-",), HERO, ("(+1)",)]),
        ("its ** Beak** is 3", [("its ",), (" Beak", "bold"), (" is 3",)]),
        ("***Split:*** Pick", [("Split:", "bold", "italic"), (" Pick",)]),
        ("**1 *Dead:*** Gone", [("1 ", "bold"), ("Dead:", "bold", "italic"), (" Gone",)]),
        ("**Note:** *Take\n2*", [("Note:", "bold"), (" ",), ("Take\n2", "italic")]),
        ("is <ins>not</INS> ~~so~~", [("is ",), ("not", "underlined"), (" ",), ("so", "struck")]),
        ("one<br>two<BR />three", [("one\ntwo\nthree",)]),
        ("<p>one</p><p>two</p>", [("one\ntwo",)]),
        ("## Rites\nTwo", [("Rites", "bold"), ("\nTwo",)]),
        ("See [the book](https://example.org) &amp; \\*", [("See the book & *",)]),
        ("**^^Hero^^** has Fly^^**.", [HERO, (" has Fly.",)]),
        ("**a **b** c** **d****e**", [("a b c", "bold"), (" ",), ("de", "bold")]),
        ("**Slip and **Hero** only", [("Slip and ",), ("Hero", "bold"), (" only",)]),
        ("**4+*** or 5+*", [("4+*", "bold"), (" or 5+*",)]),
    ],
)
def test_styles(text, expected):
    assert runs(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("*", "-", "4+*", "- (5+)", "1. Roll", "** Optional", "<15", ">30-45", "a < b > c"),
        "Save 4+*, or 5+*. D6*2 and D3*2",
        "Strength 8*, AP 1.  *Against armour",
        "Gains Scouts*\n* Instead of moving",
        "Carries 28 <FACTION> models",
        'Burst | 24"\n\n    Lance | 18"',
        "snake_case_name, Q&A and 2^3",
    ],
)
def test_what_is_no_markup_stays_as_it_is(text):
    assert passages(text) == ()
    assert unmarked(text) == text


def test_lists_keep_their_numbers_and_nest():
    text = "Pick:\n\n- **One**\n    * a\n    * b\n■ Two\n3. Three\nThen fight."
    found = [(each.marker, each.nested) for each in passages(without_gaps(text))]
    assert [marker for marker, _ in found] == ["", "•", "•", "•", "■", "3.", ""]
    assert [nested for _, nested in found] == [False, False, True, True, False, False, False]
    assert unmarked(text) == "Pick:\n- One\n  - a\n  - b\n■ Two\n3. Three\nThen fight."
    assert (compact(text).count("\n"), compact("One.\n\n  Two.")) == (6, "One. Two.")


def test_a_table_ends_with_its_last_row():
    text = "Roll:\n| D6 | Result |\n|:--|--:|\n| 1 | **Dead** \\| gone |\n2 |\nThen fight."
    assert [len(each.rows) for each in passages(text)] == [0, 3, 0]
    assert unmarked(text) == "Roll:\nD6 | Result\n1 | Dead | gone\n2 | \nThen fight."


MARKS = [
    "**",
    "*",
    "^^",
    "\n",
    "- ",
    " ",
    "|",
    "\n|-|-|\n",
    "<b>",
    "</b>",
    "<",
    "`",
    "_",
    "\\",
    "~~",
]


@given(st.lists(st.sampled_from([*MARKS, "WORD "]), max_size=30).map("".join))
def test_no_word_is_lost(text):
    assert len(re.findall("WORD", unmarked(text))) == text.count("WORD")
