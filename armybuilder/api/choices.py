"""What can be done to a list, with the ids that an edit names."""

from typing import Any
from uuid import UUID

from django.http import Http404
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import auth
from armybuilder.api.fields import Plain, PointsField
from armybuilder.api.schema import ref
from codex.store.database import shelf
from rules.engine import pricing
from rules.engine.places import written_title
from rules.engine.tree import Force, Node, Roster
from rules.evaluation import priced
from rules.options.controls import Control, Group, panel
from rules.options.offers import chart, detachment_kinds, offers


class SelectionSerializer(Plain):
    id = serializers.CharField()
    entry = serializers.CharField(source="option.id")
    name = serializers.SerializerMethodField()
    points = serializers.SerializerMethodField(help_text="With all that it holds.")

    def get_name(self, node: Node) -> str:
        return written_title(node)

    def get_points(self, node: Node) -> float:
        return pricing.points(node)


class LostSerializer(Plain):
    id = serializers.CharField()
    name = serializers.CharField()


class OfferSerializer(Plain):
    entry = serializers.CharField(source="option.id")
    name = serializers.CharField()
    role = serializers.CharField(help_text="The id of one of the detachment's roles.")
    points = PointsField()
    has_room = serializers.BooleanField()


class RoleSerializer(Plain):
    id = serializers.CharField()
    name = serializers.CharField()
    taken = serializers.IntegerField()
    minimum = serializers.IntegerField()
    maximum = serializers.IntegerField(allow_null=True)
    units = SelectionSerializer(many=True, source="nodes")


class ChartSerializer(Plain):
    army_wide = SelectionSerializer(many=True)
    wanted = OfferSerializer(many=True, help_text="Compulsory entries that are missing.")
    roles = RoleSerializer(many=True)
    lost = LostSerializer(many=True)


class DetachmentKindSerializer(Plain):
    entry = serializers.CharField(source="id")
    name = serializers.CharField()


class DetachmentSerializer(Plain):
    id = serializers.CharField()
    inside = serializers.CharField(source="parent.id", allow_null=True)
    name = serializers.CharField(source="entry.name")
    codex = serializers.CharField(source="codex.name")
    chart = serializers.SerializerMethodField()
    inner_kinds = serializers.SerializerMethodField(help_text="What can be added inside it.")

    @extend_schema_field(ChartSerializer)
    def get_chart(self, force: Force) -> Any:
        return ChartSerializer(chart(force)).data

    @extend_schema_field(DetachmentKindSerializer(many=True))
    def get_inner_kinds(self, force: Force) -> Any:
        return DetachmentKindSerializer(detachment_kinds(force.codex, force), many=True).data


class ItemSerializer(Plain):
    """An option, or a group of them."""

    selection = serializers.CharField(source="holder.id")
    entry = serializers.CharField(source="option.id")
    name = serializers.CharField()
    number = serializers.IntegerField()
    minimum = serializers.IntegerField()
    maximum = serializers.IntegerField(allow_null=True)
    is_group = serializers.BooleanField()

    pick_one = serializers.BooleanField(required=False, help_text="Of a group.")
    items = serializers.SerializerMethodField(help_text="A group's members.")

    kind = serializers.CharField(required=False, help_text="fixed, radio, checkbox or stepper.")
    price = PointsField(required=False, help_text="Of one, whatever it would replace.")
    closed = serializers.CharField(required=False, help_text="Why it cannot be taken now.")
    units = SelectionSerializer(many=True, required=False, help_text="Copies that are units.")
    copies = serializers.SerializerMethodField(help_text="The options of each stack taken.")

    @extend_schema_field({"type": "array", "items": ref("Item")})
    def get_items(self, item: Control | Group) -> Any:
        return ItemSerializer(item.items, many=True).data if isinstance(item, Group) else []

    @extend_schema_field({"type": "array", "items": ref("Panel")})
    def get_copies(self, item: Control | Group) -> Any:
        return PanelSerializer(item.copies, many=True).data if isinstance(item, Control) else []


class PanelSerializer(Plain):
    selection = serializers.CharField(source="node.id")
    number = serializers.IntegerField(source="node.number")
    splittable = serializers.BooleanField()
    items = ItemSerializer(many=True)
    lost = LostSerializer(many=True)


def roster_of(request: Request, list_id: UUID) -> Roster:
    return priced(auth.owned(request, list_id).army_list, shelf)


@extend_schema(
    summary="A list's detachments", tags=["editing"], responses=DetachmentSerializer(many=True)
)
@api_view(["GET"])
def detachments(request: Request, list_id: UUID) -> Response:
    return Response(DetachmentSerializer(roster_of(request, list_id).all_forces, many=True).data)


@extend_schema(
    summary="What a detachment can take", tags=["editing"], responses=OfferSerializer(many=True)
)
@api_view(["GET"])
def detachment_offers(request: Request, list_id: UUID, detachment: str) -> Response:
    """Add one with `{"op": "add_unit", "detachment": ..., "entry": ...}`."""
    for force in roster_of(request, list_id).all_forces:
        if force.id == detachment:
            return Response(OfferSerializer(offers(force), many=True).data)
    raise Http404


@extend_schema(summary="A unit's options", tags=["editing"], responses=PanelSerializer)
@api_view(["GET"])
def controls(request: Request, list_id: UUID, unit: str) -> Response:
    """Set one with `{"op": "set_option", "selection": ..., "entry": ..., "number": ...}`."""
    if node := roster_of(request, list_id).nodes.get(unit):
        return Response(PanelSerializer(panel(node)).data)
    raise Http404
