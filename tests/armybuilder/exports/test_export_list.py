import pytest
from django.core.management import CommandError, call_command
from pypdf import PdfReader

from tests.armybuilder.exports.lists import STRIKE_FORCE
from tests.bundled import SIXTH_EDITION


def export(file, format, output, *more):
    call_command(
        "export_list", file, "--format", format, "--output", output, "--data", SIXTH_EDITION, *more
    )


@pytest.mark.parametrize("format", ["json", "ros", "rosz"])
def test_a_file_that_it_wrote_exports_again(tmp_path, format):
    export(STRIKE_FORCE, format, tmp_path / f"list.{format}")
    export(tmp_path / f"list.{format}", "txt", tmp_path / "list.txt")
    assert "Total: 2000 of 2000 points" in (tmp_path / "list.txt").read_text(encoding="utf-8")


def test_it_takes_a_layout_and_reports_what_it_cannot_print(tmp_path, capsys):
    file, output = tmp_path / "list.yaml", tmp_path / "list.pdf"
    file.write_bytes(STRIKE_FORCE.read_bytes().replace(b"Strike", "龍".encode()))
    export(file, "PDF", output, "--layout", "tournament", "--paper", "letter")
    assert [page.mediabox.width for page in PdfReader(output).pages] == [612]
    assert "U+9F8D" in capsys.readouterr().err


def test_an_unreadable_list_leaves_the_output_alone(tmp_path):
    file, output = tmp_path / "list.yaml", tmp_path / "list.pdf"
    file.write_text("detachments: [")
    output.write_text("as it was")
    with pytest.raises(CommandError, match=r"list\.yaml: line") as refusal:
        export(file, "pdf", output)
    assert (refusal.value.returncode, output.read_text()) == (2, "as it was")


def test_an_output_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"list\.txt: this cannot be written"):
        export(STRIKE_FORCE, "txt", tmp_path / "missing" / "list.txt")


def test_the_official_apps_layout(shared, tmp_path):
    written, text = tmp_path / "army.yaml", tmp_path / "army.txt"
    written.write_text(
        "detachments: [{type: Army Roster, codex: Xenos - Necrons, units: [{unit: Overlord}]}]"
    )
    data = shared / "modern/corpus/10e"
    call_command("export_list", written, format="app", output=text, data=data)
    assert "\nCHARACTERS\n\nOverlord (85 Points)\n  • Warlord\n" in text.read_text()
