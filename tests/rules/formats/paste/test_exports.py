"""The text of the official app and of New Recruit."""

import pytest

from armybuilder.exports.texts import plain_text
from armybuilder.sheet import sheet_of
from codex.readers.files import Source
from rules.evaluation import evaluate
from rules.formats.files import read_any

APP = """Tomb (290 Points)

Necrons
Awakened Dynasty (3 Detachment Points)
Take and Hold
Strike Force (2,000 Points)

ATTACHED UNITS

Attached unit 1

Overlord (110 Points)
  • Attached as: Leader (Character)
  • Warlord
  • 1x Voidscythe
  • Enhancements: Veil of Darkness

Necron Warriors (80 Points)
  • Attached as: Bodyguard (Battleline)
  • 10x Necron Warrior
    • 10x Close combat weapon
      6x Gauss flayer
      4x Gauss reaper

Exported with App Version: v2.4.0 (1), Data Version: v925
"""

TOURNAMENT = """+++++++++++++++++++++++++++++++++++++++++++++++
+ FACTION KEYWORD: Xenos - Necrons
+ DETACHMENT: Awakened Dynasty (Command Protocols)
+ TOTAL ARMY POINTS: 195pts
+
+ WARLORD: Char1: Overlord
+ ENHANCEMENT: Veil of Darkness (on Char1: Overlord)
+ NUMBER OF UNITS: 2
+++++++++++++++++++++++++++++++++++++++++++++++

Char1: 1x Overlord (105 pts): Warlord, Voidscythe
Enhancement: Veil of Darkness (+20 pts)
Leading Necron Warriors[1]

10x Necron Warriors (90 pts): 4 with Close combat weapon, Gauss reaper, 6 with Gauss flayer
  Attached to Overlord

Created with newrecruit.eu v35.51
"""

MARKDOWN = """Xenos - Necrons - Tomb - [195 pts]

# ++ Army Roster ++ [195 pts]
## Configuration
Battle Size: Strike Force (2000 Point limit)
Detachment: Awakened Dynasty
Show/Hide Options: Legends are visible

## Character [105 pts]
Overlord [105 pts]: Warlord, Voidscythe, Veil of Darkness [20 pts]
  • Leading: Necron Warriors[1]

## Battleline [90 pts]
Necron Warriors [90 pts]:
• 6x Warrior w/ gauss flayer: Close combat weapon, Gauss flayer
• 4x Warrior w/ gauss reaper: Close combat weapon, Gauss reaper
  • Led by: Overlord[1]
"""


def read(text, shelf):
    return evaluate(read_any(Source("a.txt", text.encode()), shelf), shelf)


@pytest.mark.parametrize(
    ("edition", "text"),
    [("11e", APP), ("10e", TOURNAMENT), ("10e", MARKDOWN)],
    ids=["the app's", "for tournaments", "Markdown"],
)
def test_the_detachment_the_leader_the_enhancement_and_the_weapons(corpus, edition, text):
    first = read(text, corpus(edition))
    for evaluation in (first, read(plain_text(sheet_of(first)), corpus(edition))):
        army = evaluation.army
        overlord, warriors = sorted(army.units.values(), key=lambda unit: unit.size)
        assert (army.warlord, army.host_of(overlord), warriors.size) == (overlord, warriors, 10)
        held = {it.option.name: it.total for it in evaluation.roster.nodes.values()}
        assert held.keys() >= {"Awakened Dynasty", "Veil of Darkness", "Voidscythe"}
        assert (held["Gauss flayer"], held["Gauss reaper"]) == (6, 4)


def test_the_apps_text_of_a_chapter(shared, corpus):
    evaluation = read((shared / "modern/small/10e-app.txt").read_text(), corpus("10e"))
    units = [(it.name, it.size, it.points) for it in evaluation.army.units.values()]
    assert units == [("Captain", 1, 80), ("Intercessor Squad", 5, 80), ("Eradicator Squad", 3, 90)]
    assert evaluation.roster.forces[0].codex.name.endswith("Ultramarines")
    assert (evaluation.army_list.name, evaluation.army_list.points) == ("Ultramarines test", 2000)
    assert evaluation.legal
