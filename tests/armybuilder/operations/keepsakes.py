"""One of everything that a release stores. Two bundled codexes alone keep the files small."""

import json
from datetime import UTC, datetime
from unittest.mock import patch

import yaml
from django.conf import settings
from django.core.files.base import ContentFile

from armybuilder.accounts.services import create_token
from armybuilder.celery import app
from armybuilder.events import entering, organising, pack
from armybuilder.exports.formats import FORMATS, Export
from armybuilder.jobs import services as jobs
from armybuilder.lists import archive, labels, services
from armybuilder.lists.access import OWNER_COOKIE
from armybuilder.updates import installing
from codex.models import Codex
from codex.progress import silent
from codex.store.database import shelf
from codex.store.services import install, sources
from rules.evaluation import evaluate
from rules.events.event_rules import EventRules
from rules.formats.listfile import read_list
from rules.formats.report import report
from rules.lists.edits.commands import SetDetails
from tests.armybuilder.homebrew.books import WARDENS, list_on, write
from tests.armybuilder.operations.sites import ROOT
from tests.bundled import EXAMPLES, SIXTH_EDITION, SKIRMISH
from tests.players import member, store, visitor
from tests.revisions import correct

FAR_OFF = datetime(2200, 1, 1, tzinfo=UTC)
RAIDERS = """\
codex: Dune Raiders
system: Border Skirmish
units:
  Raid Chief: {role: Leader, points: 35, type: Cavalry, stats: 9 4+ 3+ 5+ 2, wargear: Blade}
"""


def store_file(owner, path):
    army_list = read_list(yaml.safe_load(path.read_text()), shelf)
    return services.create_list(owner=owner, army_list=army_list).stored


def strike_force(owner):
    stored = store_file(owner, ROOT / "benchmarks/marines-2000.yaml")
    notes = SetDetails(notes="Für den Imperator")
    stored = services.edit_list(stored=stored, version=1, edits=[notes]).stored
    labels.set_tags(stored=stored, tags=["painted"])
    labels.name_version(version=stored.versions.get(number=1), name="Club night")
    return stored


def other_lists(titus):
    """On homebrew for either game, on the other game's own codex, and on an erratum."""
    write(titus, shared=True)
    write(titus, RAIDERS)
    correct(Codex.objects.get(name="Space Marines"), "Captain", "price", "85")
    return [
        list_on(titus),
        list_on(titus, "Dune Raiders", "Raid Chief", name="Raid", system="Border Skirmish"),
        store_file(titus.owner, EXAMPLES / "the-noon-caravan.yaml"),
        store(titus.owner, name="Corrected"),
    ]


@patch.object(jobs, "send")
def leave_jobs_waiting(event, _):
    uploaded = WARDENS.replace("Void Wardens", "Uploaded Wardens")
    installing.start_upload(files=[ContentFile(uploaded.encode(), "wardens.yaml")])
    installing.start_download(address="club/data")
    installing.apply_errata(codex=Codex.objects.get(name="Border Skirmish"))
    organising.recheck(event=event)
    pack.order_pack(event=event, order=pack.Order(), site="http://localhost")


def session_of(client):
    session = client.session
    session.set_expiry(FAR_OFF)
    session.save()
    return {settings.SESSION_COOKIE_NAME: session.session_key}


def write_into(folder):
    marines = [SIXTH_EDITION / "core.yaml", SIXTH_EDITION / "space-marines.yaml"]
    install(sources([*marines, SKIRMISH]), silent, bundled=True)
    titus, guest = member("titus"), visitor()
    stored = strike_force(titus.owner)
    services.delete_list(stored=store(titus.owner, name="In the bin"))
    store(guest.owner, name="A guest's list")

    plan = organising.Plan("Open Day", "UTC", FAR_OFF, EventRules(points=2000))
    event = organising.create_event(founder=titus.user, plan=plan)
    entry = entering.submit(event=event, stored=stored, version=2, player="Titus")
    rival = member("cato")
    entering.submit(event=event, stored=store(rival.owner), version=1, player="Cato")
    others = other_lists(titus)
    leave_jobs_waiting(event)

    evaluation = evaluate(stored.army_list, shelf)
    for suffix in ("json", "rosz", "txt"):
        (folder / f"list.{suffix}").write_bytes(FORMATS[suffix].write(Export(evaluation)))
    (folder / "archive.zip").write_bytes(archive.write_archive(owner=titus.owner)[0].read())
    app.autodiscover_tasks(force=True)
    facts = {
        "token": create_token(user=titus.user, name="Tests"),
        "list": str(stored.pk),
        "share_path": stored.share_url,
        "entry_path": entry.get_absolute_url(),
        "checksum": entry.checksum,
        "points": report(evaluation)["points"],
        "units": sorted(unit["name"] for unit in report(evaluation)["units"]),
        "other_lists": [
            {"id": str(it.pk), "name": it.name, "points": it.points, "legal": it.legal}
            for it in others
        ],
        "event_path": event.get_absolute_url(),
        "secret_key": settings.SECRET_KEY,
        "member_cookies": session_of(titus),
        "guest_cookies": {OWNER_COOKIE: guest.cookies[OWNER_COOKIE].value},
        "tasks": sorted(name for name in app.tasks if name.startswith("armybuilder.")),
    }
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
