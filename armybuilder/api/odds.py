"""Exact odds: from bare numbers, or for a unit of a stored list."""

import re
from typing import Any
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
from rules.games.odds import Foe
from rules.games.published_odds import Defence, Shots
from rules.games.registry import GAMES, game_with_id

EDITIONS = {game.id: game.published_odds for game in GAMES if game.published_odds}
USUAL_EDITION, TERMS = next(iter(EDITIONS.items()))  # they share their terms
EXAMPLE = {
    **{"shots": 10, "ballistic_skill": 4, "strength": 4, "ap": 5, "rules": ["Poisoned (4+)"]},
    "target": {"toughness": 4, "save": 3, "invulnerable": None, "cover": 5, "rules": ["Stealth"]},
}


def number(least: int, most: int, **more: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=most, **more)


def roll(least: int = 2) -> serializers.IntegerField:
    return number(
        least, TERMS.most["roll"], allow_null=True, default=None, help_text="Null for none."
    )


def choice(name: str) -> serializers.ChoiceField:
    return serializers.ChoiceField(TERMS.choices[name], default=TERMS.usual[name])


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
    shots = number(
        0, TERMS.most["shots"], help_text="With Blast or Template among the rules, the hits."
    )
    ballistic_skill = number(0, 10)
    strength = number(1, 10)
    ap = roll(least=1)
    rules = rule_names()
    target = OddsTargetSerializer()
    edition = serializers.ChoiceField(list(EDITIONS), default=USUAL_EDITION)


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
    phase = choice("phase")
    target = choice("target")
    enemy = EnemyUnitSerializer(required=False, help_text="In place of `target`.")
    distance = serializers.FloatField(
        min_value=0, max_value=TERMS.most["distance"], default=TERMS.usual["distance"]
    )
    movement = choice("movement")
    snap_shots = serializers.BooleanField(default=TERMS.usual["snap_shots"])
    one_use = serializers.BooleanField(default=TERMS.usual["one_use"])
    under_marker = number(0, TERMS.most["under_marker"], default=TERMS.usual["under_marker"])
    cover = roll()
    facing = choice("facing")
    airborne = serializers.BooleanField(default=TERMS.usual["airborne"])
    jinking = serializers.BooleanField(default=TERMS.usual["jinking"])
    round = choice("round")


class WeaponOddsSerializer(Plain):
    name = serializers.CharField()
    weapons = serializers.IntegerField()
    attacks = serializers.CharField(help_text="Of each, such as `2` or `D6`.")
    mean = serializers.FloatField()


class UnitOddsSerializer(OddsSerializer):
    target = serializers.CharField(help_text="As it was taken, such as `10 × T4 W1 3+`.")
    lost = ChancesSerializer(help_text="Wounds or Hull Points.")
    slain = ChancesSerializer(help_text="Models.")
    kill = serializers.FloatField(help_text="The chance that nothing is left of the target.")
    overheats = serializers.FloatField(help_text="The attacker's mean loss to Gets Hot.")
    weapons = WeaponOddsSerializer(many=True)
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
    odds, defence = EDITIONS[asked.pop("edition")], Defence(**asked.pop("target"))
    return Response(OddsSerializer(odds.of_shots(Shots(**asked), defence)).data)


def foe(link: str, unit: str) -> Foe:
    try:
        army = enemy_army(link)
    except DataError as error:
        raise DataError(f"enemy.link: {error}") from None
    for each in army.units.values():
        if unit.casefold() in (each.id.casefold(), each.name.casefold()):
            return Foe(army, each)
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
    stock, enemy = asked.pop("target"), asked.pop("enemy", None)
    target = foe(**enemy) if enemy else stock
    if not (odds := army.game.published_odds):
        raise DataError(f"Odds are worked out for armies of {game_with_id(USUAL_EDITION).family}.")
    return Response(UnitOddsSerializer(odds.of_unit(army, army.units[unit], target, asked)).data)
