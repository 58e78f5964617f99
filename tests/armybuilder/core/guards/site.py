"""A small site with one of everything, markup in every text, and the address of every route."""

import re
from copy import deepcopy

from django.contrib import admin
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.urls import reverse
from django.utils.http import urlencode, urlsafe_base64_encode

from armybuilder.accounts.services import create_token
from armybuilder.catalog.shelf import users_shelf
from armybuilder.events import desk, organising, pack
from armybuilder.jobs.models import Job
from armybuilder.library.books import book_of
from armybuilder.lists import labels, services, sharing, transfers
from armybuilder.updates.first_start import new_link
from codex import models
from codex.models import Codex
from codex.readers.files import Source
from codex.store.database import shelf
from codex.store.services import import_data
from rules.formats.listfile import read_list
from tests.armybuilder.events.organised import plan, run_jobs, submit
from tests.armybuilder.homebrew.books import SIXTH, write
from tests.jobs import finish_jobs
from tests.players import member, rename

MARKUP = '"><x-evil a=1>'  # leaves an attribute, and opens an element
SECRET = "Stratagem"  # is in all that only the owner and holders of the link may read
CODEX = """\
codex: '{name}{markup}'
system: {system}
units:
  'Warden{markup}':
    role: HQ
    points: 65
    type: [Infantry, Character]
    stats: 5 5 4 4 3 4 3 10 3+
    wargear: 'Lantern{markup}'
    rules: ['Watchful{markup}']
    options: ['Halberd{markup} +5']
weapons:
  'Lantern{markup}': '12" 6 3 Assault 1, Glare{markup}'
  'Halberd{markup}': '- +1 3 Melee'
rules:
  'Watchful{markup}': 'Sees all.{markup}'
"""


def admin_pages():
    """The index, and each model's list, its form for a new row and that of its last row."""
    yield reverse("admin:index")
    for model in admin.site._registry:
        base = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        yield from (base, f"{base}add/")
        if last := model.objects.last():
            yield f"{base}{last.pk}/change/"


def codex_text(name):
    return CODEX.format(name=name, markup=MARKUP, system=SIXTH)


def marked_list():
    text = SECRET + MARKUP
    unit = {"unit": f"Warden{MARKUP}", "custom_name": text, "notes": text}
    detachment = {"type": "Primary Detachment", "codex": f"Wardens{MARKUP}", "units": [unit]}
    details = {"name": text, "player": text, "notes": text, "points": 500}
    return read_list({**details, "detachments": [detachment]}, shelf)


class Site:
    """Its `owner` has an account, two lists (one in the bin), a homebrew and an event."""

    def __init__(self):
        import_data(places=[Source("wardens.yaml", codex_text("Wardens").encode())])
        self.codex = models.Codex.objects.get(name__startswith="Wardens")
        self.owner = member()
        user, text = self.owner.user, SECRET + MARKUP
        self.stored = services.create_list(owner=self.owner.owner, army_list=marked_list()).stored
        self.binned = services.copy_list(stored=self.stored).stored
        services.delete_list(stored=self.binned)
        labels.set_tags(stored=self.stored, tags=[text])
        self.api_token = create_token(user=user, name=text)
        self.homebrew = write(self.owner, codex_text(SECRET))
        self.event = organising.create_event(founder=user, plan=plan(f"Open{MARKUP}"))
        submit(self.event, self.stored, text)
        self.stored = rename(self.stored, f"{text} II")
        self.entry = submit(self.event, self.stored, text, club=text)
        desk.send_back(entry=self.entry, number=2, comment=text, site="")
        pack.order_pack(event=self.event, order=pack.Order(), site="")
        run_jobs()
        finish_jobs()  # beside a live server, a thread may have taken the pack first
        self.values = self.parameters()

    def promote(self):
        User.objects.filter(pk=self.owner.user.pk).update(is_staff=True, is_superuser=True)

    def parameters(self):
        """By name, or by `route.name` or `namespace.name` where one means several things."""
        user, (detachment,) = self.owner.user, self.stored.army_list.detachments
        self.unit = detachment.selections[0]
        key = self.codex.pk
        contents = book_of(users_shelf(user), str(key)).contents
        user.refresh_from_db()
        return {
            "list_id": self.stored.pk,
            "token": self.stored.share_token,
            "unit": self.unit.id,
            "unit_id": self.unit.id,
            "detachment": detachment.id,
            "within": detachment.id,
            "number": 2,
            "format": "txt",
            "suffix": "csv",
            "slug": self.event.slug,
            "entry_id": self.entry.pk,
            "checksum": self.entry.checksum,
            "job_id": Job.objects.latest("created").pk,
            "codex_id": key,
            "digest": self.codex.revisions.get().pk,
            "token_id": user.api_tokens.get().pk,
            "uidb64": urlsafe_base64_encode(str(user.pk).encode()),
            "accounts:new_password.token": default_token_generator.make_token(user),
            "lists:transfer.job_id": Job.objects.create(
                lane=transfers.LANE, arguments={"owner_id": self.stored.owner_id}, state="failed"
            ).pk,
            "lists:take_over.key": sharing.issue_edit_link(stored=self.stored),
            "updates:set_up.key": new_link().split("/")[-2],
            "builder:example.slug": "space-marines",
            "homebrew.id": self.homebrew.pk,
            "library.id": "6e",
            "library.key": key,
            "library.section": "units",
            "library.slug": next(iter(contents.units)),
            "library:named.slug": next(iter(contents.by_name)),
            "api:system-detail.pk": self.codex.system_id,
            "api:codex-detail.pk": key,
            "api:unit-detail.pk": models.Unit.objects.last().pk,
            "api:unit-type-detail.pk": models.UnitType.objects.last().pk,
            "api:wargear-detail.pk": models.Wargear.objects.last().pk,
            "api:rule-detail.pk": models.SpecialRule.objects.last().pk,
            **{
                f"{name}.list_id": self.binned.pk
                for name in ("lists:recover", "lists:destroy", "api:recover")
            },
        }

    def arguments(self, route):
        scopes = (f"{route.name}.", f"{route.name.partition(':')[0]}.", "")
        return {
            name: next(self.values[it + name] for it in scopes if it + name in self.values)
            for name in route.parameters
        }

    def path(self, route, **changed):
        if route.name == "api:unnamed":
            return "/api/v1/nowhere/"
        return reverse(route.name, kwargs=self.arguments(route) | changed)

    def fields(self):
        """What some route or other needs before it will look for anything."""
        lists = dict.fromkeys(("list", "list_id", "a", "b", "to"), str(self.stored.pk))
        return {**lists, "selection": self.unit.id, "rule": f"Watchful{MARKUP}"}

    def address(self, route, **changed):
        """With the query that it needs."""
        if "token" in route.parameters:
            return self.path(route, **changed)
        entry = {"entry": self.unit.entry} if route.name == "builder:preview" else {}
        if route.name in ("builder:kinds", "events:kinds"):
            entry = {"army": Codex.objects.armies().first().pk}
        return f"{self.path(route, **changed)}?{urlencode(self.fields() | entry)}"

    def ask(self, client, method, path):
        """The answer, with whatever the request changed undone."""
        cookies = deepcopy(client.cookies)
        as_json = re.match("/api/(?!.*/uploads/)", path)
        with transaction.atomic():
            send = getattr(client, method.lower())
            if method == "GET":
                response = send(path)
            else:
                response = send(path, self.fields(), *(["application/json"] if as_json else []))
            response.body = response.getvalue().decode(errors="replace")
            transaction.set_rollback(True)
        client.cookies = cookies
        return response
