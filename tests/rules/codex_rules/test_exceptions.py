"""Units and formations of the community's data that bend a rule of the rulebook."""

import pytest

from rules.lists.edits.commands import SetDeploy, SetOption, SetWarlord
from rules.options import choices
from tests.rules.games.classic.checks.armies import detachment, judged, unit

ARMS, FORMATION = "Combined Arms Detachment", "Formation Detachment"
MARINES, TAU = "Space Marines - Codex (2015)", "Tau - Codex (2015)"
CHAOS, DAIS = "Chaos Space Marines - Codex", "The Dais of Destruction"


def errors(found, *families):
    return [it.code for it in found.evaluation.errors if it.family in families]


def named(found, word):
    return next(it for it in found.army.units.values() if word in it.name)


@pytest.mark.parametrize(
    ("vect", "warriors", "codes"),
    [
        ({"joins": "Kabalite Warriors", "rides": DAIS}, {}, []),
        ({"rides": DAIS}, {}, []),
        ({}, {"rides": DAIS}, ["transport.dedicated", "transport.recalled_rule?"]),
    ],
)
def test_the_dais_carries_vect_with_the_unit_that_he_joined(corpus, vect, warriors, codes):
    units = unit("Asdrubael Vect", DAIS, **vect), unit("Kabalite Warriors", **warriors)
    found = judged(corpus("6e"), detachment("Primary Detachment", "Dark Eldar - Codex", *units))
    assert sorted(found.codes("transport")) == codes


@pytest.mark.parametrize(
    ("edition", "book", "drone"),
    [
        ("6e", "Tau - Codex", "Recon Drone"),
        ("6e", "Tau - Supplement - Farsight Enclaves", "Recon Drone"),
        ("7e", TAU, "MB3 Recon Drone"),
        ("", "Tau Empire", "Recon Drone"),
    ],
)
def test_a_recon_drone_takes_no_seat_in_a_devilfish(corpus, bundled, edition, book, drone):
    kind = ARMS if edition == "7e" else "Primary Detachment"
    fish = "TY7 Devilfish" if edition == "7e" else "Devilfish"
    team = unit("Pathfinder Team", fish, drone, rides=fish)
    found = judged(corpus(edition) if edition else bundled, detachment(kind, book, team))
    riders = named(found, "Pathfinder")
    assert drone in [model.name for model in riders.models]
    assert found.army.seats_taken(named(found, "Devilfish")) == riders.size - 1


def test_a_subterranean_uprising_infiltrates(corpus):
    def uprising(**said):
        formation = unit("Subterranean Uprising", **said)
        return judged(corpus("7e"), detachment(FORMATION, "Genestealer Cults - Codex", formation))

    found = uprising()
    assert {party.deploy for party in found.army.parties} == {"infiltrate"}
    assert errors(found, "reserve") == []
    assert set(errors(uprising(deploy="table"), "reserve")) == {"reserve.codex_rule"}
    acolytes = named(found, "Acolyte")
    (truck,) = (it for it in acolytes.node.option.choices.values() if "Goliath" in it.name)
    assert errors(found.after(SetOption(acolytes.id, truck.id, 1)), "reserve") == []
    found = found.after(SetDeploy(acolytes.id, "table"))
    assert errors(found.cured("reserve.codex_rule", "Infiltrate"), "reserve") == []


def test_a_retaliation_cadres_broadsides_deep_strike_only_with_all_of_it(corpus):
    cadre = judged(corpus("7e"), detachment(FORMATION, TAU, "Retaliation Cadre"))
    crisis, broadsides = named(cadre, "Crisis").id, named(cadre, "Broadside").id

    alone = cadre.after(SetDeploy(crisis, "deep strike"))
    assert errors(alone, "reserve") == []
    assert [party.deploy for party in alone.army.parties].count("deep strike") == 1

    together = cadre.after(SetDeploy(broadsides, "deep strike"))
    assert errors(together, "reserve") == []
    assert {party.deploy for party in together.army.parties} == {"deep strike"}
    refused = together.after(SetDeploy(crisis, "table")).problem("reserve.compulsory")
    assert "“Low Altitude Deployment”" in refused.message


@pytest.mark.parametrize(("infiltrators", "refused"), [(3, 0), (4, 1), (6, 3)])
def test_two_who_could_lead_do_not_both_give(corpus, infiltrators, refused):
    squads = [unit("Chaos Space Marines", deploy="infiltrate")] * infiltrators
    found = judged(corpus("7e"), detachment(ARMS, CHAOS, "Huron Blackheart", "Ahriman", *squads))
    assert found.army.warlord is None
    assert errors(found, "reserve") == ["reserve.infiltrate"] * refused


def test_the_rival_gives_whose_rule_the_list_needs(corpus):
    def army(bikes, squad):
        scars = unit("Chapter Tactics", "White Scars"), "Kor'sarro Khan"
        return judged(
            corpus("7e"),
            detachment(ARMS, MARINES, *scars, unit("Bike Squad", deploy=bikes, role="Fast Attack")),
            detachment(ARMS, CHAOS, "Huron Blackheart", unit("Chaos Space Marines", deploy=squad)),
        )

    assert errors(army("outflank", "table"), "reserve") == []
    assert errors(army("table", "infiltrate"), "reserve") == []
    assert len(errors(army("outflank", "infiltrate"), "reserve")) == 1

    undecided = army("table", "table")
    menu = choices.deploy_choices(undecided.army, undecided["Bike Squad"])
    assert "Outflanking" in [each.label for each in menu if each.legal]
    assert "Scout" not in undecided.rules("Bike Squad")
    assert "Scout" in undecided.after(SetWarlord(named(undecided, "Khan").id)).rules("Bike Squad")


def test_castellans_restrict_and_count_only_their_own_marines(corpus):
    def marines(kind, *units):
        return detachment(kind, MARINES, unit("Chapter Tactics", "Ultramarines"), *units)

    def faults(*detachments):
        return [it.message for it in judged(corpus("7e"), *detachments).evaluation.errors]

    troops, kind = ["Tactical Squad"] * 4, "Castellans of the Imperium"
    castellans = marines(kind, "Captain", "Chaplain", "Librarian", "Librarian", *troops)
    assert faults(castellans, marines(ARMS, "Captain Sicarius", "Captain", *troops)) == []
    (refusal,) = faults(marines(kind, "Captain", "Chaplain", "Captain Sicarius", *troops))
    assert "Sicarius" in refusal
