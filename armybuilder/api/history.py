"""A list's versions, and comparing two."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field, extend_schema_view
from rest_framework import generics, serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from armybuilder.api import auth
from armybuilder.api.fields import (
    CheckedField,
    ListFileField,
    Plain,
    PointsField,
    VersionField,
    shown,
    validated,
)
from armybuilder.api.lists import CHANGED, SeenVersionSerializer, answer
from armybuilder.lists import labels, services
from armybuilder.lists.access import version_of
from armybuilder.lists.models import Version
from codex.store.database import shelf
from rules.formats.listfile import write_list
from rules.lists.document import MAX_NAME

history = extend_schema(tags=["history"])


class VersionSummarySerializer(Plain):
    number = VersionField()
    name = serializers.CharField()
    description = serializers.CharField()
    saved = serializers.DateTimeField()
    points = PointsField()
    legal = serializers.BooleanField()
    checked = CheckedField(null="Null for a version that release 0.1 saved.")


class VersionSerializer(VersionSummarySerializer):
    list = serializers.SerializerMethodField()

    @extend_schema_field(ListFileField)
    def get_list(self, version: Version) -> dict[str, Any]:
        return write_list(version.army_list, shelf)


class VersionNameSerializer(Plain):
    name = serializers.CharField(max_length=MAX_NAME, allow_blank=True)


class ComparisonQuerySerializer(Plain):
    version = VersionField(required=False, help_text="Of this list. By default, its latest.")
    to_list = serializers.UUIDField(required=False, help_text="By default, this list.")
    to_version = VersionField(required=False, help_text="By default, that list's latest.")


class ComparedUnitSerializer(Plain):
    name = serializers.CharField()
    status = serializers.ChoiceField(("added", "removed", "changed", "same"))
    before = PointsField(allow_null=True)
    after = PointsField(allow_null=True)
    difference = PointsField()
    gained = serializers.ListField(child=serializers.CharField())
    lost = serializers.ListField(child=serializers.CharField())


class ComparisonSerializer(Plain):
    before = PointsField()
    after = PointsField()
    difference = PointsField()
    details = serializers.ListField(child=serializers.CharField())
    units = ComparedUnitSerializer(many=True, source="rows")


@history
@extend_schema_view(get=extend_schema(summary="A list's versions, the newest first"))
class Versions(generics.ListAPIView[Version]):
    queryset = Version.objects.none()  # names the model for the OpenAPI document
    serializer_class = VersionSummarySerializer

    def get_queryset(self) -> QuerySet[Version]:
        return auth.owned(self.request, self.kwargs["list_id"]).versions.defer("deflated")


@history
class OneVersion(APIView):
    @extend_schema(summary="One version", responses=VersionSerializer)
    def get(self, request: Request, list_id: UUID, number: int) -> Response:
        version = version_of(auth.owned(request, list_id), number)
        return Response(shown(VersionSerializer, version, request))

    @extend_schema(
        summary="Name a version", request=VersionNameSerializer, responses=VersionSerializer
    )
    def patch(self, request: Request, list_id: UUID, number: int) -> Response:
        version = version_of(auth.owned(request, list_id), number)
        labels.name_version(version=version, **validated(VersionNameSerializer, request.data))
        return Response(shown(VersionSerializer, version, request))


@extend_schema(
    summary="Restore a version", tags=["history"], request=SeenVersionSerializer, responses=CHANGED
)
@api_view(["POST"])
def restore(request: Request, list_id: UUID, number: int) -> Response:
    stored = auth.owned(request, list_id)
    earlier, body = version_of(stored, number), validated(SeenVersionSerializer, request.data)
    return answer(request, services.restore_version(stored=stored, earlier=earlier, **body))


@extend_schema(
    summary="Compare two versions or lists",
    tags=["history"],
    parameters=[ComparisonQuerySerializer],
    responses=ComparisonSerializer,
)
@api_view(["GET"])
def comparison(request: Request, list_id: UUID) -> Response:
    first = auth.owned(request, list_id)
    asked = validated(ComparisonQuerySerializer, request.query_params)
    second = auth.owned(request, asked.get("to_list", list_id))
    compared = services.compare_lists(
        before=version_of(first, asked.get("version", first.version)).army_list,
        after=version_of(second, asked.get("to_version", second.version)).army_list,
    )
    return Response(shown(ComparisonSerializer, compared, request))
