"""The organiser's form, to and from a `Plan`."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from django import forms
from django.utils import timezone

from armybuilder.core.fields import PointsField
from armybuilder.events import library
from armybuilder.events.forms import plain_text
from armybuilder.events.long_select import LongSelect
from armybuilder.events.models import Event
from armybuilder.events.organising import Plan
from armybuilder.events.times import time_zones
from rules.events.event_rules import EventRules
from rules.events.wording import (
    dispute,
    disputed,
    requirements,
    restrictions_of,
    waivable,
)
from rules.games.registry import DATA_ONLY, restrictions
from rules.games.restrictions import Restriction
from rules.lists.document import MAX_NAME, MAX_NOTES
from rules.lists.validation import convert

ALLOWANCES = [it.key for each in restrictions() for it in each.questions if it.kind == "allowance"]
RULINGS = {"": "Warn only", "enforce": "Enforce it", "ignore": "Do not use it"}
WALL_CLOCK = "%Y-%m-%dT%H:%M"


class LinesField(forms.CharField):
    """Names, one to a line."""

    def __init__(self, label: str, help_text: str = "One to a line.") -> None:
        widget = forms.Textarea({"rows": 3})
        super().__init__(label=label, help_text=help_text, widget=widget, required=False)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        lines = super().clean(value).splitlines()
        return list(dict.fromkeys(filter(None, map(str.strip, lines))))


def moment(label: str, **options: Any) -> forms.DateTimeField:
    widget = forms.DateTimeInput({"type": "datetime-local"}, WALL_CLOCK)
    return forms.DateTimeField(label=label, widget=widget, **options)


def cap(label: str, least: int = 1, most: int = 100, help_text: str = "") -> forms.IntegerField:
    widget = forms.NumberInput({"placeholder": "No limit"})
    return forms.IntegerField(
        label=label,
        min_value=least,
        max_value=most,
        required=False,
        widget=widget,
        help_text=help_text,
    )


def few(label: str, help_text: str = "") -> forms.TypedChoiceField:
    choices = {"0": "None", "1": "0-1", "2": "0-2", "3": "0-3", "": "No limit"}
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=int,
        empty_value=None,
        required=False,
        help_text=help_text,
    )


def ticks(label: str, choices: Any = (), help_text: str = "") -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(
        label=label, choices=choices, widget=widget, required=False, help_text=help_text
    )


def tick(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


def fields_for(question: Restriction) -> dict[str, forms.Field]:
    key, label, help_text = question.key, question.label, question.help
    match question.kind:
        case "switch":
            return {key: tick(label)}
        case "any of":
            return {key: ticks(label, question.choices, help_text)}
        case "number":
            return {key: cap(label, question.least, help_text=help_text)}
        case "few":
            return {key: few(label, help_text)}
        case "allowance":
            only = LinesField(f"Allowed {question.plural}", "One to a line. Empty allows any.")
            return {key: few(label, help_text), f"{key}_only": only}


def revision_choices() -> Iterator[tuple[str, list[tuple[str, str]]]]:
    for system, found in groupby(
        library.revisions(), lambda each: each.codex and each.codex.system
    ):
        yield str(system), [(each.digest, library.pinned_book(each).title) for each in found]


class EventForm(forms.Form):
    """It asks only what the chosen game has. The rest of the rules keep their defaults."""

    drawn_for = forms.CharField(required=False, widget=forms.HiddenInput)  # a game system
    name = forms.CharField(max_length=MAX_NAME, validators=[plain_text])
    about = forms.CharField(
        label="About the event",
        max_length=MAX_NOTES,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="Where and when it is played, and anything else that players should know.",
    )
    co_organisers = LinesField("Co-organisers", "Their usernames, one to a line.")
    time_zone = forms.ChoiceField(
        choices=lambda: [(name, name) for name in time_zones()], widget=LongSelect
    )
    deadline = moment("Deadline for lists")
    public_from = moment(
        "Lists become public", required=False, help_text="Leave it empty to publish by hand."
    )
    required = ticks("Besides the player's name, an entry must give")

    points = PointsField(label="Points")
    system = forms.ChoiceField(label="Game system", required=False)
    pin_all = tick("Pin every book of this game at the revision that is installed today")
    pinned = ticks("Pinned revisions", help_text="A book with no tick may be at any revision.")

    detachments = cap("Detachments")
    detachment_copies = cap("Copies of one detachment", help_text="1 forbids duplicates.")
    homebrew = tick("Allow players' homebrew books")
    banned_books = LinesField("Banned books", "A book or a whole faction, one to a line.")
    banned_units = LinesField("Banned units", "A unit or any other entry, one to a line.")

    waivers = ticks("Checks set aside for everyone")
    faults = LinesField(
        "Faults in the data",
        "A check's code and a unit, one to a line, such as “option.max: Land Raider”. "
        "An entry's page can add one for you.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        system = str((self.data if self.is_bound else self.initial).get("system") or "")
        self.initial = {**self.initial, "drawn_for": system}
        self.game = game = library.game_of(system)
        self.questions = [it for each in restrictions_of(game) for it in each.questions]
        self.disputes = disputed(game)
        if game.has_one_detachment:
            del self.fields["detachments"], self.fields["detachment_copies"]
        choices = {
            "required": requirements(game),
            "system": {"": "Any", **library.systems()},
            "pinned": list(revision_choices()),
            "waivers": {code: check.title for code, check in waivable(game).items()},
        }
        for name, offered in choices.items():
            setattr(self.fields[name], "choices", offered)  # noqa: B010
        for question in self.questions:
            self.fields |= fields_for(question)
        for code in self.disputes:
            self.fields[f"ruling-{code}"] = forms.ChoiceField(
                label=dispute(code), choices=RULINGS, required=False
            )

    def alike_systems(self) -> list[str]:
        """Those that have this very form."""
        games = {"": DATA_ONLY, **library.games()}
        return [id for id, game in games.items() if game is self.game]

    def typed_for_another_game(self) -> dict[str, Any] | None:
        """Where the page that was sent asked another game's questions: what to draw this one's
        with. A switch that was never shown must not count as switched off."""
        if "drawn_for" not in self.data or self.data["drawn_for"] in self.alike_systems():
            return None
        shown = EventForm(initial={"system": self.data["drawn_for"]}).fields
        unseen = {name for name in initial_rules(EventRules()) if name not in shown}
        typed = {field.name: field.data for field in self if field.name not in unseen}
        return initial_rules(EventRules()) | typed

    def restrictions(self) -> dict[str, list[forms.BoundField]]:
        """The games' own, by topic."""
        found: dict[str, list[forms.BoundField]] = {}
        for question in self.questions:
            found.setdefault(question.topic, []).extend(self[key] for key in fields_for(question))
        return found

    def rulings(self) -> list[forms.BoundField]:
        return [self[f"ruling-{code}"] for code in self.disputes]

    def full_clean(self) -> None:
        """Times are typed as the event's clocks show them."""
        zone = self.data.get("time_zone")
        with timezone.override(zone if zone in time_zones() else "UTC"):
            super().full_clean()

    def clean_faults(self) -> list[dict[str, str]]:
        faults = []
        for line in self.cleaned_data["faults"]:
            check, _, unit = (part.strip() for part in line.partition(":"))
            if not unit:
                raise forms.ValidationError(f"“{line[:80]}” needs a code, a colon and a unit.")
            faults.append({"check": check.lower(), "unit": unit})
        return faults

    def plan(self) -> Plan:
        """Raises `DataError`."""
        said = self.cleaned_data
        rules = {name: said[name] for name in EventRules.__struct_fields__ if name in said}
        for name in filter(said.__contains__, ALLOWANCES):
            rules[name] = {"most": said[name], "only": said[f"{name}_only"]}
        rulings = {code: said[f"ruling-{code}"] for code in self.disputes}
        rules["rulings"] = {code: it == "enforce" for code, it in rulings.items() if it}
        digests = said["pinned"]
        if said["pin_all"]:
            others = library.books_of(said["system"]).exclude(revisions__in=digests)
            digests = [*digests, *others.values_list("current", flat=True)]
        rules["pinned"] = [{"revision": digest} for digest in digests]
        details = {name: said[name] for name in Plan.__dataclass_fields__ if name in said}
        return Plan(**details, rules=convert(rules, EventRules, "The rules"))


def initial_rules(rules: EventRules) -> dict[str, Any]:
    initial = msgspec.structs.asdict(rules)
    for name in ALLOWANCES:
        initial[name], initial[f"{name}_only"] = initial[name].most, initial[name].only
    for code, enforced in rules.rulings.items():
        initial[f"ruling-{code}"] = "enforce" if enforced else "ignore"
    initial["pinned"] = [each.revision for each in rules.pinned]
    initial["faults"] = [f"{fault.check}: {fault.unit}" for fault in rules.faults]
    return initial


def initial_event(event: Event) -> dict[str, Any]:
    def wall_clock(moment: datetime | None) -> str:
        return moment.astimezone(ZoneInfo(event.time_zone)).strftime(WALL_CLOCK) if moment else ""

    return initial_rules(event.rules) | {
        "name": event.name,
        "about": event.about,
        "co_organisers": [user.username for user in event.co_organisers.all()],
        "time_zone": event.time_zone,
        "deadline": wall_clock(event.deadline),
        "public_from": wall_clock(event.public_from),
    }
