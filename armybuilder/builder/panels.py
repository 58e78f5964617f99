"""The panels that are about the whole list."""

from collections.abc import Iterator
from itertools import chain
from urllib.parse import urlencode

from django.http import QueryDict

from armybuilder.builder import rows, words
from armybuilder.builder.menus import Menu, MenuItem, as_json, menu
from armybuilder.catalog import books
from armybuilder.catalog.shelf import PlayersShelf
from codex.schema import DataError
from codex.store.shelf import identity
from rules.army.army import Army
from rules.army.house_rules import HouseRule, house_rules
from rules.army.unit import Unit
from rules.engine.tree import Force, Roster
from rules.engine.visibility import force_name
from rules.evaluation import Evaluation
from rules.events.bans import admits
from rules.events.event_rules import EventRules
from rules.events.judging import allowed_kinds
from rules.lists.edits.commands import AddDetachment, RemoveDetachment, SetRuling, Waive
from rules.options.advice import points_left
from rules.options.choices import army_decisions, deploy_choices
from rules.options.detachments import by_heading, is_empty
from rules.options.offers import detachment_kinds

MOST_MENUS = 300  # on the deployment screen
RULINGS = {None: "Warn only", True: "Enforce it", False: "Do not use it"}


def overview(army: Army) -> rows.OverviewPanel:
    return {
        "is_empty": not army.units,
        "menus": [menu(*each) for each in army_decisions(army)],
    }


def fits(evaluation: Evaluation) -> rows.FitsPanel:
    """Only which kinds of suggestion apply: the page fetches each by itself."""
    left = points_left(evaluation) or 0
    if left < 0:
        return {"kinds": [("cuts", "The smallest cuts")]}
    return {"kinds": [("upgrades", "Upgrades"), ("units", "Units")] if left else []}


def battlefield(army: Army, names: dict[str, str]) -> rows.DeploymentPanel:
    def members(unit: Unit, depth: int) -> Iterator[rows.MemberRow]:
        yield {
            "id": unit.id,
            "name": names[unit.id],
            "depth": str(min(depth, 2)),
            "icon": "user" if army.host_of(unit) else "transport" if army.carrier_of(unit) else "",
            "remark": army.briefing.left_on_foot(unit) or words.seats(army, unit),
        }
        for each in (*army.characters_of(unit), *army.passengers_of(unit)):
            yield from members(each, depth + 1)

    def party(lead: Unit) -> rows.PartyRow:
        choices = deploy_choices(army, lead) if has_menus else []
        label = f"{names[lead.id]} deploys"
        return {
            "members": list(members(lead, 0)),
            "menu": menu(f"deploys-{lead.id}", label, choices) if choices else None,
        }

    zones, has_menus = army.briefing.zones(), len(army.parties) <= MOST_MENUS
    return {
        "has_menus": has_menus,
        "reserves": army.briefing.reserves(),
        "zones": [(zone.title, [party(lead) for lead in zone.units]) for zone in zones],
    }


def new_detachment(
    evaluation: Evaluation, query: QueryDict, shelf: PlayersShelf
) -> rows.DetachmentsPanel:
    """The army on offer is the one asked for, or else that of the list or the outer detachment."""
    roster, event = evaluation.roster, evaluation.event
    outer = next((f for f in roster.all_forces if f.id == query.get("inside")), None)
    old = next((f for f in roster.forces if f.id == query.get("instead") and is_empty(f)), None)
    kin = outer or old or next(iter(roster.forces), None)
    armies = books.allies_for(kin.codex, shelf) if kin else books.armies(shelf)
    armies = [it for it in armies if not event or admits(event, it.listing, it.faction)]
    asked = (each for each in armies if str(each.pk) == query.get("army"))
    same = (it for it in armies if kin and identity(it.listing) == identity(kin.codex.book.listing))
    book = next(chain(asked, same, armies), None)
    place = {"inside": outer.id} if outer else {"instead": old.id} if old else {}
    return {
        "outer": force_name(outer) if outer else "",
        "old": force_name(old) if old and not outer else "",
        "place": urlencode(place),
        "shelves": books.by_origin(armies),
        "book": book,
        "kinds": kinds_on_offer(book, shelf, outer or roster, old, event) if book else [],
    }


def kinds_on_offer(
    book: books.StoredBook,
    shelf: PlayersShelf,
    within: Force | Roster,
    old: Force | None,
    event: EventRules | None,
) -> list[tuple[str, list[tuple[str, str]]]]:
    try:
        codex = books.opened(book, shelf)
    except DataError:  # a homebrew whose base has changed under it
        return []
    inside, listing = within.id if isinstance(within, Force) else "", book.listing
    kinds = allowed_kinds(event, codex, detachment_kinds(codex, within), is_inner=bool(inside))
    leaving = [RemoveDetachment(old.id)] if old and not inside else []

    def edits(kind: str) -> str:
        return as_json(AddDetachment(listing.system, listing.id, kind, inside), *leaving)

    return [
        (heading, [(name, edits(id)) for id, name in named])
        for heading, named in by_heading(codex, kinds)
    ]


def settings(army: Army) -> rows.SettingsPanel:
    army_list, rules = army.roster.army_list, house_rules(army)
    forces = army.roster.all_forces
    waivable = [MenuItem(as_json(Waive(r.code)), r.title) for r in rules if not r.waived]
    return {
        "army_list": army_list,
        "limit": "" if army_list.points is None else f"{army_list.points:.0f}",
        "detachments": [(f.detachment, force_name(f), f.codex.name) for f in forces],
        "switches": army.briefing.list_switches(),
        "waived": [rule for rule in rules if rule.waived],
        "waive": Menu(
            "waive", "Set a check aside", [MenuItem(as_json(), "Choose …", True), *waivable]
        ),
        "rulings": [ruling(rule) for rule in rules if rule.disputed and not rule.waived],
    }


def ruling(rule: HouseRule) -> Menu:
    entries = [
        MenuItem(as_json(SetRuling(rule.code, enforced)), text, enforced is rule.enforced)
        for enforced, text in RULINGS.items()
    ]
    return Menu(f"ruling-{rule.code}", rule.title, entries)
