"""The form of an event that exists, which others may change while it is open."""

from copy import copy
from typing import Any

from django import forms

from armybuilder.events.event_form import EventForm, initial_event, initial_rules
from armybuilder.events.models import Event
from armybuilder.events.organising import Plan, StaleEvent, plan_of
from rules.words import listed

REOPENS = "A later one opens the entries again, to players who can read each other's lists."


class SettingsForm(EventForm):
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)
    unpublish = forms.BooleanField(label="Unpublish the lists", required=False)

    def __init__(self, event: Event, data: Any, typed: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=typed or initial_event(event) | {"version": event.version})
        if event.is_public:
            self.fields["deadline"].help_text = REOPENS

    def refuse_as_stale(self, stale: StaleEvent) -> None:
        """What was typed stays, and can be saved by one who has read what it would overwrite."""
        typed, saved = values_of(self.plan()), values_of(plan_of(stale.event))
        self.data = copy(self.data)
        if stale.event.is_public and not (self.plan().is_public or self.cleaned_data["unpublish"]):
            typed["public_from"] = saved["public_from"]  # saving again must not undo it
            self.data["public_from"] = initial_event(stale.event)["public_from"]  # type: ignore[index]
        differ = [str(it.label) for it in self if typed.get(it.name) != saved.get(it.name)]
        words = ["Nothing was saved, because the event has changed since you opened this page."]
        if stale.event.is_public:
            words.append("The lists are public now.")
        if differ:
            words.append(f"These differ from what is saved: {listed(differ)}.")
            words.append("Save again to overwrite them, or open Settings afresh.")
        self.add_error(None, " ".join(words))
        self.data["version"] = stale.event.version  # type: ignore[index]


def values_of(plan: Plan) -> dict[str, Any]:
    """By field, and as exactly as the form shows them."""
    times = {"deadline": plan.deadline, "public_from": plan.public_from}
    return {
        **vars(plan),
        **initial_rules(plan.rules),
        **{name: it and it.replace(second=0, microsecond=0) for name, it in times.items()},
        "co_organisers": {name.casefold() for name in plan.co_organisers},
    }
