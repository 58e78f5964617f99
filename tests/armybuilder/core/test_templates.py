from django.conf import settings
from django.template.loader import render_to_string

LONGEST_LINE = 160  # djlint aims at 120, but breaks no line where a space would show


def test_no_line_of_a_template_is_too_long():
    too_long = [
        f"{path}:{number}"
        for path in (settings.ASSETS / "templates").rglob("*.*")
        if path.suffix in (".html", ".jinja")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if len(line) > LONGEST_LINE
    ]
    assert too_long == []


def test_a_templates_indentation_is_not_sent_but_a_users_is():
    offer = {"name": "Scouts\n  of the Tenth"}
    drawn = render_to_string("builder/found.html", {"offers": [offer]})
    assert "Scouts\n  of the Tenth" in drawn
    assert "\n " not in drawn.replace(offer["name"], "")
