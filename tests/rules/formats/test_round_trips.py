"""Whatever a player clicks, a list comes back from its files as it went in."""

import json
import os
import random
from contextlib import suppress

import pytest

from codex.readers import files
from codex.readers.files import Source
from codex.schema import DataError, Rule
from rules.evaluation import evaluate, priced
from rules.formats.files import read_any
from rules.formats.listfile import read_list, write_list
from rules.formats.report import report
from rules.formats.ros.writer import write_ros, write_rosz
from rules.lists.document import new_list
from rules.lists.edits import apply, commands
from rules.lists.edits.moving import destinations
from rules.options.controls import every_control, panel
from rules.options.offers import armies, detachment_kinds, on_offer
from tests.bundled import SIXTH_EDITION
from tests.rules.small_data import Player, SmallShelf, entry, model, squad, unit

# With ROUND_TRIPS=N, that many lists on every codex.
SWEEP = int(os.environ.get("ROUND_TRIPS", "0"))
QUICK = ("Tau Empire", "Astra Militarum", "Imperial Guard", "Orks")


def new_detachment(dice, book, shelf):
    kinds = detachment_kinds(shelf.open(shelf.pin(book)))
    return commands.AddDetachment(book.system, book.id, dice.choice(kinds).id)


def random_edit(dice, army_list, shelf):
    roster = priced(army_list, shelf)
    force = dice.choice(roster.all_forces)
    if len(force.children) < 3 or dice.random() < 0.1:
        return commands.AddUnit(force.id, dice.choice(on_offer(force)).option.id)
    top, nodes = dice.choice(force.children), list(roster.nodes.values())
    if dice.random() < 0.6:
        control = dice.choice(list(every_control(panel(top).items)))
        number = dice.choice([0, 0, 1, 1, 2, 3, control.number + 1])
        return commands.SetOption(control.holder.id, control.option.id, number)
    unit, other = dice.choices([node.id for node in nodes if node.option.traits.unit], k=2)
    stack = dice.choice([node for node in nodes if node.number > 1] or nodes).id
    return dice.choice(
        [
            commands.Split(stack),
            commands.SetNumber(stack, dice.randrange(4)),
            commands.Remove(dice.choice(nodes).id),
            commands.CopyUnit(unit),
            commands.Join(unit, other),
            commands.Embark(unit, other),
            commands.SetDeploy(unit, "reserve"),
            commands.SetWarlord(unit),
            commands.Describe(unit, 'The "Bold" <1>', "a\nb ?>"),
            commands.Bench(top.id),
            *(commands.Unbench(each.id) for each in force.detachment.bench),
            *(commands.MoveUnit(top.id, each.id) for each in destinations(top)),
        ]
    )


def random_list(seed, book, shelf):
    dice = random.Random(f"{book.name}/{seed}")
    books = [book, dice.choice([book, *armies(shelf)] if SWEEP else [book])]
    army_list = new_list("Mine", 1500)
    for step in range(40):
        with suppress(DataError, IndexError):  # a senseless edit, or nothing to choose from
            if step < len(books):
                edit = new_detachment(dice, books[step], shelf)
            else:
                edit = random_edit(dice, army_list, shelf)
            army_list = apply(army_list, shelf, edit).army_list
    return army_list


def verdict(evaluation):
    """Without ids, since those of options follow from their places."""
    found = report(evaluation)
    for row in (*found["problems"], *found["units"]):
        row.pop("unit_id" if "code" in row else "id")
    return found


def check_round_trips(army_list, shelf):
    before, written = evaluate(army_list, shelf), write_list(army_list, shelf)
    for name, content in (("a.rosz", write_rosz(before)), ("a.json", json.dumps(written).encode())):
        again = read_any(Source(name, content), shelf)
        assert verdict(evaluate(again, shelf)) == verdict(before), name
        assert write_list(again, shelf) == written, name


@pytest.mark.parametrize("edition", ["bundled", "6e", "7e"])
def test_random_lists_come_back_the_same(request, edition):
    is_bundled = edition == "bundled"
    shelf = request.getfixturevalue("bundled" if is_bundled else "corpus")
    shelf = shelf if is_bundled else shelf(edition)
    books = [each for each in armies(shelf) if SWEEP or each.name.startswith(QUICK)]
    assert books
    for book in books if SWEEP else books[:3]:
        for seed in range(SWEEP or 4):
            if (army_list := random_list(seed, book, shelf)).detachments:
                check_round_trips(army_list, shelf)


def test_a_dropped_default_disturbs_no_join(bundled):
    army_list = read_any(files.load(SIXTH_EDITION.parent / "examples/tau-empire.yaml"), bundled)
    nodes = priced(army_list, bundled).nodes.values()
    suit = next(node for node in nodes if node.option.name == "Crisis Shas'ui")
    none = commands.SetOption(suit.parent.id, suit.option.id, 0)
    check_round_trips(apply(army_list, bundled, none).army_list, bundled)


def test_a_lost_choice_does_not_come_back_beside_its_stand_in():
    shelf = SmallShelf(squad())
    lost = {"option": "Trooper", "entry": "another codex's", "lost": True, "number": 4}
    units = [{"unit": "Squad", "options": [lost]}]
    army_list = read_list({"detachments": [{"codex": "Rangers", "units": units}]}, shelf)
    assert evaluate(army_list, shelf).points == 50
    check_round_trips(army_list, shelf)


def test_a_bench_keeps_its_ids_apart_from_those_of_other_detachments():
    player = Player(SmallShelf(squad()))
    first, second = player.add("Squad"), player.add("Squad")
    player.edit(commands.MoveUnit(first, player.detachment()), commands.Bench(first))
    again = read_any(Source("a.rosz", write_rosz(player.evaluation)), player.shelf)
    assert [again.detachments[0].selections[0].id, again.detachments[1].bench[0].id] == [
        second,
        first,
    ]


def test_a_horde_is_written_in_stacks(bundled):
    units = [{"unit": "Terminator Squad", "options": ["200 x Terminator"]}] * 100
    army_list = read_list({"detachments": [{"codex": "Space Marines", "units": units}]}, bundled)
    assert write_ros(evaluate(army_list, bundled)).count(b"<selection ") < 2_000
    check_round_trips(army_list, bundled)


def test_descriptions_stop_before_the_file_is_too_large_to_read():
    saga = Rule(id="saga", name="Saga", text="Long. " * 100_000)
    shelf = SmallShelf(unit("Hero", info=(saga,)))
    army_list = read_list({"detachments": [{"codex": "Rangers", "units": ["60 x Hero"]}]}, shelf)
    check_round_trips(army_list, shelf)


def test_what_could_not_be_read_is_not_written():
    shelf = SmallShelf(unit("Horde", model("Grunt", entry("Stone"))))
    units = [{"unit": "Horde", "options": ["1000 x Grunt > 1000 x Stone"]}]
    army_list = read_list({"detachments": [{"codex": "Rangers", "units": units}]}, shelf)
    with pytest.raises(DataError, match=r"too large for a roster.* 100,000 of Stone"):
        write_rosz(evaluate(army_list, shelf))
