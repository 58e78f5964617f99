import pytest
from jinja2 import DictLoader

from armybuilder.builder.drawing import drawn, environment

ROW = "{% macro row(name) %}<b>{{ name }}{{ secret }}</b>{% endmacro %}"


def page(source):
    return environment.overlay(loader=DictLoader({"rows": ROW})).from_string(source)


def test_a_kept_macro_is_drawn_once_for_each_set_of_values():
    names = []

    def row(name):
        names.append(name)
        return name

    template = page("{{ kept(row, name) }}")
    assert [template.render(row=row, name=name) for name in "aba"] == ["a", "b", "a"]
    assert names == ["a", "b"]


@pytest.mark.parametrize(
    ("source", "second"),
    [
        ('{% from "rows" import row %}', "<b>&lt;i&gt;</b>"),
        ('{% from "rows" import row with context %}', "<b>&lt;i&gt;Cato</b>"),
        (ROW, "<b>&lt;i&gt;Cato</b>"),
    ],
    ids=["imported", "imported with the page", "in the page"],
)
def test_a_kept_macro_carries_nothing_from_one_page_to_another(source, second):
    template = page(source + "{{ kept(row, '<i>') }}")
    template.render(secret="Titus")
    assert template.render(secret="Cato") == second


def test_a_rows_key_goes_before_a_dicts_method():
    assert page("{{ row.values }}").render(row={"values": "4+"}) == "4+"


def test_indentation_is_not_sent_but_a_users_is():
    title = "Scouts\n  of the Tenth"
    status = drawn("status", {"title": title, "stored": {}, "status": {"verdict": {}}})
    assert title in status
    assert "\n " not in status.replace(title, "")
