"""Draws the parts of the builder that a click changes, with Jinja for its speed.

Their templates are in templates/builder/screen. All others are Django's.
"""

from collections.abc import Callable, MutableMapping
from typing import Any

from django.conf import settings
from django.template.defaultfilters import capfirst, pluralize
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from jinja2 import Environment, FileSystemLoader
from jinja2.ext import Extension

from armybuilder.core.fragments import drawn_once
from armybuilder.core.loaders import unindented
from armybuilder.core.markup import markup
from armybuilder.core.tags import icon


class Unindenting(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return unindented(source)


class WithPlainDicts(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Rows are dicts. Jinja would first try for an attribute, and a failed try is slow."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Each included template copies them, and Jinja's `ChainMap` is slow to copy."""
        return {**self.globals, **(d or {})}


def kept(macro: Callable[..., str], *values: object) -> str:
    """As `{% keep %}`. An imported macro sees only its arguments. One that can see the page is
    made anew with each page, so nothing that it drew is ever found again."""
    return drawn_once(macro, values, lambda: macro(*values))


def shared(template: str, **values: object) -> SafeString:
    """One of Django's templates, which other pages have too."""
    return SafeString(render_to_string(template, values))


environment = WithPlainDicts(
    loader=FileSystemLoader(settings.ASSETS / "templates/builder/screen"),
    autoescape=True,
    auto_reload=settings.DEBUG,
    extensions=[Unindenting],
)
environment.globals |= {"kept": kept, "shared": shared}
environment.filters |= {each.__name__: each for each in (capfirst, icon, markup, pluralize)}


def compile_all() -> None:
    """It takes 0.15 s, for which a process's first page would wait."""
    for name in environment.list_templates():
        environment.get_template(name)


def drawn(part: str, context: dict[str, object]) -> SafeString:
    return SafeString(environment.get_template(f"{part}.jinja").render(context))
