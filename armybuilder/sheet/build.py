"""From an evaluation to a sheet."""

from collections.abc import Collection, Iterator, Sequence

from django.template.defaultfilters import pluralize

from armybuilder.sheet.checksum import checksum
from armybuilder.sheet.datasheets import attached_units, is_plain
from armybuilder.sheet.errata import Errata, errata_of
from armybuilder.sheet.loadout import goes_without_saying, is_marker, with_plain_number
from armybuilder.sheet.parts import Detachment, Fact, Notice, Reference, Row, Sheet
from armybuilder.sheet.reference import armoury, in_order, terms
from armybuilder.sheet.rows import RowBuilder, issued_profiles, role
from codex.glossary import explained
from codex.schema import Codex, correction
from rules.army.declarations import declarations
from rules.engine import pricing
from rules.engine.counting import cost
from rules.engine.descriptions import describe, describe_force
from rules.engine.tree import Force, Roster
from rules.engine.visibility import force_name
from rules.evaluation import Evaluation
from rules.lists.document import UNTITLED, Caption
from rules.options.offers import chart
from rules.words import tidy

ARMY_WIDE = "Army-wide"
LOST = "No longer in the data"


def sheet_of(evaluation: Evaluation, *, event: str = "", link: str = "") -> Sheet:
    army_list, forces = evaluation.army_list, evaluation.roster.all_forces
    rows = RowBuilder(evaluation)
    errata = {force: errata_of(force) for force in forces}
    shown = (force for force in forces if is_shown(force, evaluation))
    detachments = tuple(detachment(force, rows, errata[force]) for force in shown)
    declared = [note.message for note in declarations(evaluation.army)]
    return Sheet(
        name=army_list.name.strip() or UNTITLED,
        player=army_list.player,
        event=event,
        army=", ".join(dict.fromkeys(f.codex.army_name for f in forces)),
        system=forces[0].codex.core.listing.name if forces else "",
        points=evaluation.points,
        total=out_of(evaluation.points, army_list.points) + " points",
        legal=evaluation.legal,
        verdict=verdict(evaluation),
        facts=tuple(facts(evaluation, rows, errata.values())),
        declarations=tuple(declared),
        problems=tuple(
            Notice(each.severity, each.message)
            for each in evaluation.problems
            if each.message not in declared
        ),
        detachments=detachments,
        reference=reference(evaluation.roster, detachments, rows),
        notes=army_list.notes,
        checksum=checksum(evaluation),
        link=link,
    )


def is_shown(force: Force, evaluation: Evaluation) -> bool:
    """The data may keep a campaign's whole collection out of the army that is drawn from it. An
    organiser sees all that counts."""
    return force.entry.exportable or not force.forces or evaluation.event is not None


def reference(roster: Roster, detachments: Sequence[Detachment], rows: RowBuilder) -> Reference:
    profiles = [profile for node in roster.nodes.values() for profile in describe(node).profiles]
    profiles += (profile for each in rows.issued.values() for profile in issued_profiles(each))
    entries = (entry for each in detachments for role in each.all_roles for entry in role.entries)
    found = [term for entry in entries for term in entry.row.reference.terms]
    for force in roster.all_forces:
        own = describe_force(force)
        profiles += own.profiles
        found += terms(own.profiles, explained(own.rules, (), force.codex), force.codex)
    on_datasheets = any(force.codex.game.datasheets for force in roster.forces)
    return Reference(() if on_datasheets else armoury(profiles), in_order(found))


def out_of(spent: float, limit: float | None) -> str:
    return str(spent) if limit is None else f"{spent} of {tidy(limit)}"


def verdict(evaluation: Evaluation) -> str:
    if errors := len(evaluation.errors):
        return f"Not legal: {errors} problem{pluralize(errors)}"
    warnings = sum(problem.severity == "warning" for problem in evaluation.problems)
    doubts = f", with {warnings} warning{pluralize(warnings)}" if warnings else ""
    return evaluation.all_clear + doubts


def facts(evaluation: Evaluation, rows: RowBuilder, errata: Collection[Errata]) -> Iterator[Fact]:
    army, roster = evaluation.army, evaluation.roster
    if army.warlord:
        yield Fact("Warlord", rows.arrangement.names[army.warlord])
    yield from (Fact(*each) for each in army.briefing.facts().items())
    if models := sum(unit.size for unit in army.units.values()):
        yield Fact("Models", str(models))
    if left_out := [force for force in roster.all_forces if not is_shown(force, evaluation)]:
        costs = (
            f"{detachment_name(it)}, {tidy(cost(it, it.codex.points))} points" for it in left_out
        )
        yield Fact("Not shown", "; ".join(costs))
    if shipped := dict.fromkeys(str(each) for found in errata for each in found.shipped):
        yield Fact("Army Builder errata", "; ".join(shipped))
    if local := dict.fromkeys(each for found in errata for each in found.local):
        yield Fact("Local errata", "; ".join(map(str, local)))
    for kind in pricing.other_cost_types(roster):
        if spent := pricing.total(roster, kind.id):
            yield Fact(kind.name.strip(), out_of(spent, roster.limit(kind.id)))


def detachment(force: Force, rows: RowBuilder, errata: Errata) -> Detachment:
    found = chart(force)
    army_wide = [node for node in found.army_wide if not is_marker(node)]
    captions = force.detachment.captions
    attached = attached_units(force, rows.army)
    apart = {node for nodes in attached.values() for node in nodes}
    headed = [
        (ARMY_WIDE, [rows.row(node) for node in army_wide]),
        *((name, [rows.row(node) for node in nodes]) for name, nodes in attached.items()),
        *(
            (
                titled(each.name, captions.get(each.id, Caption()).custom_name),
                [rows.row(node) for node in each.nodes if node not in apart],
            )
            for each in found.roles
        ),
        (LOST, [Row(with_plain_number(each.number, each.name), 0, 0) for each in found.lost]),
    ]
    roles = tuple(role(name, held, name in attached) for name, held in headed if held)
    names = [rule.name for rule in describe_force(force).rules]
    rules = [it for it in names if not any(other.startswith(f"{it} (") for other in names)]
    heading = None
    if force.codex.game.datasheets and army_wide and is_plain(roles[0]):
        heading, roles = roles[0], roles[1:]
        common = {each.name for each in force.codex.core.shared_info}  # that these only mention
        rules += (name for row in heading.rows for name in row.rules if name not in common)
    notes = (force.detachment.notes, *(caption.notes for caption in captions.values()))
    return Detachment(
        name=detachment_name(force),
        book=force.codex.name,
        revision=revision(force.codex, errata),
        within=detachment_name(force.parent) if force.parent else "",
        points=tidy(sum(each.points for each in roles)),
        roles=roles,
        rules=tuple(dict.fromkeys(rules)),
        heading=heading,
        holds_others=bool(force.forces),
        notes="\n".join(filter(None, notes)),
        switches=tuple(
            rows.row(node)
            for node in found.army_wide
            if is_marker(node) and not goes_without_saying(node)
        ),
    )


def titled(name: str, custom_name: str) -> str:
    return f"{name} “{custom_name}”" if custom_name else name


def detachment_name(force: Force) -> str:
    return titled(force_name(force), force.detachment.custom_name)


def revision(codex: Codex, errata: Errata) -> str:
    """The authors' number, and enough of the file's hash to tell two edits of it apart."""
    number, digest = codex.book.listing.revision, codex.pin.codex[:7]
    count = correction.errata_count(*errata)
    return (f"{number} ({digest})" if number else digest) + (f", with {count}" if count else "")
