from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from armybuilder.api.schema import ref
from codex.schema import DataError, read_points
from rules.lists.verdicts import Checked
from rules.words import tidy

Plain = serializers.Serializer[Any]

MAX_VERSION = 2**31 - 1


@extend_schema_field(ref("ListFile"))
class ListFileField(serializers.JSONField):
    """Checked by the list file's own reader."""


@extend_schema_field(ref("Edit"))
class EditField(serializers.JSONField):
    """Checked by `read_edit`."""


class PointsField(serializers.FloatField):
    def to_representation(self, value: float) -> Any:
        return tidy(value)

    def to_internal_value(self, data: Any) -> float:
        try:
            return super().to_internal_value(read_points(data) if isinstance(data, str) else data)
        except DataError as error:
            raise serializers.ValidationError(f"This {error}.") from error


class VersionField(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=0, max_value=MAX_VERSION, **kwargs)


class LinkField(serializers.URLField):
    """A path of ours as a whole address, or null for none."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(read_only=True, allow_null=True, **kwargs)

    def to_representation(self, value: str) -> Any:
        return self.context["request"].build_absolute_uri(value) if value else None


def validated(shape: type[Plain], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def shown(shape: type[Plain], instance: Any, request: Request) -> dict[str, Any]:
    return shape(instance, context={"request": request}).data


class CheckedField(serializers.ChoiceField):
    def __init__(self, null: str = "") -> None:
        """`null` says when there is no answer, if that can be."""
        told = "`rulebook` when we know the game's rules, `data` when only the data's own limits."
        super().__init__(
            get_args(Checked), allow_null=bool(null), help_text=f"{told} {null}".strip()
        )

    def to_representation(self, value: str) -> Any:
        return (value or None) if self.allow_null else value
