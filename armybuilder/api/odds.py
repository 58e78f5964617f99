"""Exact odds: from bare numbers, or for a unit of a stored list.

These routes are published in one game's own terms, so this module alone reads that game's folder.
"""

import re
from typing import Any, get_args
from uuid import UUID

from django.http import Http404
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, authentication_classes
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import auth
from armybuilder.api.fields import Plain, validated
from armybuilder.play.enemies import enemy_army
from codex.schema import DataError
from codex.store.database import shelf
from rules.evaluation import arranged
from rules.games.classic.editions import Id
from rules.games.classic.odds import targets
from rules.games.classic.odds.chance import NEVER
from rules.games.classic.odds.fighters import band
from rules.games.classic.odds.matchups import PHASES, as_target, classic, plain_volley
from rules.games.classic.odds.outcome import MAX_HITS
from rules.games.classic.odds.special import SpecialRules
from rules.games.classic.odds.targets import STOCK, Situation, Target

EXAMPLE = {
    **{"shots": 10, "ballistic_skill": 4, "strength": 4, "ap": 5, "rules": ["Poisoned (4+)"]},
    "target": {"toughness": 4, "save": 3, "invulnerable": None, "cover": 5, "rules": ["Stealth"]},
}


def number(least: int, most: int, **more: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=most, **more)


def roll(least: int = 2) -> serializers.IntegerField:
    return number(least, NEVER, allow_null=True, default=None, help_text="Null for none.")


def choice(literal: object, default: str) -> serializers.ChoiceField:
    return serializers.ChoiceField(get_args(literal), default=default)


def is_a_roll(rule: str) -> None:
    if re.search(r"(?<!\d)([017-9]|\d{2,})\+", rule):
        raise serializers.ValidationError(f'"{rule}" needs a roll from 2+ to 6+.')


def rule_names() -> serializers.ListField:
    name = serializers.CharField(max_length=100, validators=[is_a_roll])
    return serializers.ListField(child=name, max_length=50, default=list)


class OddsTargetSerializer(Plain):
    toughness = number(1, 10)
    save = roll()  # type: ignore[assignment]
    invulnerable = roll()
    cover = roll()
    rules = rule_names()


class VolleySerializer(Plain):
    shots = number(0, MAX_HITS, help_text="With Blast or Template among the rules, the hits.")
    ballistic_skill = number(0, 10)
    strength = number(1, 10)
    ap = roll(least=1)
    rules = rule_names()
    target = OddsTargetSerializer()
    edition = choice(Id, Situation.edition)


class ChancesSerializer(Plain):
    mean = serializers.FloatField()
    distribution = serializers.ListField(
        source="chances", child=serializers.FloatField(), help_text="The chance of 0, 1, 2, ..."
    )


class OddsSerializer(Plain):
    mean = serializers.FloatField(source="unsaved.mean")
    distribution = serializers.ListField(
        source="unsaved.chances",
        child=serializers.FloatField(),
        help_text="The chance of 0, 1, 2, ... unsaved wounds, or damaging hits on a vehicle.",
    )
    unmodelled = serializers.ListField(
        child=serializers.CharField(), help_text="Rules that these numbers leave out."
    )


class EnemyUnitSerializer(Plain):
    link = serializers.CharField(max_length=500, help_text="A list's `share_url`.")
    unit = serializers.CharField(max_length=200, help_text="The id or the name of its unit.")


class MatchupSerializer(Plain):
    phase = serializers.ChoiceField(list(PHASES), default="shooting")
    target = serializers.ChoiceField(list(STOCK), default="marine")
    enemy = EnemyUnitSerializer(required=False, help_text="In place of `target`.")
    distance = serializers.FloatField(
        min_value=0, max_value=targets.MAX_DISTANCE, default=Situation.distance
    )
    movement = choice(targets.Movement, Situation.movement)
    snap_shots = serializers.BooleanField(default=Situation.snap_shots)
    one_use = serializers.BooleanField(default=Situation.one_use)
    under_marker = number(0, targets.MAX_UNDER_MARKER, default=Situation.under_marker)
    cover = roll()
    facing = choice(targets.Facing, Situation.facing)
    airborne = serializers.BooleanField(default=Situation.airborne)
    jinking = serializers.BooleanField(default=Situation.jinking)
    round = choice(targets.Round, Situation.round)


class WeaponOddsSerializer(Plain):
    name = serializers.CharField(source="attack.name")
    weapons = serializers.IntegerField()
    attacks = serializers.CharField(source="attack.dice", help_text="Of each, such as `2` or `D6`.")
    mean = serializers.FloatField()


class UnitOddsSerializer(OddsSerializer):
    target = serializers.CharField(help_text="As it was taken, such as `10 × T4 W1 3+`.")
    lost = ChancesSerializer(help_text="Wounds or Hull Points.")
    slain = ChancesSerializer(help_text="Models.")
    kill = serializers.FloatField(help_text="The chance that nothing is left of the target.")
    overheats = serializers.FloatField(help_text="The attacker's mean loss to Gets Hot.")
    weapons = WeaponOddsSerializer(source="volleys", many=True)
    notes = serializers.ListField(child=serializers.CharField())
    idle = serializers.ListField(
        child=serializers.CharField(), help_text="Guns that are not fired as things stand."
    )


@extend_schema(
    summary="The odds of some shots",
    tags=["odds"],
    request=VolleySerializer,
    responses=OddsSerializer,
    examples=[OpenApiExample("Poison against cover", EXAMPLE, request_only=True)],
)
@api_view(["POST"])
@authentication_classes([])
def volley(request: Request) -> Response:
    """The shots count as one weapon's, so Master-crafted re-rolls one of them."""
    asked = validated(VolleySerializer, request.data)
    defence = asked["target"]
    target = Target(
        name="Target",
        toughness=defence["toughness"],
        save=defence["save"] or NEVER,
        invulnerable=defence["invulnerable"] or NEVER,
        rules=SpecialRules.of(defence["rules"]),
    )
    situation = Situation(asked["edition"], cover=defence["cover"] or NEVER)
    weapon = asked["shots"], asked["ballistic_skill"], asked["strength"], asked["ap"] or NEVER
    outcome = plain_volley(*weapon, SpecialRules.of(asked["rules"]), target, situation)
    return Response(OddsSerializer(outcome).data)


def enemy_target(link: str, unit: str) -> Target:
    try:
        army = enemy_army(link)
    except DataError as error:
        raise DataError(f"enemy.link: {error}") from None
    for each in army.units.values():
        if unit.casefold() in (each.id.casefold(), each.name.casefold()):
            return as_target(classic(army), each)
    raise DataError(f'enemy.unit: that list has no unit "{unit}".')


@extend_schema(
    summary="The odds for a unit",
    tags=["odds"],
    request=MatchupSerializer,
    responses=UnitOddsSerializer,
)
@api_view(["POST"])
def of_unit(request: Request, list_id: UUID, unit: str) -> Response:
    """As it is equipped and joined, under its list's edition. Changes nothing."""
    army = arranged(auth.owned(request, list_id).army_list, shelf)
    if unit not in army.units:
        raise Http404
    asked = validated(MatchupSerializer, request.data)
    attack, stock, enemy = PHASES[asked.pop("phase")], asked.pop("target"), asked.pop("enemy", None)
    target = enemy_target(**enemy) if enemy else STOCK[stock]
    asked["cover"] = asked["cover"] or NEVER
    army = classic(army)
    situation = Situation(army.edition.id, **asked)
    outcome = attack(band(army, army.units[unit]), target, situation)
    return Response(UnitOddsSerializer(outcome).data)
