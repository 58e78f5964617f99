from rules.options.controls import every_control, panel
from rules.options.offers import chart, offers
from tests.rules.games.classic.checks.armies import detachment, judged
from tests.rules.small_data import (
    Player,
    SmallShelf,
    at_least,
    at_most,
    change,
    entry,
    squad,
    unit,
    when,
)


def test_each_control_follows_its_limits_and_shows_its_price():
    player = Player(SmallShelf(squad(entry("Secret", hidden=True))))
    found = every_control(panel(player.node(player.add("Squad"))).items)
    assert {each.name: (each.kind, each.number, each.price) for each in found} == {
        "Trooper": ("stepper", 4, 10),
        "Leader": ("fixed", 1, 10),
        "Sword": ("radio", 1, 0),
        "Fist": ("radio", 0, 25),
        "Rifle": ("fixed", 4, 0),
        "Flamer": ("radio", 0, 5),
        "Melta": ("radio", 0, 10),
        "Cloaks": ("checkbox", 0, 10),
    }


def test_a_closed_option_says_why():
    banner = entry("Banner", at_most(0), change("set", "max", 1, when("Cloaks")))
    player = Player(SmallShelf(squad(banner)))
    *_, control = every_control(panel(player.node(player.add("Squad"))).items)
    assert control.closed == "Not open while the unit has no Cloaks"


def test_offers_are_priced_as_they_arrive_and_leave_out_what_cannot_be_taken():
    shelf = SmallShelf(
        squad(),
        unit("Hero", at_most(1, scope="roster"), points=90),
        unit("Ghost", hidden=True),
        unit("Lord", role="HQ"),
        unit("Titan", at_most(0, scope="roster")),
        slots=(at_least(2), at_most(6)),
    )
    player = Player(shelf)
    player.add("Hero")
    [force] = player.evaluation.roster.forces
    assert [(each.name, each.points, each.has_room) for each in offers(force)] == [
        ("Squad", 50, True),
        ("Hero", 90, False),
    ]
    assert [(role.name, role.taken, role.minimum, role.maximum) for role in chart(force).roles] == [
        ("Troops", 1, 2, 6),
        ("Elites", 0, 0, None),
    ]


def test_what_its_own_rival_shuts_is_not_called_closed(corpus):
    orks = detachment("Primary Detachment", "Orks - Codex", "Warboss")
    found = every_control(panel(judged(corpus("6e"), orks)["Warboss"].node).items)
    closed = {each.name: each.closed for each in found}
    assert closed["Power Klaw"] == ""
    assert "Mad Dok Grotsnik" in closed["Cybork Body (Grotsnik)"]


def test_what_a_rival_groups_default_shuts_is_not_called_closed(corpus):
    name = "Tarantula Sentry Gun Battery (FW)"
    wolves = detachment("Primary Detachment", "Space Wolves - Codex", name)
    found = every_control(panel(judged(corpus("6e"), wolves)[name].node).items)
    assert {each.closed for each in found if each.name.startswith("Tarantula w/")} == {""}
