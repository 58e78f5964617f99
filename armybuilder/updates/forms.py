from __future__ import annotations

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from codex import remote
from codex.errata import corrections
from codex.models import Erratum
from codex.readers import files
from codex.schema import DataError
from rules.games.registry import game_with_id


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class DataFilesField(forms.FileField):
    widget = FilesInput  # with no `accept`, under which iOS greys out .cat and .gst

    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile[bytes]]:
        clean_one = super().clean
        sent = [clean_one(file, initial) for file in data or [None]]
        try:
            for file in sent:
                files.check_size(file.name, file.size, files.size_limit(file.name))
            files.check_size("This upload", sum(file.size for file in sent), files.MAX_ARCHIVE_SIZE)
        except DataError as error:
            raise forms.ValidationError(str(error)) from error
        return sent


class UploadForm(forms.Form):
    files_sent = DataFilesField(
        label="Files",
        help_text="A .zip or .bsr archive, or .gst, .cat, .gstz, .catz, .json and .yaml files. "
        "A codex needs its game system's file, here or already installed.",
    )


class AddressForm(forms.Form):
    address = forms.CharField(
        help_text="A GitHub repository (owner/name, or owner/name@tag), "
        "or the address of a BattleScribe .bsi or .bsr file.",
        widget=forms.TextInput(attrs={"autocapitalize": "none", "spellcheck": "false"}),
    )

    def clean_address(self) -> str:
        try:
            remote.check_address(self.cleaned_data["address"])
        except DataError as error:
            raise forms.ValidationError(str(error)) from error
        return str(self.cleaned_data["address"])


class AcceptForm(forms.Form):
    version = forms.IntegerField(min_value=0)
    key = forms.CharField()


class ErratumForm(forms.ModelForm[Erratum]):
    class Meta:
        model = Erratum
        fields = ("value", "reason")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["value"] = self.instance.value
        if self.instance.kind != "rule text":
            self.fields["value"].widget = forms.TextInput(attrs={"class": "vTextField"})

    def clean_value(self) -> str:
        erratum = self.instance
        kind, _, aspect = erratum.key
        game = game_with_id(erratum.codex.system.edition)
        try:
            value = corrections.tidied(kind, aspect, self.cleaned_data["value"], game)
        except DataError as error:
            raise forms.ValidationError(str(error)) from error
        if value == erratum.source_says:
            raise forms.ValidationError("That is what the source says already.")
        return value
