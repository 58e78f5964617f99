"""The builder's tables of stats and weapons, for the pages that Django draws."""

from django.template import Library

from armybuilder.builder.drawing import environment, kept

register = Library()


@register.simple_tag
def draw_tables(found: object) -> str:
    return kept(vars(environment.get_template("tables.jinja").module)["tables"], found, False)
