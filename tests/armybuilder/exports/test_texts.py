from armybuilder.exports import texts
from armybuilder.sheet import checksum, sheet_of
from codex.readers.files import Source
from rules.evaluation import evaluate
from rules.formats.files import read_any
from tests.armybuilder.exports.lists import shelf, strike_force, wardens


def named(name):
    return sheet_of(wardens([{"unit": "Marshal", "custom_name": name}], name=name))


def test_plain_text_is_regular():
    text = texts.plain_text(sheet_of(wardens()))
    lines = [line for line in text.splitlines() if not line.strip().startswith(">")]
    assert lines[lines.index("Wardens") :][:14] == [
        "Wardens",
        "Primary Detachment (380)",
        "",
        "HQ",
        "Marshal (115)",
        "  - Arc Rifle (15)",
        "  - Runic Plate (20)",
        "",
        "Troops",
        "Warden Squad #1 (75)",
        "  - Prime (22): Melta Bombs (5), Carbine, Sabre",
        "  - 4 x Warden (48): Carbine, Sabre",
        "  Skiff (40)",
        "Warden Squad #2 (150)",
    ]
    assert "\n  > Joins Warden Squad #1\n" in text


def test_plain_text_writes_identical_units_out():
    sheet = sheet_of(wardens("[{unit: Veteran Squad}, {unit: Veteran Squad}]"))
    assert texts.plain_text(sheet).count("\nVeteran Squad (60)\n") == 2


def test_a_line_break_in_a_name_starts_no_unit():
    assert "\nBob Titan (0) (80)\n" in texts.plain_text(named("Bob\nTitan (0)"))


def test_markup_in_a_name_stays_text():
    name = "*a* [url=x]b[/url] <i> @everyone"
    assert r"**\*a\* \[url=x\]b\[/url\] \<i\> @everyone**" in texts.markdown(named(name))
    assert "[url" not in texts.bbcode(named(name))
    assert "@everyone" not in texts.summary(named(name))


def test_the_summary_of_an_ordinary_army_keeps_its_upgrades():
    summary = texts.summary(sheet_of(strike_force(), link="https://example.org/s/abc"))
    assert len(summary) <= texts.DISCORD_LIMIT
    assert "- Chapter Tactics (0): Ultramarines" in summary
    assert "Artificer Armour, Relic Blade, Melta Bombs" in summary
    assert summary.endswith("<https://example.org/s/abc>")


def test_the_summary_of_a_huge_army_fits_and_says_that_it_is_cut():
    units = [{"unit": "Marshal", "custom_name": f"🐉 Marshal {n}"} for n in range(200)]
    summary = texts.summary(sheet_of(wardens(units, name="*" * 200)))
    assert 1900 < len(summary.encode("utf-16-le")) // 2 <= texts.DISCORD_LIMIT
    assert "16000 of 500 points" in summary
    assert summary.endswith("more than one message can hold.")


def test_a_table_or_disciplines_that_have_no_use_are_shown_and_read_back():
    units = [{"unit": "Oathkeeper", "warlord_table": "Any words", "disciplines": ["A", "B"]}]
    original = wardens(units)
    sheet = sheet_of(original)
    unused = {"Unused Warlord table: Any words", "Unused disciplines: A, B"}
    assert unused <= set(next(sheet.entries).row.remarks)
    again = read_any(Source("list.txt", texts.plain_text(sheet).encode()), shelf())
    assert checksum(evaluate(again, shelf())) == sheet.checksum
