"""Armies of an invented faction, whose datasheets are written in the test that fields them."""

import json

from codex.readers.files import Source
from codex.store.folder import FolderShelf
from tests.rules.games.classic.checks.armies import judged

SIZES = ("1. Incursion (1000 Point limit)", "2. Strike Force (2000 Point limit)")
ONSLAUGHT = "3. Onslaught (3000 Point limit)"
ORDERS = ("joins", "rides", "deploy", "warlord", "combat_squads", "stated")
LEADS = "This model can be attached to the following units:\n"


def limits(least, most):
    both = {"min": least, "max": most}.items()
    return [{"type": k, "value": v, "field": "selections", "scope": "parent"} for k, v in both]


def entry(name, type="upgrade", *, within="", abilities=None, **keys):
    profiles = [
        {"name": title, "typeName": "Abilities", "characteristics": [{"$text": text}]}
        for title, text in (abilities or {}).items()
    ]
    profiles += keys.pop("profiles", [])
    return {"id": within + name, "name": name, "type": type, "profiles": profiles, **keys}


def links(keywords):
    return [{"targetId": each} for each in keywords.split(", ") if each]


def unit(name, keywords="Infantry", size=5, *, text="", wounds=1, points=50, **said):
    """`size` is a number of models, or their numbers by "Name: keywords"."""
    orders = {key: said.pop(key) for key in ORDERS if key in said}
    models = size if isinstance(size, dict) else {f"{name} model": size}
    line = {"name": name, "typeName": "Unit", "characteristics": [{"name": "W", "$text": wounds}]}
    members = [
        entry(
            title.partition(": ")[0],
            "model",
            within=f"{name}/",
            categoryLinks=links(title.partition(": ")[2]),
            constraints=limits(number, number),
        )
        for title, number in models.items()
    ]
    gear, enhancements = said.pop("gear", ()), said.pop("enhancements", {})
    members += [entry(each, within=name) for each in gear]
    if said.pop("marker", "Character" in keywords):
        members.append(entry("Warlord", within=name, constraints=limits(0, 1)))
    price = [{"typeId": "pts", "value": 10}]
    relics = [
        entry(it, within=name, abilities={it: says}, costs=price)
        for it, says in enhancements.items()
    ]
    datasheet = entry(
        name,
        "unit",
        abilities={**({said.pop("title", "Ability"): text} if text else {})},
        profiles=[line],
        rules=[{"id": name + each, "name": each} for each in said.pop("rules", ())],
        costs=[{"typeId": "pts", "value": points}],
        categoryLinks=[{"targetId": said.pop("role", "Unit"), "primary": True}, *links(keywords)],
        selectionEntries=members,
        selectionEntryGroups=[entry("Enhancements", within=name, selectionEntries=relics)],
    )
    assert not said
    return datasheet, {"unit": name, "options": [*gear, *enhancements], **orders}


def leader(name, bodyguards="Guards", more="", keywords="Infantry", title="Leader", **said):
    text = LEADS + "".join(f"■ {each}\n" for each in bodyguards.split("; ")) + more
    return unit(name, f"{keywords}, Character", 1, text=text, title=title, **said)


def transport(text, name="Wagon", keywords="Vehicle, Transport", **said):
    return unit(name, keywords, 1, text=f"This model has a transport capacity of {text}", **said)


def shelf(datasheets, edition, rule):
    sizes = [entry(it, hidden=it == ONSLAUGHT and edition == "11e") for it in (*SIZES, ONSLAUGHT)]
    size = entry("Size", selectionEntries=sizes, constraints=limits(1, 1))
    roles = [{"id": each, "targetId": each} for each in ("Unit", "Allied Units")]
    core = {
        "id": "game",
        "name": f"Warhammer 40,000 {edition[:2]}th Edition",
        "costTypes": [{"id": "pts", "name": "pts"}],
        "forceEntries": [
            {"id": each, "name": each, "categoryLinks": roles}
            for each in ("Army Roster", "Crusade Force")
        ],
        "selectionEntries": [
            entry("Battle Size", selectionEntryGroups=[size], constraints=limits(1, 1))
        ],
    }
    named = (it for each in datasheets for it in (each, *each["selectionEntries"]))
    keywords = {link["targetId"] for each in named for link in each.get("categoryLinks", ())}
    book = {
        "id": "wardens",
        "name": "Xenos - Wardens",
        "gameSystemId": "game",
        "categoryEntries": [{"id": it, "name": it} for it in sorted({*keywords, "Allied Units"})],
        "selectionEntries": [
            *datasheets,
            entry("Detachment", abilities={"Creed": rule}, constraints=limits(1, 1)),
        ],
    }
    files = {"gameSystem": core, "catalogue": book}.items()
    return FolderShelf(*(Source(f"{k}.json", json.dumps({k: v}).encode()) for k, v in files))


def army(*units, edition="10e", rule="", unfielded=(), kind="Army Roster", size="", points=2000):
    datasheets = {sheet["name"]: sheet for sheet, _ in (*unfielded, *units)}
    lines = [line for _, line in units]
    lines += [{"unit": "Battle Size", "options": [size]}] if size else []
    detachment = {"type": kind, "codex": "Xenos - Wardens", "units": lines}
    return judged(shelf(list(datasheets.values()), edition, rule), detachment, points=points)
