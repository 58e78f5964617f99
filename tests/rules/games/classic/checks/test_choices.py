from rules.options import choices
from tests.rules.games.classic.checks.armies import allied, army, unit


def summary(offered):
    return [(choice.label, choice.legal) for choice in offered]


def test_legal_joins_come_first_and_the_others_say_why():
    found = army("Lord", "Tank", "Squad", "Squad")
    offered = choices.join_choices(found.army, found["Lord"])
    assert summary(offered) == [
        ("Nobody", True),
        ("Squad #1", True),
        ("Squad #2", True),
        ("Tank", False),
    ]
    assert offered[-1].reason == "Lord cannot join Tank: nobody joins a vehicle."
    joined = found.after(offered[1].edit)
    now = choices.join_choices(joined.army, joined["Lord"])
    assert [choice.label for choice in now if choice.chosen] == ["Squad #1"]
    assert choices.join_choices(found.army, found["Squad"]) == []


def test_a_join_that_would_overfill_the_transport_is_marked():
    found = army("Lord", unit("Squad", "9 x Trooper", "Carrier", rides="Carrier"))
    squad = next(c for c in choices.join_choices(found.army, found["Lord"]) if c.label == "Squad")
    assert (squad.legal, squad.detail) == (False, "11 of 10 seats in the Carrier")


def test_what_joining_changes():
    found = army("Seer", "Runners")
    offered = choices.join_choices(found.army, found["Seer"])[1]
    assert offered.detail == "gains Stubborn from the Seer; loses Fleet"
    joined = found.after(offered.edit)
    assert choices.join_changes(joined.army, joined["Runners"]) == offered.detail
    assert choices.join_changes(found.army, found["Runners"]) == ""


def test_one_with_a_berth_of_his_own_is_named_where_no_seat_is_taken():
    found = army("Dreadnought", "Dropship")
    offered = choices.ride_choices(found.army, found["Dreadnought"])
    assert offered[1].detail == "Dreadnought aboard, 12 seats free"


def test_rides_show_their_seats():
    found = army(
        unit("Lord", joins="Squad"), unit("Squad", "7 x Trooper", "Carrier"), "Ark", "Tank"
    )
    offered = choices.ride_choices(found.army, found["Lord"])
    assert summary(offered) == [("On foot", True), ("Carrier (Squad)", True), ("Ark", False)]
    assert offered[1].detail == "9 of 10 seats"
    assert found.after(offered[1].edit).aboard("Carrier") == 9
    assert choices.ride_choices(found.army, found["Tank"]) == []


def test_ways_to_deploy():
    def legal(name, *units):
        found = army(*units)
        return [c.value for c in choices.deploy_choices(found.army, found[name]) if c.legal]

    assert legal("Scouts", "Scouts") == ["table", "infiltrate", "reserve", "outflank"]
    assert "infiltrate" not in legal("Scouts", "Scouts", unit("Lord", joins="Scouts"))
    assert legal("Squad", unit("Squad", "Pod", rides="Pod")) == ["deep strike"]


def test_warlords():
    found = army("Seer", "Lord", "Tank", others=[allied("Eldar", "Preacher")])
    offered = choices.warlord_choices(found.army)
    assert summary(offered) == [("Lord", True), ("Seer", False), ("Preacher", False)]
    assert offered[0].chosen
    assert "Lord has 10, and Seer 9" in offered[1].reason


def test_house_rules_reach_the_choices():
    found = army("Lord", "Tank", waivers=["join.vehicle"])
    assert summary(choices.join_choices(found.army, found["Lord"]))[1] == ("Tank", True)


def test_another_game_has_no_such_controls():
    found = army("Lord", "Squad", "Crawler", edition="")
    for offer in (choices.join_choices, choices.ride_choices, choices.deploy_choices):
        assert offer(found.army, found["Lord"]) == []
    assert choices.warlord_choices(found.army) == []
