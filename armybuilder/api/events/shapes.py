"""What the routes of events take and give."""

from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from django.utils import timezone
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from armybuilder.api.fields import (
    CheckedField,
    LinkField,
    ListFileField,
    Plain,
    PointsField,
    VersionField,
)
from armybuilder.api.history import ComparisonSerializer
from armybuilder.api.lists import SeenVersionSerializer
from armybuilder.api.reports import ProblemSerializer, ReportField
from armybuilder.api.schema import ref
from armybuilder.events.forms import plain_text
from armybuilder.events.models import MAX_COMMENT, MailState, Standing, Status
from armybuilder.events.organising import Plan
from armybuilder.events.pack import MAX_COPIES
from armybuilder.events.times import time_zones
from armybuilder.exports.layouts import Layout, Paper
from armybuilder.jobs.models import State
from rules.events.event_rules import EventRules
from rules.lists.document import MAX_NAME, MAX_NOTES
from rules.lists.validation import convert


@extend_schema_field(ref("EventRules"))
class RulesField(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        return convert(data, EventRules, "rules")

    def to_representation(self, value: Any) -> Any:
        return msgspec.to_builtins(value)


def name_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=MAX_NAME, validators=[plain_text], **options)


def texts(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


class EventDetailsSerializer(Plain):
    name = name_field()
    about = serializers.CharField(max_length=MAX_NOTES, allow_blank=True, default="")
    time_zone = serializers.CharField(help_text="Such as `Europe/London`.")
    deadline = serializers.DateTimeField(help_text="Without an offset, in the event's time zone.")
    public_from = serializers.DateTimeField(allow_null=True, default=None)
    rules = RulesField()


class PlanSerializer(EventDetailsSerializer):
    co_organisers = texts(default=list, help_text="Usernames.")

    def validate_time_zone(self, name: str) -> str:
        if name not in time_zones():
            raise serializers.ValidationError("There is no such time zone.")
        return name

    def plan(self) -> Plan:
        zone = self.initial_data.get("time_zone")
        with timezone.override(ZoneInfo(zone if zone in time_zones() else "UTC")):
            self.is_valid(raise_exception=True)
        said = self.validated_data
        return Plan(**{name: said[name] for name in Plan.__dataclass_fields__})


class EventChangeSerializer(PlanSerializer):
    version = VersionField(
        default=None, allow_null=True, help_text="That you read. If it is stale, the answer is 409."
    )
    unpublish = serializers.BooleanField(
        default=False, help_text="Without it, a change that would hide public lists is refused."
    )


class JobSerializer(Plain):
    state = serializers.ChoiceField(State.choices)
    step = serializers.CharField()
    done = serializers.IntegerField()
    total = serializers.IntegerField()
    message = serializers.CharField(help_text="Why it failed.")


class EventSerializer(EventDetailsSerializer):
    slug = serializers.SlugField()
    url = LinkField(source="get_absolute_url")
    version = VersionField()
    is_open = serializers.BooleanField()
    is_public = serializers.BooleanField()


class OrganisedEventSerializer(EventSerializer):
    co_organisers = texts(source="co_organisers.all", required=False, help_text="For organisers.")
    recheck = JobSerializer(allow_null=True, required=False, help_text="For organisers.")


class PresetSerializer(Plain):
    name = serializers.CharField()
    about = serializers.CharField()
    rules = RulesField()


class EntrySerializer(Plain):
    id = serializers.UUIDField()
    url = LinkField(source="get_absolute_url")
    player = serializers.CharField()
    club = serializers.CharField()
    status = serializers.ChoiceField(Status.choices)
    number = VersionField(help_text="Of its latest submission.")
    submitted = serializers.DateTimeField()
    checksum = serializers.CharField()
    name = serializers.CharField()
    army = serializers.CharField()
    points = PointsField()
    legal = serializers.BooleanField()
    checked = CheckedField()
    problems = ProblemSerializer(many=True)
    is_checked = serializers.BooleanField(help_text="False while its verdict is of earlier rules.")
    doubles = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        help_text="For organisers: entries that may be the same player's.",
    )
    email = serializers.CharField(required=False, help_text="For its player and the organisers.")
    comment = serializers.CharField(required=False, help_text="Likewise.")
    mail = serializers.ChoiceField(
        MailState.choices,
        source="mail_state",
        required=False,
        allow_null=True,
        help_text="Likewise: how the mail of a return has fared, if there is one.",
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        shown = super().to_representation(instance)
        if not self.context["viewer"].is_party_to(instance):
            del shown["email"], shown["comment"], shown["mail"]
        if (viewer := self.context["viewer"]).organises:
            shown["doubles"] = [str(each.pk) for each in viewer.doubles.get(instance, ())]
        return shown


class SubmitSerializer(SeenVersionSerializer):
    list_id = serializers.UUIDField(help_text="One of your stored lists.")
    player = name_field()
    email = serializers.EmailField(max_length=254, allow_blank=True, default="")
    club = name_field(allow_blank=True, default="")


class SubmissionSerializer(Plain):
    number = VersionField()
    submitted = serializers.DateTimeField()
    checksum = serializers.CharField()
    list = ListFileField()
    report = ReportField()


class AcceptSerializer(Plain):
    number = VersionField(help_text="The submission that you have read.")


class ReturnSerializer(AcceptSerializer):
    comment = serializers.CharField(max_length=MAX_COMMENT)


class UploadSerializer(Plain):
    file = serializers.ListField(child=serializers.FileField(allow_empty_file=True), min_length=1)
    preview = serializers.BooleanField(default=False, help_text="Enter nothing, and give `steps`.")


class StepSerializer(Plain):
    file = serializers.CharField(source="upload.file")
    player = serializers.CharField(source="upload.player")
    replaces = serializers.UUIDField(source="replaces.pk", allow_null=True, help_text="An entry.")
    refusal = serializers.CharField(help_text="Why it would not be entered.")
    warnings = texts()


class BatchSerializer(Plain):
    entries = EntrySerializer(many=True)
    errors = texts()  # type: ignore[assignment]
    warnings = texts(help_text="Doubts about whose an entered list is.")
    steps = StepSerializer(many=True, help_text="Of a preview.")
    job = JobSerializer(allow_null=True, help_text="Null if the batch was entered at once.")


class MatchSerializer(Plain):
    submitted = serializers.DateTimeField()
    current = serializers.BooleanField(help_text="It has not been replaced since.")
    status = serializers.CharField(help_text="Empty unless it is current.")
    legal = serializers.BooleanField(
        allow_null=True, help_text="Null unless it is current, and while it is being checked."
    )
    checked = CheckedField(null="Null when `legal` is.")
    entry = EntrySerializer(allow_null=True, help_text="Null unless you may see it.")


class OrderSerializer(Plain):
    copies = serializers.IntegerField(min_value=1, max_value=MAX_COPIES, default=1)
    layout = serializers.ChoiceField(Layout.choices, default=Layout.TOURNAMENT.value)
    paper = serializers.ChoiceField(Paper.choices, default=Paper.A4.value)
    only_accepted = serializers.BooleanField(default=False)


class PackSerializer(Plain):
    job = JobSerializer()
    is_ready = serializers.BooleanField()
    is_outdated = serializers.BooleanField(help_text="The entries or the rules have changed since.")
    printed = serializers.IntegerField()
    left_out = texts()
    warnings = texts(help_text="Names that the fonts cannot print.")


class ArmyShareSerializer(Plain):
    army = serializers.CharField()
    lists = serializers.IntegerField()


class UnitShareSerializer(ArmyShareSerializer):
    unit = serializers.CharField()
    copies = serializers.IntegerField()


class StatisticsSerializer(Plain):
    armies = ArmyShareSerializer(many=True)
    units = UnitShareSerializer(many=True)


class EnlistSerializer(Plain):
    event = serializers.SlugField(max_length=64)


class EnlistmentSerializer(Plain):
    event = EventSerializer(allow_null=True)
    entry = EntrySerializer(allow_null=True, help_text="If this list has been submitted.")
    standing = serializers.ChoiceField(
        Standing.choices, help_text="Its owner's, with any list. `withdrawn`: by an organiser."
    )
    move = ComparisonSerializer(
        allow_null=True, help_text="What moving it to the event's pinned data would change."
    )
    report = ReportField()
