import pytest

from codex.readers.files import Source
from rules.evaluation import arranged
from rules.formats.files import read_any
from tests.rules.games.modern.datasheets.test_datasheets import taking

STRIKE_FORCE = taking("Battle Size", "2. Strike Force (2000 Point limit)")

TENTH = """\
Second Company (255 Points)

Space Marines
Ultramarines
Gladius Task Force
Strike Force (2000 Points)

CHARACTERS

Captain (95 Points)
  • Warlord
  • 1x Bolt pistol
  • 1x Close combat weapon
  • 1x Master-crafted bolter
  • Enhancements: The Honour Vehement

BATTLELINE

Intercessor Squad (80 Points)
  • 1x Intercessor Sergeant
     ◦ 1x Bolt pistol
     ◦ 1x Bolt Rifle
     ◦ 1x Close combat weapon
  • 4x Intercessor
     ◦ 4x Bolt pistol
     ◦ 4x Bolt Rifle
     ◦ 4x Close combat weapon

DEDICATED TRANSPORTS

Impulsor (80 Points)
  • 1x Armoured Hull
  • 2x Storm bolter
"""

ELEVENTH = """\
Untitled list (200 Points)

Necrons
Awakened Dynasty (3 Detachment Points)
Take and Hold
Strike Force (2000 Points)

ATTACHED UNITS

Attached unit 1

Royal Warden (50 Points)
  • Attached as: Leader (Character)
  • Warlord
"""


def test_tenth_edition(fielded):
    captain = taking("Captain", "The Honour Vehement", joins="Intercessor Squad")
    units = (STRIKE_FORCE, taking("Detachment", "Gladius Task Force"), "Impulsor", captain)
    army = fielded("10e", "Ultramarines", *units, "Intercessor Squad", name="Second\nCompany")
    assert army.game.app_text(army) == TENTH


def test_eleventh_edition_writes_attached_units_together(fielded):
    army = fielded(
        "11e",
        "Necrons",
        *(STRIKE_FORCE, taking("Detachment", "Awakened Dynasty")),
        taking("Royal Warden", joins="Immortals", warlord=True),
        *("Immortals", taking("Technomancer", joins="Immortals")),
    )
    text = army.game.app_text(army)
    assert text.startswith(ELEVENTH)
    parts = [line.partition(": ")[2] for line in text.splitlines() if "Attached as" in line]
    assert parts == ["Leader (Character)", "Support (Character)", "Bodyguard (Battleline)"]
    assert "CHARACTERS" not in text


def test_another_factions_units_are_allies(fielded):
    army = fielded("10e", "Guard", "Vindicare Assassin", "Armiger Helverin", "Chimera")
    own, _, allies = army.game.app_text(army).partition("ALLIED UNITS")
    assert ("Chimera" in own, "Vindicare" in allies, "Helverin" in allies) == (True, True, True)


@pytest.mark.parametrize(("edition", "joins"), [("10e", 0), ("11e", 1)])
def test_it_reads_back(fielded, corpus, edition, joins):
    army = fielded(
        edition,
        "Orks",
        taking("Detachment", "War Horde"),
        taking("Warboss", "Follow Me Ladz", "Power klaw", joins="Boyz", warlord=True),
        taking("Boyz", "19 x Boy w/ Slugga and choppa"),
        *("Trukk", "Gretchin", "Deff Dread", "Deff Dread"),
        name="Da Ladz",
    )
    text, shelf = army.game.app_text(army), corpus(edition)
    again = arranged(read_any(Source("army.txt", text.encode()), shelf), shelf)
    assert (again.game.app_text(again), len(again.links.host)) == (text, joins)
