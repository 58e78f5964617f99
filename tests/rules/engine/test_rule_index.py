import pytest

from codex.glossary import explained
from codex.readers.files import Source
from codex.schema import Characteristic, Profile
from codex.store.folder import FolderShelf

RULES = {
    'name="Lethal Hits"': "<alias>DEADLY</alias>",
    'name="Heavy"': "<alias>HEAVY</alias>",
    'name="Anti-"': "",
    'name="Breaching (X)"': "",
    'name="Cult" noindex="true"': "<alias>CULT</alias>",
}
SYSTEM = """<gameSystem id="game" name="Game" battleScribeVersion="2.03" type="gameSystem">
<sharedRules>{}</sharedRules></gameSystem>""".format(
    "".join(
        f'<rule id="r{id}" {name}><description>Text.</description>{aliases}</rule>'
        for id, (name, aliases) in enumerate(RULES.items())
    )
)


def brought_in(codex, column, text):
    profile = Profile("profile", characteristics=(Characteristic(column, column, text),))
    return [rule.name for rule in explained((), (), codex, [profile])]


@pytest.mark.parametrize(
    ("column", "text", "names"),
    [
        ("Keywords", "Deadly, heavy, Cult", ["Lethal Hits", "Heavy"]),
        ("Keywords", "Anti-**^^Infantry^^** 4+", ["Anti-"]),
        ("Special Rules", "Breaching\u00a0(5+), Heavy (D)", ["Breaching (X)", "Heavy"]),
        ("Description", "Its guns have [LETHAL\u00a0HITS, ANTI-FLY 2+].", ["Lethal Hits", "Anti-"]),
        ("Description", "Its **lethal hits** are HEAVY.", ["Lethal Hits", "Heavy"]),
        ("Description", "A heavy blow, HEAVYSET, of the **Cult** or CULT.", []),
    ],
)
def test_the_words_that_bring_in_a_rule(column, text, names):
    shelf = FolderShelf(Source("game.gst", SYSTEM.encode()))
    assert brought_in(shelf.open(shelf.pin(shelf.listings()[0])), column, text) == names


def test_a_weapon_of_the_horus_heresy_brings_its_rules(corpus):
    shelf = corpus("heresy3")
    [core] = (each for each in shelf.listings() if each.file_name == "Special Rules.cat")
    found = brought_in(shelf.open(shelf.pin(core)), "Special Rules", 'Blast (5"), Shock (Pinned)')
    assert found == ["Blast (X)", "Shock (X)"]
