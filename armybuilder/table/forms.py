"""The odds page's question. It lives in the address, so that an answer can be linked to."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from armybuilder.table.enemies import enemy_army
from codex.schema import DataError
from rules.army.arrange import Army
from rules.army.unit import Unit
from rules.odds.chance import NEVER
from rules.odds.matchups import as_target, edition_of
from rules.odds.targets import MAX_DISTANCE, MAX_UNDER_MARKER, STOCK, Situation, Target

ENEMY = "enemy-"


def captions(army: Army) -> dict[str, str]:
    """Each unit that fights by itself, with its characters. Namesakes are numbered."""
    leads = [unit for unit in army.units.values() if not unit.host]
    namesakes, seen, found = Counter(unit.name for unit in leads), Counter[str](), {}
    for unit in leads:
        seen[unit.name] += 1
        name = f"{unit.name} #{seen[unit.name]}" if namesakes[unit.name] > 1 else unit.name
        found[unit.id] = " + ".join([name, *(each.name for each in unit.characters)])
    return found


def choices(label: str, options: Iterable[tuple[Any, str]] = (), **more: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(options), **more)


def switch(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


class OddsForm(forms.Form):
    unit = choices("Attacker")
    target = choices("Target")
    enemy = forms.CharField(
        label="An opponent's list",
        required=False,
        max_length=500,
        widget=forms.TextInput({"placeholder": "Paste its share link", "autocomplete": "off"}),
    )
    phase = choices("Attack", [("shooting", "Shooting"), ("combat", "Close combat")])
    distance = forms.FloatField(label="Range, in inches", min_value=0, max_value=MAX_DISTANCE)
    movement = choices(
        "The attacker",
        [("stationary", "Stood still"), ("moved", "Moved"), ("cruising", "Cruised (vehicles)")],
    )
    cover = choices("Cover", [(NEVER, "None"), *((save, f"{save}+") for save in (6, 5, 4, 3, 2))])
    under_marker = forms.IntegerField(
        label="Models under a blast", min_value=0, max_value=MAX_UNDER_MARKER
    )
    facing = choices("Armour facing", [("front", "Front"), ("side", "Side"), ("rear", "Rear")])
    round = choices(
        "Round",
        [("charging", "Charging"), ("first", "Being charged"), ("later", "A later round")],
    )
    snap_shots = switch("Snap Shots only")
    spent = switch("One-use weapons are spent")
    landed = switch("A flying target hovers or glides")
    steady = switch("The target does not Jink")

    def __init__(self, asked: QueryDict, army: Army) -> None:
        self.army, self.units = army, captions(army)
        usual = {name: getattr(Situation, name, "") for name in self.base_fields}
        usual |= {"unit": next(iter(self.units)), "target": "marine", "phase": "shooting"}
        data: dict[str, Any] = usual | asked.dict()
        if unit := army.units.get(data["unit"]):
            data["unit"] = unit.company[0].id
        super().__init__(data, label_suffix="")

        self.opponent: Army | None = None
        self.bad_link = ""
        groups = {"Stock targets": [(key, f"{it.name} ({it})") for key, it in STOCK.items()]}
        try:
            if data["enemy"].strip():
                self.opponent = enemy_army(data["enemy"])
                theirs = captions(self.opponent).items()
                groups["Their army"] = [(ENEMY + id, name) for id, name in theirs]
        except DataError as error:
            self.bad_link = str(error)
        offered = (key for group in groups.values() for key, _ in group)
        if data["target"].startswith(ENEMY) and data["target"] not in offered:
            data["target"] = usual["target"]  # the link has just been changed
        self.fields["unit"].choices = list(self.units.items())  # type: ignore[attr-defined]
        self.fields["target"].choices = groups  # type: ignore[attr-defined]

    def clean_enemy(self) -> str:
        if self.bad_link:
            raise forms.ValidationError(self.bad_link)
        return str(self.cleaned_data["enemy"])

    @property
    def attacker(self) -> Unit:
        return self.army.units[self.cleaned_data["unit"]]

    @property
    def victim(self) -> Target:
        key = self.cleaned_data["target"]
        if self.opponent and key.startswith(ENEMY):
            return as_target(self.opponent.units[key.removeprefix(ENEMY)], self.opponent.edition)
        return STOCK[key]

    @property
    def situation(self) -> Situation:
        said = self.cleaned_data
        plain = ("distance", "movement", "snap_shots", "under_marker", "facing", "round")
        return Situation(
            edition_of(self.army),
            **{name: said[name] for name in plain},
            cover=int(said["cover"]),
            one_use=not said["spent"],
            airborne=not said["landed"],
            jinking=not said["steady"],
        )
