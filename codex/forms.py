from __future__ import annotations

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from codex.models import Upload
from codex.readers import files
from codex.schema import DataError


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class DataFilesField(forms.FileField):
    widget = FilesInput(attrs={"accept": ",".join(files.BOOK_SUFFIXES + files.ARCHIVE_SUFFIXES)})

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


class UploadForm(forms.ModelForm[Upload]):
    data_files = DataFilesField(
        label="Files",
        help_text="A .zip or .bsr archive, or .gst, .cat, .gstz, .catz and .yaml files. "
        "A codex needs its game system's .gst, here or already installed.",
    )

    class Meta:
        model = Upload
        fields = ()
